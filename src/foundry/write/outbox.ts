/**
 * Finishes a commit. The actor's own write lists what must still be done to other documents in its outbox, so that
 * after an interruption the next authority can finish it. Each step writes absolute values, and is safe to repeat.
 */

import * as v from "valibot";
import { SideEffectSchema } from "../../rules/engine/side-effects.ts";
import type { JournalRecord } from "../../rules/engine/journal.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import { readSlice, slice, writeSlice } from "../../rules/engine/slices.ts";
import { setExhaustion } from "../compat/exhaustion.ts";
import { effectIdOf } from "../compat/foundry.ts";
import {
  findActor,
  ID,
  ownWrite,
  recordAt,
  world,
  type Actor5e,
  type Data,
  type Message5e,
} from "../host/documents.ts";
import { flagsOf, readJournal } from "../read/flags.ts";
import { postAllCards, readCard, type Posting } from "./cards.ts";
import { reconcileEffects } from "./effects.ts";
import { runSideEffect } from "./side-effects.ts";
import { freshCopy } from "./new-items.ts";

/** An update as JSON text, since Foundry would expand its dotted keys if it were stored as an object. */
const update = v.string();

const StepSchema = v.variant("do", [
  v.object({ do: v.literal("copyItem"), id: v.string(), of: v.string(), update }),
  /** `from` is the UUID of the item to copy, if any. */
  v.object({ do: v.literal("createItem"), id: v.string(), from: v.string(), update }),
  /** "errand" is the stored name of a side effect. */
  v.object({ do: v.literal("errand"), errand: SideEffectSchema }),
  v.object({ do: v.literal("updateItem"), id: v.string(), update }),
  v.object({ do: v.literal("deleteItem"), id: v.string() }),
  v.object({ do: v.literal("status"), id: v.string(), on: v.boolean() }),
  v.object({ do: v.literal("exhaustion"), level: v.number() }),
]);
export type Step = v.InferOutput<typeof StepSchema>;

const outboxSlice = slice(
  {
    actor: v.string(),
    steps: v.array(StepSchema),
    records: v.array(v.string()),
    /** The id of a record whose card, once it is up to date, shows that the steps were taken. */
    receipt: v.optional(v.string()),
  },
  () => ({ actor: "", steps: [], records: [], receipt: "" }),
);

export const outboxUpdate = (actor: Actor5e, steps: Step[], records: string[], receipt = ""): Data => ({
  [`flags.${ID}.outbox`]: writeSlice(outboxSlice, { actor: actor.uuid, steps, records, receipt }),
});

/** Whether the record's card is in the log, and has all of its lines. */
function isPosted({ id, card, notes }: JournalRecord): boolean {
  const message = world().messages.get(card);
  return !!message && same(byId(readCard(message).value.parts, id)?.notes, notes);
}

const knocksDown = (step: Step) => step.do === "status" && step.id === "prone" && step.on;

const putsDown = (step: Step): step is Step & { do: "updateItem" } =>
  step.do === "updateItem" && step.update === '{"system.equipped":false}';

/**
 * Cards are written after the steps, so a card that the commit changes can stand as their receipt, and save the write
 * that empties the outbox. A card can be deleted while nobody is watching, so this is only for a fall and a dropped
 * item, where a repeat would lose nothing.
 */
export const receiptFor = (steps: Step[], records: JournalRecord[]): string | undefined =>
  steps.length && steps.every((step) => knocksDown(step) || putsDown(step))
    ? records.find((record) => record.notes.length && !record.logged && !isPosted(record))?.id
    : undefined;

/**
 * The steps that are left, and the ids of the records to post. A copy of an actor ignores the outbox that it was copied
 * with.
 */
export function readOutbox(actor: Actor5e) {
  const { value } = readSlice(outboxSlice, flagsOf(actor).outbox);
  if (value.actor !== actor.uuid) return outboxSlice.initial();
  const record = value.receipt && byId(readJournal(actor).records, value.receipt);
  return record && isPosted(record) ? { ...value, steps: [] } : value;
}

/** Whether the actor still waits for a step. A fall or a dropped item shows on it before the receipt is posted. */
export const awaitsSteps = (actor: Actor5e): boolean =>
  readOutbox(actor).steps.some((step) => {
    if (knocksDown(step)) return !actor.effects.get(effectIdOf("prone"));
    return !putsDown(step) || !!actor.items.get(step.id)?.system.equipped;
  });

const serialOf = (actor: Actor5e) => recordAt(flagsOf(actor), "journal").serial;

/**
 * The cards that were deleted while this client was watching, by actor, until the outbox has been emptied. A later
 * commit may post them again.
 */
const dismissed = new Map<string, { serial: unknown; cards: string[] }>();

function deletedCards(actor: Actor5e): string[] {
  const known = dismissed.get(actor.uuid);
  return known && known.serial === serialOf(actor) ? known.cards : [];
}

/** Notes that a user has deleted a card. Returns the actors on it, whose outboxes must now be finished again. */
export function dismissCard(message: Message5e): Actor5e[] {
  const actors = readCard(message).value.parts.flatMap((part) => findActor(part.actor) ?? []);
  for (const actor of actors) {
    dismissed.set(actor.uuid, { serial: serialOf(actor), cards: unique([...deletedCards(actor), message.id]) });
  }
  return actors;
}

/** The journal serial at which this client last finished each actor's outbox. */
const finished = new Map<string, unknown>();

export const isUnfinished = (actor: Actor5e): boolean =>
  finished.get(actor.uuid) !== serialOf(actor) || dismissed.has(actor.uuid);

/**
 * What is left of an outbox once its steps have been taken: the cards to post, and then `finish` to mark it as done.
 */
export interface Remainder extends Posting {
  finish(): Promise<void>;
}

/**
 * Takes the outbox's steps and brings the actor's effects up to date. Emptying the outbox costs a write, so that is
 * done only if it had steps without a receipt, or one of its cards was deleted. A card in the log already shows that it
 * was posted, but the next GM to log in would post a deleted one again.
 */
export async function takeSteps(actor: Actor5e): Promise<Remainder> {
  const { steps, records: ids, receipt } = isUnfinished(actor) ? readOutbox(actor) : outboxSlice.initial();
  const serial = serialOf(actor);
  const [dismissal, deleted] = [dismissed.get(actor.uuid), deletedCards(actor)];
  const records = ids.length ? readJournal(actor).records.filter(({ id }) => ids.includes(id)) : [];
  const hasReceipt = () => records.some((record) => record.id === receipt && isPosted(record));
  const left = finished.get(actor.uuid) === serial ? [] : steps;
  for (const step of left) if (!knocksDown(step)) await take(actor, step);
  await reconcileEffects(actor, { knocksDown: left.some(knocksDown) });
  const finish = async () => {
    if ((steps.length && !hasReceipt()) || records.some(({ card }) => deleted.includes(card)))
      await actor.update(outboxUpdate(actor, [], []), ownWrite());
    finished.set(actor.uuid, serial);
    if (dismissed.get(actor.uuid) === dismissal) dismissed.delete(actor.uuid);
  };
  return { actor, records, mayCreate: (card) => !deleted.includes(card), finish };
}

export async function finishOutbox(actor: Actor5e): Promise<void> {
  const posting = await takeSteps(actor);
  await postAllCards([posting], { resumed: true });
  await posting.finish();
}

async function take(actor: Actor5e, step: Step): Promise<unknown> {
  if (step.do === "exhaustion") return setExhaustion(actor, step.level);
  if (step.do === "status") return actor.toggleStatusEffect(step.id, { active: step.on });
  if (step.do === "errand") return runSideEffect(actor, step.errand);
  const item = actor.items.get(step.id);
  if (step.do === "deleteItem") return item?.delete(ownWrite());
  if (step.do === "updateItem") return item?.update(JSON.parse(step.update), ownWrite());
  if (item) return undefined;
  const source = step.do === "copyItem" ? actor.items.get(step.of)?.toObject() : await freshCopy(step.from);
  if (!source) return undefined;
  const data = foundry.utils.mergeObject(source, { ...JSON.parse(step.update), _id: step.id });
  return actor.createEmbeddedDocuments("Item", [data], { keepId: true, ...ownWrite() });
}
