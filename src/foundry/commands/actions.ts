/**
 * Carries out what users ask for from a button or the API: answers, actions and Undo. Rolls are made on the asker's own
 * client.
 */

import { isTreatment } from "../../rules/core/treatment.ts";
import type { Incoming } from "../../rules/engine/events.ts";
import type { Prompt } from "../../rules/engine/journal.ts";
import { byId, copy } from "../../rules/engine/lists.ts";
import type { RollRequest } from "../../rules/engine/questions.ts";
import { dcShown } from "../../rules/engine/secrets.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { openPrompts } from "../../rules/status.ts";
import { undoRecords, type Confirm, type RecordRef } from "./undo.ts";
import { roll } from "../host/dice.ts";
import {
  findActor,
  findDocument,
  isDocument,
  targetedActors,
  world,
  type Actor5e,
  type Data,
  type Message5e,
} from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { objection } from "../authority/objections.ts";
import { authorityFor } from "../authority/permissions.ts";
import { readJournal } from "../read/flags.ts";
import { currentUuid } from "../read/forms.ts";
import { hindranceTo } from "../read/reach.ts";
import { readActor, subjectOf, type Reading } from "../read/situation.ts";
import { mayInspect, viewerOf } from "../read/viewer.ts";
import { request, tellParty } from "../authority/requests.ts";
import { requireGm } from "../settings/store.ts";
import { launchAttack } from "./attack.ts";
import { readCard, type CardPart } from "../write/cards.ts";

function checkAllowed(actor: Actor5e, event: Incoming, prompts: Prompt[] = []): void {
  const objected = objection(world().user, actor, event, prompts);
  if (objected) throw new Refusal(objected);
}

async function rollByHand(actor: Actor5e, wanted: RollRequest, event: Event | undefined) {
  const result = await roll(actor, wanted, { manual: true, event });
  await result?.landed;
  return result?.rolled;
}

/** Whether an answer to this prompt is already on its way to the authority. */
export const isAnswered = ({ pending }: Reading, id: string): boolean =>
  pending.some(({ event }) => event.type === "answer" && event.prompt === id);

/** The ids of the prompts whose dice this client is rolling. */
const answering = new Set<string>();

/**
 * Rolls for a prompt, if it needs a roll, and sends the answer. It resolves to false if the prompt is closed or is
 * being answered already, or if the user closes the roll's dialog.
 */
export async function answerPrompt(
  actor: Actor5e,
  id: string,
  { choice, event }: { choice?: string; event?: Event } = {},
) {
  const reading = readActor(actor);
  const prompt = byId(openPrompts(subjectOf(actor, reading), reading.journal.prompts), id);
  if (!prompt || answering.has(id) || isAnswered(reading, id)) return false;
  checkAllowed(actor, { type: "answer", prompt: id }, [prompt]);
  answering.add(id);
  try {
    const subject = subjectOf(actor, reading);
    const rule = byId(subject.rules, prompt.rule);
    const attack = rule?.queries.attackFor?.(subject.view(rule), {
      ...prompt,
      choice: choice ?? prompt.choices?.[0] ?? "",
    });
    if (attack) return await launchAttack(actor, attack, event);
    // A secret DC must not become the target of the roll.
    const wanted =
      prompt.roll && "dc" in prompt.roll
        ? { ...prompt.roll, dc: dcShown(viewerOf(), prompt.text, prompt.roll.dc) }
        : prompt.roll;
    const rolled = wanted && (await rollByHand(actor, wanted, event));
    if (prompt.roll && !rolled) return false;
    await request(actor, copy({ type: "answer", prompt: id, choice, rolled }));
    return true;
  } finally {
    answering.delete(id);
  }
}

/** Whether this user may know a creature's hit points and hurts. An NPC's are the secret of those who can read its sheet. */
export const mayKnowNumbers = (actor: Actor5e): boolean => actor.type === "character" || mayInspect(actor);

export interface ActionOptions {
  target?: string | undefined;
  helper?: Actor5e | undefined;
  inputs?: Data | undefined;
  event?: Event | undefined;
  card?: string | undefined;
  /** Whether a GM's treatment goes ahead out of reach or out of turn. It does unless this is false. */
  overrule?: boolean | undefined;
}

/**
 * The UUID of the creature that an action is aimed at. That is the actor or the token that was named, or else the
 * user's only target.
 */
export function aimedAt(uuid?: string): string | undefined {
  if (uuid) {
    const named = findDocument(uuid);
    return ((isDocument(named, "Token") || isDocument(named, "Item")) && named.actor?.uuid) || uuid;
  }
  const [target, ...others] = targetedActors();
  return others.length ? undefined : target?.uuid;
}

/**
 * Takes one of the rules' actions. It rejects with a Refusal before anything is rolled or spent, and resolves to false
 * if the user closes the roll's dialog.
 *
 * @example
 * await takeAction(actor, "addWounds", { inputs: { count: 2 } });
 */
export async function takeAction(
  actor: Actor5e,
  action: string,
  { target, helper, inputs, event, card, overrule = true }: ActionOptions = {},
) {
  target = subjectOf(actor).action(action).action.aimed ? aimedAt(target) : target;
  const asked = { type: "action", action, target, helper: helper?.uuid } as const;
  checkAllowed(actor, asked);
  const { action: declared, use, check, attack } = subjectOf(actor).prepare({ ...asked, inputs });
  // Reach and turn count as they are when the attempt begins, so the authority does not look at them again.
  const hindrance = helper && isTreatment(declared) && !(overrule && world().user.isGM) && hindranceTo(helper, actor);
  if (hindrance) throw hindrance;
  if (attack) return launchAttack(actor, attack, event);
  const roller = helper && check?.type !== "dice" ? helper : actor;
  // An NPC's DC follows from its numbers, so it must not become the target of a stranger's roll.
  const wanted = check && "dc" in check && !mayKnowNumbers(actor) ? { ...check, dc: 0 } : check;
  const rolled = wanted && (await rollByHand(roller, wanted, event));
  if (check && !rolled) return false;
  await request(actor, copy({ ...asked, inputs: use.inputs, rolled }), { via: helper, card });
  const other = findActor(target ?? "");
  if (other && !authorityFor(other)) notify(t("error.waitsForGm"), "info");
  return true;
}

export function awardInspiration(points: number): Promise<void> {
  requireGm();
  return tellParty({ type: "inspiration", points });
}

/** The actor that holds a card's record now, in whatever form the creature has taken since. */
export const holderOf = (part: CardPart): Actor5e | undefined =>
  findActor(currentUuid(part.actor)) ?? findActor(currentUuid(part.original ?? ""));

/** Finds the actor that holds a card's record now, or the reason why the record cannot be undone. */
function locate(part: CardPart): RecordRef | Refusal {
  const actor = holderOf(part);
  if (!actor) return new Refusal(t("error.actorGone"));
  return byId(readJournal(actor).records, part.id) ? { actor, id: part.id } : new Refusal(t("error.tooOld"));
}

/** Undoes several creatures' parts of a card. A part that cannot be found holds up only the parts that depend on it. */
async function undoParts(parts: CardPart[], confirm?: Confirm): Promise<boolean> {
  const located = parts.map(locate);
  const refs = located.flatMap((each) => (each instanceof Refusal ? [] : each));
  const done = await undoRecords(refs, confirm);
  const refusal = located.find((each) => each instanceof Refusal);
  if (done && refusal) throw refusal;
  return done;
}

export const undoPart = (part: CardPart, confirm?: Confirm): Promise<boolean> => undoParts([part], confirm);

/** Undoes all of a card or, if the card is a running log, its latest line. */
export async function undoCard(message: Message5e, confirm?: Confirm): Promise<boolean> {
  requireGm();
  const { parts } = readCard(message).value;
  if (!parts.length) throw new Refusal(t("error.notACard"));
  return undoParts(parts.at(-1)?.logged ? parts.slice(-1) : parts, confirm);
}
