/** Makes the rolls that rules ask for, through dnd5e where it has a method, and says who could see each. */

import type { Rolled, RollRequest } from "../../rules/engine/questions.ts";
import type { Rolls } from "../../rules/engine/secrets.ts";
import { rollAsDeathSave } from "../compat/death-saves.ts";
import { listen } from "./hooks.ts";
import { postTest } from "./post-test.ts";
import { allowsDialog, shownOnCard } from "./rolls-on-cards.ts";
import { findActor, ID, world, type Actor5e, type Data, type Roll5e } from "./documents.ts";
import { escapeHtml, say } from "./language.ts";
import { audienceOf, defaultAudience } from "../read/viewer.ts";

declare module "./hooks.ts" {
  interface HostHooks {
    "dnd5e.postRollConfiguration": [rolls: Roll5e[], config: { openWoundsLook?: (built: Roll5e | undefined) => false }];
  }
}

/** Dice So Nice never answers for an animation that has already ended. */
const ANIMATION_TIMEOUT = 8000;

interface DiceSoNice {
  /** This is also false during combat, if the GM has chosen that. No animation would then start or end. */
  isEnabled?(): boolean;
  showForRoll(
    roll: unknown,
    user: unknown,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): Promise<unknown>;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

export interface Roller {
  /**
   * Set when a person asked for the roll, so that its dice are shown, on the rule's card or in dnd5e's usual message.
   * Otherwise the card tells only the result.
   */
  manual?: boolean;
  /** The click that started the roll. Given one, dnd5e shows its dialog or obeys the keys that skip it. */
  event?: Event | undefined;
}

/**
 * Makes a roll, or resolves to null if the user closed its dialog. `landed` settles when any 3D dice have come to rest.
 *
 * @example
 * const result = await roll(actor, { type: "dice", formula: "1d6" });
 * console.log(result?.rolled.total);
 */
export async function roll(subject: Actor5e, request: RollRequest, { manual = false, event }: Roller = {}) {
  const { dice3d: installed } = game as { dice3d?: DiceSoNice };
  const dice3d = installed?.isEnabled?.() === false ? undefined : installed;
  const secret = subject.type !== "character";
  const thrown =
    request.type === "dice"
      ? await new Roll(request.formula).evaluate()
      : await test(subject, request, (manual || !!request.posted) && !secret, event);
  if (!thrown) return null;
  const natural = ("d20" in thrown && thrown.d20?.total) || thrown.dice[0]?.total;
  const rolled: Rolled = { total: thrown.total, natural: natural ?? 0 };
  const title = request.type === "dice" && manual && !secret && request.test;
  const message = title ? await postTest(subject, thrown as Roll, escapeHtml(say(title))) : (thrown as Roll5e).parent;
  const shown = shownOnCard(subject, thrown);
  const audience = message || shown ? audienceOf(message) : unpostedAudience(subject, request, manual);
  const gms = world().users.contents.flatMap((user) => (user.isGM ? user.id : []));
  const watchers = secret ? gms : audience.seenBy && [...gms, ...audience.seenBy];
  const blind = !!audience.seenBy && !watchers?.includes(world().user.id);
  const animation = message
    ? dice3d?.waitFor3DAnimationByMessageID(message.id)
    : dice3d?.showForRoll(thrown, game.user, true, watchers ?? null, blind);
  const landed =
    animation && Promise.race([animation.catch(() => {}), new Promise((done) => setTimeout(done, ANIMATION_TIMEOUT))]);
  return {
    rolled: { ...rolled, ...audience, ...(message && { message: message.id }), ...(shown && { shown }) },
    landed,
  };
}

/**
 * Who may see a roll that has no message of its own. A character's test follows the roller's roll mode. Dice that only
 * size an effect, such as blood loss, and a monster's rolls are not restricted here, since their cards already limit
 * what players are told.
 */
function unpostedAudience(subject: Actor5e, request: RollRequest, manual: boolean): Rolls {
  const isTest = manual || request.type !== "dice" || request.formula.includes("d20");
  return isTest && (subject.type === "character" || subject.hasPlayerOwner) ? defaultAudience() : {};
}

let isListening = false;

/**
 * The formula that a roll would have now, with all that dnd5e, the rules and other modules add to it. dnd5e builds the
 * roll, and it is then cancelled as if its dialog had been closed, so nothing is rolled and no result is announced.
 */
export async function formulaOf(subject: Actor5e, request: RollRequest): Promise<string | undefined> {
  if (request.type === "dice") return request.formula;
  // The hook is the last before the dice are rolled, and a listener that is added this late follows other modules' own.
  if (!isListening) listen("dnd5e.postRollConfiguration", ([built], config) => config.openWoundsLook?.(built));
  isListening = true;
  let formula: string | undefined;
  function openWoundsLook(built: Roll5e | undefined): false {
    formula = built?.formula;
    return false;
  }
  await test(subject, { ...request, dc: 0 }, false, undefined, { openWoundsLook });
  return formula;
}

/** Saves and checks go through dnd5e, so that whatever helps or hinders them there counts. */
async function test(
  subject: Actor5e,
  request: Exclude<RollRequest, { type: "dice" }>,
  manual: boolean,
  event?: Event,
  extra: Data = {},
) {
  const actor = findActor(request.by ?? "") ?? subject;
  const { ability, dc, advantage, disadvantage, noAdvantage, bonus } = request;
  const config: Data = {
    ability,
    ...(dc && { target: dc }),
    // A key that is there, even undefined, would replace what the sheet says.
    ...(advantage && { advantage }),
    ...(disadvantage && { disadvantage }),
    openWoundsNoAdvantage: noAdvantage,
    [ID]: true,
    ...(bonus && { rolls: [{ parts: [String(bonus)] }] }),
    ...extra,
  };
  if (event) config.event = event;
  const args = (more: Data = {}): [Data, Data, Data] => [
    { ...config, ...more },
    allowsDialog(event) ? {} : { configure: false },
    { create: manual },
  ];
  if (!ability) return (await rollAsDeathSave(actor, ...args()))?.[0];
  if (request.type === "save") return (await actor.rollSavingThrow(...args()))?.[0];
  if (request.skill) return (await actor.rollSkill(...args({ skill: request.skill })))?.[0];
  if (request.tool) return (await actor.rollToolCheck(...args({ tool: request.tool })))?.[0];
  return (await actor.rollAbilityCheck(...args()))?.[0];
}
