import * as v from "valibot";
import { AILMENTS } from "../../core/ailments.ts";
import { WorldTime } from "../../engine/clock.ts";
import { byId, unique } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";

export const state = slice(
  {
    /** By status id. `count` is Burned's rounds, Terror's failures, or the combat phase at which Shocked ends. */
    held: listOf({ since: WorldTime, dc: v.number(), count: v.number(), choice: v.string() }),
    /** What the GM has been offered, by status id. */
    offers: listOf({ dc: v.number() }),
    /** It cannot be Burned again before this time. */
    quenchedUntil: v.nullable(WorldTime),
  },
  () => ({ held: [], offers: [], quenchedUntil: null }),
);
export type Conditions = ShapeOf<typeof state>;

export const DEFAULT_DC = 12;

export const held = ({ state }: View<Conditions>, id: string | undefined) => byId(state.held, id);

/** Those that this rule holds, and those that an item's or another module's effect gives. */
export function ailmentsOf({ state, creature }: View<Conditions>): string[] {
  const given = creature.statuses.filter((id) => !creature.projected.includes(id));
  return unique([...state.held.map(({ id }) => id), ...given]).filter((id) => Object.hasOwn(AILMENTS, id));
}

export const has = (view: View<Conditions>, id: string): boolean => ailmentsOf(view).includes(id);

export const ailmentName = (id: string): Text => t(`status.${id}`);

export const isFireproof = ({ creature, state, now }: View<Conditions>): boolean =>
  creature.immunities.includes("fire") || now < (state.quenchedUntil ?? -Infinity);
