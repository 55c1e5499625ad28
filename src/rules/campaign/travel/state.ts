import * as v from "valibot";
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
    /** The pace of that stage, and the DC of the last of its forced-march saves. */
    pace: v.string(),
    lastDc: v.number(),
    /** Its day on the road, as it stood at the world time `until`. */
    hours: v.number(),
    legs: v.number(),
    ate: v.boolean(),
    until: v.number(),
    /** It is in a camp that is not Comfortable. */
    poorCamp: v.boolean(),
  },
  () => ({
    stage: "",
    arrived: "",
    activity: "",
    total: null,
    pace: "",
    lastDc: 0,
    ...NEW_DAY,
    until: 0,
    poorCamp: false,
  }),
);

export type Travel = ShapeOf<typeof state, typeof options>;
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
