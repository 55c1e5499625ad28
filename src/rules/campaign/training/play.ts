import * as v from "valibot";
import { WorldDay, WorldTime } from "../../engine/clock.ts";
import { message } from "../../engine/messages.ts";
import type { Play, ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

const [number, string] = [v.number(), v.string()];

export const state = slice(
  {
    /** Experience that waits for a safe long rest. */
    held: number,
    /** The one under way. It leads to a `level` in the class `name`, or else to a `trait`, which may be the GM's own. */
    courses: listOf({
      name: string,
      level: number,
      trait: string,
      /** Empty for the self-taught. */
      mentor: string,
      days: number,
      paid: number,
      /** When it ends, or while it is paused, null and the seconds `left`. */
      ends: v.nullable(WorldTime),
      left: number,
      /** It was paused because the creature could not train, and goes on by itself. */
      halted: v.optional(v.boolean(), false),
      /** The number of the latest day that it has lost. */
      lost: v.nullable(WorldDay),
    }),
    /** Levels that it has trained for and not yet taken, with their classes. */
    earned: listOf({ name: string, level: number }),
    /** Its mentor: a UUID, or the name of one who has no sheet. */
    mentor: string,
    mentorName: string,
    mentorLevel: number,
  },
  () => ({ held: 0, courses: [], earned: [], mentor: "", mentorName: "", mentorLevel: 0 }),
);
export type Training = ShapeOf<{ state: typeof state; prompts: string }>;
export type Course = Training["state"]["courses"][0];

const amount = v.pipe(number, v.integer(), v.minValue(1));

export const XP_EARNED = message("xpEarned", { amount });
/** A total has been typed on its sheet, which is this far above what the sheet has. */
export const XP_TYPED = message("xpTyped", { amount });
/** It has risen from one character level to another, in the class with this name and identifier. */
export const LEVELLED = message("levelled", { from: number, to: number, name: string, identifier: string });
export const play: Play<Training> = {
  slice: state,
  controls: () => import("./controls.ts"),
};
