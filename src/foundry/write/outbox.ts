/**
 * The rest of a commit. The actor's own write lists what must still be done to other documents, so that whoever
 * decides next can finish it. Each step writes absolute values, and is safe to repeat.
 */

import * as v from "valibot";
import { readSlice, slice, writeSlice } from "../../rules/engine/slices.ts";
import { setExhaustion } from "../compat/dnd5e.ts";
import { schedule } from "../desks.ts";
import { ID, ownWrite, type Actor5e, type Data, type Message5e } from "../host.ts";
import { flagsOf, readJournal } from "../read/flags.ts";
import { postCards, readCard } from "./cards.ts";
import { reconcileEffects } from "./effects.ts";

/** An update as JSON text, since Foundry would expand its dotted keys if it were stored as an object. */
const update = v.string();

const StepSchema = v.variant("do", [
  v.object({ do: v.literal("copyItem"), id: v.string(), of: v.string(), update }),
  v.object({ do: v.literal("updateItem"), id: v.string(), update }),
  v.object({ do: v.literal("deleteItem"), id: v.string() }),
  v.object({ do: v.literal("status"), id: v.string(), on: v.boolean() }),
  v.object({ do: v.literal("exhaustion"), level: v.number() }),
]);
export type Step = v.InferOutput<typeof StepSchema>;

const outboxSlice = slice({ actor: v.string(), steps: v.array(StepSchema), records: v.array(v.string()) }, () => ({
  actor: "",
  steps: [],
  records: [],
}));

export const outboxUpdate = (actor: Actor5e, steps: Step[], records: string[]): Data => ({
  [`flags.${ID}.outbox`]: writeSlice(outboxSlice, { actor: actor.uuid, steps, records }),
});

export function readOutbox(actor: Actor5e) {
  const { value } = readSlice(outboxSlice, flagsOf(actor).outbox);
  return value.actor === actor.uuid ? value : outboxSlice.initial();
}

/** Cards deleted while this client was watching, until their outboxes say so too. */
const dismissed = new Map<string, Set<string>>();

export function dismissCard(message: Message5e): void {
  for (const { actor } of readCard(message).value.parts) {
    dismissed.set(actor, new Set([...(dismissed.get(actor) ?? []), message.id]));
    schedule(actor);
  }
}

/** The journal serial at which this client last saw each actor's outbox through. */
const finished = new Map<string, unknown>();

const serialOf = (actor: Actor5e) => (flagsOf(actor).journal as Data | undefined)?.serial;

export const isUnfinished = (actor: Actor5e): boolean =>
  finished.get(actor.uuid) !== serialOf(actor) || dismissed.has(actor.uuid);

/**
 * Steps are struck off with a write of their own. Cards are not, since a posted card is its own proof: only when
 * one is deleted must the outbox be told, or the next GM to log in would post it again.
 */
export async function finishOutbox(actor: Actor5e): Promise<void> {
  if (!isUnfinished(actor)) return reconcileEffects(actor);
  const { steps, records: ids } = readOutbox(actor);
  const serial = serialOf(actor);
  const deleted = dismissed.get(actor.uuid);
  for (const step of steps) await take(actor, step);
  await reconcileEffects(actor);
  const records = ids.length ? readJournal(actor).records.filter(({ id }) => ids.includes(id)) : [];
  await postCards(actor, records, (card) => !deleted?.has(card));
  if (steps.length || records.some(({ card }) => deleted?.has(card)))
    await actor.update(outboxUpdate(actor, [], []), ownWrite());
  finished.set(actor.uuid, serial);
  if (dismissed.get(actor.uuid) === deleted) dismissed.delete(actor.uuid);
}

async function take(actor: Actor5e, step: Step): Promise<unknown> {
  if (step.do === "exhaustion") return setExhaustion(actor, step.level);
  if (step.do === "status") return actor.toggleStatusEffect(step.id, { active: step.on });
  const item = actor.items.get(step.id);
  if (step.do === "deleteItem") return item?.delete(ownWrite());
  if (step.do === "updateItem") return item?.update(JSON.parse(step.update) as Data, ownWrite());
  const source = actor.items.get(step.of)?.toObject();
  if (item || !source) return undefined;
  const data = foundry.utils.mergeObject(source, { ...(JSON.parse(step.update) as Data), _id: step.id });
  return actor.createEmbeddedDocuments("Item", [data], { keepId: true, ...ownWrite() });
}
