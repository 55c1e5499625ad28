/** What the conditions rule stores, and which conditions a creature has. Each is known by its status id. */

import * as v from "valibot";
import { AILMENTS } from "../../core/ailments.ts";
import { WorldTime } from "../../engine/clock.ts";
import { byId, unique } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";

export const state = slice(
  {
    /**
     * The conditions that this rule is running. `count` holds the rounds that Burned has lasted, the saves failed
     * against Terror, or the combat phase at which Shocked ends. `choice` holds what a creature chose to do in Fear.
     */
    held: listOf({ since: WorldTime, dc: v.number(), count: v.number(), choice: v.string() }),
    /** The conditions that have been offered to the GM, each with the DC of its save. */
    offers: listOf({ dc: v.number() }),
    /** The conditions that another effect gives and that this rule has started for it, so that none starts twice. */
    adopted: v.optional(listOf({}), () => []),
    /** The creature cannot be Burned again before this world time. */
    quenchedUntil: v.nullable(WorldTime),
  },
  () => ({ held: [], offers: [], adopted: [], quenchedUntil: null }),
);

export type Conditions = ShapeOf<{
  state: typeof state;
  prompts: "condition-offer" | "condition-save" | "burn-save" | "fear" | "terror-save";
}>;

/** The DC of a save against a condition whose source has none. */
export const DEFAULT_DC = 12;

export const conditionName = (id: string): Text => t(`status.${id}`);

/** What is stored of a condition, if this rule is running it. */
export const held = ({ state }: View<Conditions>, id: string | undefined) => byId(state.held, id);

/** The conditions that an item's effect, or another module's, gives the creature. */
export const givenByEffects = ({ creature }: View): string[] =>
  creature.statuses.filter((id) => Object.hasOwn(AILMENTS, id) && !creature.projected.includes(id));

/** The conditions that count: those that this rule is running, and those from effects that it has not taken over. */
export function conditionsOf(view: View<Conditions>): string[] {
  const given = givenByEffects(view).filter((id) => !byId(view.state.adopted, id));
  return unique([...view.state.held.map(({ id }) => id), ...given]).filter((id) => Object.hasOwn(AILMENTS, id));
}

export const has = (view: View<Conditions>, id: string): boolean => conditionsOf(view).includes(id);

export const isFireproof = ({ creature, state, now }: View<Conditions>): boolean =>
  creature.immunities.includes("fire") || now < (state.quenchedUntil ?? -Infinity);

export function isImmuneTo(view: View<Conditions>, id: string): boolean {
  const { immunities } = view.creature;
  if (immunities.includes(id)) return true;
  return id === "owBurned" ? isFireproof(view) : id === "owShocked" && immunities.includes("lightning");
}
