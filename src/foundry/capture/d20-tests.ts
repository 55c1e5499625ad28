import * as v from "valibot";
import type { Message5e } from "../host/documents.ts";
import { flagsOf } from "../read/flags.ts";
import { isInitiative, type D20, type D20Roll } from "../host/d20.ts";

/** What a d20 test's message is told as it is made: whether this module asked for it, its kind, and a death save's counters. */
const StampSchema = v.object({
  own: v.boolean(),
  attack: v.optional(v.boolean()),
  /** The ability, if it is a saving throw. */
  save: v.optional(v.string()),
  death: v.optional(v.object({ deathSuccesses: v.number(), deathFailures: v.number() })),
});
export type Stamp = v.InferOutput<typeof StampSchema>;

export const stampOn = (message: Message5e): Stamp | undefined => {
  const { d20 } = flagsOf(message);
  return v.is(StampSchema, d20) ? d20 : isInitiative(message) ? { own: false } : undefined;
};

/** A roll's first term. */
export const dieIn = ({ rolls: [roll] }: Message5e) => (roll as D20Roll | undefined)?.terms[0] as D20 | undefined;

export const isD20Test = (message: Message5e): boolean =>
  !!stampOn(message) && dieIn(message)?.faces === 20 && !message.blind;
