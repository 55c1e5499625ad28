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
    /** By status id, the conditions that another effect gives and that have been begun. Each is begun once. */
    adopted: v.optional(listOf({}), () => []),
    /** It cannot be Burned again before this time. */
    quenchedUntil: v.nullable(WorldTime),
  },
  () => ({ held: [], offers: [], adopted: [], quenchedUntil: null }),
);
export type Conditions = ShapeOf<{ state: typeof state; prompts: string }>;

export const DEFAULT_DC = 12;

export const held = ({ state }: View<Conditions>, id: string | undefined) => byId(state.held, id);

/** Those that an item's or another module's effect gives. */
export const givenTo = ({ creature }: View): string[] =>
  creature.statuses.filter((id) => Object.hasOwn(AILMENTS, id) && !creature.projected.includes(id));

/** Those that this rule holds, and those that an effect gives, unless they have run their course. */
export function ailmentsOf(view: View<Conditions>): string[] {
  const { held: begun, adopted } = view.state;
  const given = givenTo(view).filter((id) => !byId(adopted, id));
  return unique([...begun.map(({ id }) => id), ...given]).filter((id) => Object.hasOwn(AILMENTS, id));
}

/** Whether this condition cannot take hold of it. */
export const isImmuneTo = (view: View<Conditions>, id: string): boolean =>
  view.creature.immunities.includes(id) ||
  (id === "owBurned" ? isFireproof(view) : id === "owShocked" && view.creature.immunities.includes("lightning"));

export const has = (view: View<Conditions>, id: string): boolean => ailmentsOf(view).includes(id);

export const ailmentName = (id: string): Text => t(`status.${id}`);

export const isFireproof = ({ creature, state, now }: View<Conditions>): boolean =>
  creature.immunities.includes("fire") || now < (state.quenchedUntil ?? -Infinity);
