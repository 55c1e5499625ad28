/** Recognizes the chat messages of d20 tests, for the rules that can change a roll after it was made. */

import * as v from "valibot";
import type { Message5e } from "../host/documents.ts";
import { flagsOf } from "../read/flags.ts";
import { isInitiative, type D20, type D20Roll } from "../host/d20.ts";

/**
 * What is stored on a d20 test's message as it is created. `own` says that this module asked for the roll, and `death`
 * holds the death save counters from before it.
 */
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

/** The first term of a message's roll, which for a d20 test is the die. */
export const dieIn = ({ rolls: [roll] }: Message5e) => (roll as D20Roll | undefined)?.terms[0] as D20 | undefined;

export const isD20Test = (message: Message5e): boolean =>
  !!stampOn(message) && dieIn(message)?.faces === 20 && !message.blind;
