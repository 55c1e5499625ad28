/** What the training rule stores on a character. */

import * as v from "valibot";
import { WorldDay, WorldTime } from "../../engine/clock.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

const [number, string] = [v.number(), v.string()];

export const state = slice(
  {
    /** The experience points that are waiting for a safe long rest. */
    held: number,
    /** The course under way, if any. It leads to a `level` in the class `name`, or else to the proficiency `name`. */
    courses: listOf({
      name: string,
      level: number,
      /** The id of that proficiency. It is empty for one that the GM made up. */
      trait: string,
      /** The mentor's name, which is empty for the self-taught. */
      mentor: string,
      days: number,
      /** The fee, in copper pieces. */
      paid: number,
      /** The time at which the course ends. While it is paused this is null, and `left` has the seconds to go. */
      ends: v.nullable(WorldTime),
      left: number,
      /** Whether the course was paused because the character could not train, and so resumes by itself. */
      halted: v.optional(v.boolean(), false),
      /** The latest day that was lost to a fight or an unsafe rest, so that no day is lost twice. */
      lost: v.nullable(WorldDay),
    }),
    /** The levels that the character has trained for and not yet taken, with their classes. */
    earned: listOf({ name: string, level: number }),
    /** The latest mentor's UUID, or the name of a mentor who has no sheet. */
    mentor: string,
    mentorName: string,
    mentorLevel: number,
  },
  () => ({ held: 0, courses: [], earned: [], mentor: "", mentorName: "", mentorLevel: 0 }),
);
export type Training = ShapeOf<{ state: typeof state }>;
export type Course = Training["state"]["courses"][0];
