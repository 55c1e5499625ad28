/**
 * Declares messages, which are events that belong to one rule or family. The host or another creature's decision sends
 * them.
 */

import * as v from "valibot";
import type { Incoming } from "./events.ts";
import { copy } from "./lists.ts";

/** Messages wait in inboxes, so a released one keeps its id and its fields. */
export interface Message<Args> {
  id: string;
  schema: v.GenericSchema<unknown, Args>;
}

export const message = <E extends v.ObjectEntries>(
  id: string,
  entries: E,
): Message<v.InferOutput<v.ObjectSchema<E, undefined>>> => ({ id, schema: v.object(entries) });

/** Wraps a message as an event. `from` is the UUID of the creature that sends it. */
export const told = <Args extends object>({ id }: Message<Args>, from: string, args: Args): Incoming => ({
  type: "told",
  what: id,
  from,
  args: copy(args) as Record<string, unknown>,
});
