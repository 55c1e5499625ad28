/** Pass days. */

import { PROLONGED_DAYS } from "../rules/core/resting.ts";
import { isDead, type Creature } from "../rules/engine/creature.ts";
import { number, parseField } from "../rules/engine/fields.ts";
import type { Note } from "../rules/engine/journal.ts";
import { Refusal, t } from "../rules/engine/text.ts";
import { DAY } from "../rules/engine/units.ts";
import { ID, type Actor5e } from "./host.ts";
import { previewEvent } from "./preview.ts";
import { drained } from "./queue.ts";
import { markedActors, partyActors } from "./read/roster.ts";
import { readActor, subjectOf } from "./read/situation.ts";
import { request } from "./requests.ts";
import { config, requireGm } from "./settings.ts";

export const DAYS = number(7, 1, 365);

const parseDays = (typed: unknown) => parseField(DAYS, typed, t("downtime.days")) as number;

/** Nobody marks a slain monster as dead. */
const isSlain = (creature: Creature) =>
  isDead(creature) || (creature.npc && !creature.important && creature.vitals.hp <= 0);

/** The players' characters, and anyone else with something to recover from. */
function resters(): Actor5e[] {
  return [...new Set([...partyActors(), ...markedActors()])].filter((actor) => !isSlain(readActor(actor).creature));
}

const isOnTheRoad = (actor: Actor5e) =>
  config().values.travel !== "off" && readActor(actor).journal.prompts.some(({ rule }) => rule === "travel");

/** What the days would do if every roll were made. */
export function previewDays(typed: unknown): { actor: Actor5e; notes: Note[] }[] {
  const event = { type: "passDays", days: parseDays(typed) } as const;
  return resters().flatMap((actor) => {
    const notes = previewEvent(actor, event).filter(({ rule }) => rule !== "general");
    if (subjectOf(actor).fact("bleeding"))
      notes.unshift({ rule: "bleeding", text: t("downtime.bleeding"), tone: "warning" });
    return notes.length ? { actor, notes } : [];
  });
}

/** Each creature lives through the days first, so that the clock, moved last, finds nothing left to do. */
export async function passDays(typed: unknown): Promise<void> {
  requireGm();
  const days = parseDays(typed);
  const actors = resters();
  const fighter = actors.find((actor) => actor.type === "character" && readActor(actor).creature.moment);
  if (fighter) throw new Refusal(t("error.inCombat", { name: fighter.name }));
  const traveller = actors.find(isOnTheRoad);
  if (traveller) throw new Refusal(t("error.onTheRoad", { name: traveller.name }));
  const card = foundry.utils.randomID();
  const type = config().system.prolongedRests && days >= PROLONGED_DAYS ? "prolonged" : "long";
  for (const actor of actors) {
    await request(actor, { type: "passDays", days }, { card });
    const rest = {
      dialog: false,
      chat: false,
      advanceTime: false,
      exhaustionDelta: -days,
      ...(days > 1 && { fraction: 1 }),
    };
    if (actor.type === "character") await actor.initiateRest({ ...rest, type, [ID]: true });
  }
  await game.time.advance(days * DAY);
  await drained();
}
