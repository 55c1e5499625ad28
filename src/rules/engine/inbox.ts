/** The entries in which events wait on an actor until a client decides them. */

import * as v from "valibot";
import { IncomingSchema, PartyEventSchema } from "./events.ts";

/** An event on its way to whoever decides. It lies in the inbox of an actor that its sender may write to. */
export const EntrySchema = v.object({
  v: v.literal(1),
  id: v.string(),
  /** The entry's place in the order of its inbox. */
  n: v.number(),
  /** The actor whose inbox the entry was put in. A copy of that actor ignores the entry. */
  on: v.string(),
  /** The UUID of the creature that the entry is about, or `PARTY`. */
  to: v.string(),
  /** The id of the user who sent the entry. It is empty if another creature's decision did. */
  by: v.string(),
  /** Entries with the same key share a chat card. */
  card: v.string(),
  /** Where the creature stood in combat when the entry was sent. */
  moment: v.nullable(v.object({ combat: v.string(), phase: v.number() })),
  /**
   * Whether the entry only adds to the bookkeeping, such as a turn's total. It then needs no write and sets nothing
   * off.
   */
  quiet: v.boolean(),
  event: v.union([IncomingSchema, PartyEventSchema]),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

export const inOrder = (entries: Entry[]): Entry[] => entries.toSorted((a, b) => a.n - b.n || (a.id < b.id ? -1 : 1));
