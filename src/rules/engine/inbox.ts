import * as v from "valibot";
import { IncomingSchema, PartyEventSchema } from "./events.ts";

/** An event on its way to whoever decides. It lies in the inbox of an actor that its sender may write to. */
export const EntrySchema = v.object({
  v: v.literal(1),
  id: v.string(),
  /** Its place in the order of its inbox. */
  n: v.number(),
  /** The actor whose inbox it was put in. On a copy of that actor it means nothing. */
  on: v.string(),
  /** The creature that it is about, or the party. */
  to: v.string(),
  /** The user who sent it. Empty when a decision did. */
  by: v.string(),
  /** Entries with the same key share a chat card. */
  card: v.string(),
  /** Where its creature stood in combat when it was sent. */
  moment: v.nullable(v.object({ combat: v.string(), phase: v.number() })),
  /** It changed only bookkeeping when it was sent, so it waits for the next write and never triggers anything. */
  quiet: v.boolean(),
  event: v.union([IncomingSchema, PartyEventSchema]),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

export const inOrder = (entries: Entry[]): Entry[] => entries.toSorted((a, b) => a.n - b.n || (a.id < b.id ? -1 : 1));
