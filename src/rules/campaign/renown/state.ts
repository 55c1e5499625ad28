import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { matchName } from "../../engine/fields.ts";
import { sum } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import type { options } from "./renown.ts";

/** Stands among the factions' names for the character's own mentor. */
export const MENTOR = "mentor";

/** A score is the sum of its deeds, so any of them can be undone or struck out alone. */
export const state = slice(
  { deeds: listOf({ faction: v.string(), by: v.number(), reason: v.string(), at: WorldTime }) },
  () => ({ deeds: [] }),
);
export type Renown = ShapeOf<typeof state, typeof options>;

export const deedsWith = ({ state }: View<Renown>, name: string) =>
  state.deeds.filter(({ faction }) => matchName([faction], name));

export const scoreWith = (view: View<Renown>, name: string): number => sum(deedsWith(view, name), ({ by }) => by);
