/** The options of the companions rule, and what it stores on a companion and on its owner. */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { number, ours } from "../../engine/fields.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

/** The most Hit Dice that a companion of one size can grow to. */
const cap = (dice: number) => number(dice, 1, 40);

export const options = ours({
  companionTiny: cap(4),
  companionSmall: cap(6),
  companionMedium: cap(8),
  companionLarge: cap(10),
  companionHuge: cap(12),
  trickUpkeep: { type: "money", default: 1 },
} as const);

/** `trait` is the skill or tool that a trick gives, if any, and `label` is the name of that skill or tool. */
const trick = { trick: v.string(), trait: v.string(), label: v.string() };

export const state = slice(
  {
    /** The UUID of the creature's owner, if it is a companion. */
    owner: v.string(),
    tricks: listOf(trick),
    /** The trick that it is learning, if any, with the time at which that ends and the daily upkeep in copper. */
    lessons: listOf({
      ...trick,
      days: v.number(),
      ends: WorldTime,
      upkeep: v.number(),
      /** The seconds still to go, while it is in no state to learn. `ends` means nothing then. */
      left: v.optional(v.nullable(v.number()), null),
    }),
    /** By user id, the players who were made its owners when it was tamed, with the levels that they lacked. */
    shared: v.optional(listOf({ lacks: v.number() }), () => []),
    /** How many starting tricks it has yet to pick. This is null until it is first tamed. */
    free: v.nullable(v.number()),
    /** The highest of its owner's levels that it has grown by. */
    grown: v.number(),
    /** On an owner: its companions by UUID, each with the owner's level as that companion last heard it. */
    pets: listOf({ level: v.number() }),
  },
  () => ({ owner: "", tricks: [], lessons: [], shared: [], free: null, grown: 0, pets: [] }),
);
export type Companions = ShapeOf<{ state: typeof state; options: typeof options }>;
export type Trick = Companions["state"]["tricks"][0];
