/** What the marks rule stores on a creature. */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import type { RuleRef, ShapeOf } from "../../engine/rule.ts";
import { SeenBySchema } from "../../engine/secrets.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const state = slice(
  {
    marks: listOf({
      /** A key of `MARKS`. */
      kind: v.string(),
      /** The UUID of the creature that the mark is from or about. */
      other: v.string(),
      /** That creature's name, or nothing if it was hidden from the players. */
      name: v.string(),
      /** A number that the mark's kind uses, such as the size of a bonus. */
      value: v.number(),
      /** A string that the mark's kind uses, such as the task that is hindered. */
      text: v.string(),
      /** A mark given in combat ends at this phase of this combat. A creature's turn is an even phase. */
      combat: v.nullable(v.string()),
      phase: v.nullable(v.number()),
      /** A mark given outside combat ends at this world time. */
      at: v.nullable(WorldTime),
      /** The players who may know of the mark, if it would give away a hidden roll. */
      seenBy: SeenBySchema,
    }),
    /** The latest attacks whose effects the creature has taken, so that damage applied twice brings them only once. */
    struck: listOf({}),
  },
  () => ({ marks: [], struck: [] }),
);

export type Marks = ShapeOf<{ state: typeof state; prompts: "contest" }>;
export type StoredMark = Marks["state"]["marks"][number];

/** Stands for the rule in the files that it imports. Worlds and `lang/` know it by the id "fray", so that id stays. */
export const MARKS_RULE: RuleRef<Marks> = { id: "fray" };
