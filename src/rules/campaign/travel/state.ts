/** What one traveller stores about its day on the road. The journey itself is stored on the group. */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { HOUR } from "../../engine/units.ts";
import type { options } from "./options.ts";

export const NEW_DAY = { hours: 0, legs: 0, ate: false };

export const state = slice(
  {
    /** The ids of the latest stage (a leg or a camp) that the traveller began, and of the latest that it finished. */
    stage: v.string(),
    arrived: v.string(),
    /** Its activity on that stage, and the total of its check. */
    activity: v.string(),
    total: v.nullable(v.number()),
    /** Whether that roll was private, so that only a GM is shown its total again. */
    secret: v.optional(v.boolean(), false),
    /** The pace of that stage, and the DC of the last of its forced-march saves. */
    pace: v.string(),
    lastDc: v.number(),
    /** The DC of its next forced-march save, and that of its check if it is trailblazing. */
    nextDc: v.optional(v.number(), 0),
    blazeDc: v.optional(v.number(), 0),
    /** The hours at the end of that stage for which it is carried, and those for which it has stopped to rest. */
    carried: v.optional(v.number(), 0),
    rested: v.optional(v.number(), 0),
    /** The hours and legs that it has travelled today, and whether it has eaten, as of the world time `until`. */
    hours: v.number(),
    legs: v.number(),
    ate: v.boolean(),
    until: WorldTime,
    /** Whether it is in a camp that is not Comfortable. */
    poorCamp: v.boolean(),
  },
  () => ({
    stage: "",
    arrived: "",
    activity: "",
    total: null,
    secret: false,
    pace: "",
    lastDc: 0,
    nextDc: 0,
    blazeDc: 0,
    carried: 0,
    rested: 0,
    ...NEW_DAY,
    until: 0,
    poorCamp: false,
  }),
);

export type Travel = ShapeOf<{
  state: typeof state;
  options: typeof options;
  prompts: "travel-check" | "blaze-on" | "march-on" | "forced-march";
}>;

/** A halt this long ends the day, as a long rest does. */
const NIGHT = 8 * HOUR;

/** The traveller's day so far, which starts afresh after a long enough halt. */
export function dayOf({ state, now }: View<Travel>): typeof NEW_DAY {
  const { hours, legs, ate } = now - state.until < NIGHT ? state : NEW_DAY;
  return { hours, legs, ate };
}
