import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import type { Values } from "../../engine/fields.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { HOUR } from "../../engine/units.ts";
import { numbersIn } from "./rows.ts";
import { options } from "./travel.ts";

export const NEW_DAY = { hours: 0, legs: 0, ate: false };

/** One traveller's part. The journey itself is on the group. */
export const state = slice(
  {
    /** The latest stage, a leg or a camp, on which it set out, and the latest from which it arrived. */
    stage: v.string(),
    arrived: v.string(),
    /** Its check on that stage. */
    activity: v.string(),
    total: v.nullable(v.number()),
    /** That roll was not public, so only a GM is shown its total again. */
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
    /** Its day on the road, as it stood at the world time `until`. */
    hours: v.number(),
    legs: v.number(),
    ate: v.boolean(),
    until: WorldTime,
    /** It is in a camp that is not Comfortable. */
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

export type Travel = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;
export type Options = Values<typeof options>;

/** A halt this long ends the day, as a long rest does. */
const NIGHT = 8 * HOUR;

export function dayOf({ state, now }: View<Travel>): typeof NEW_DAY {
  const { hours, legs, ate } = now - state.until < NIGHT ? state : NEW_DAY;
  return { hours, legs, ate };
}

export type RowName = { [N in keyof Options]: Options[N] extends string ? N : never }[keyof Options];

/** A row that the GM has left blank is our own. */
export const rowOf = (given: Options, name: RowName) =>
  numbersIn(given[name] || options[name].default) as [number, number, number, number, number];
