/** What the dying rule stores, and the questions about a creature at 0 hit points that all its parts ask. */

import * as v from "valibot";
import { isKey, isLiving } from "../../core/profile.ts";
import { WorldTime } from "../../engine/clock.ts";
import { modifier } from "../../engine/creature.ts";
import { number, ours } from "../../engine/fields.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const options = ours({ disabledActionCost: number(1, 0, 20) });

/** The part of the state that is reset when the creature is back above 0 hit points. */
export const STANDING = { deficit: 0, wakesAt: null, down: false, hurt: false, out: false };

export const state = slice(
  {
    /** How far below 0 its hit points are. dnd5e itself stores nothing below 0. */
    deficit: v.number(),
    /** The world time at which a stable creature comes round. */
    wakesAt: v.nullable(WorldTime),
    /**
     * Whether this rule has handled the creature's fall. Turns can be replayed late, when its hit points are already 0,
     * and those that come before the fall must cost it nothing.
     */
    down: v.boolean(),
    /** Whether it has taken damage at Death's Door since its last turn ended. */
    hurt: v.boolean(),
    /** Whether it has run out of Hit Dice at Death's Door, and so is unconscious. */
    out: v.boolean(),
    /** The levels of exhaustion that it gained by acting at Death's Door. They do not count against its death saves. */
    spared: v.number(),
    /** Whether it has come back from Death's Door since its last prolonged rest, which gives +1 on death saves. */
    hardened: v.boolean(),
    /**
     * Its death injuries, each with the id of its row in the table. `days` counts the days of rest since then. `rested`
     * and `healed` say whether it has had any rest and any magical healing.
     */
    injuries: listOf({ since: WorldTime, days: v.number(), rested: v.boolean(), healed: v.boolean() }),
    /** The id of the weapon that it drops if it fails the save for a hurt arm. */
    inHand: v.string(),
  },
  () => ({ spared: 0, hardened: false, injuries: [], inHand: "", ...STANDING }),
);

export type Dying = ShapeOf<{
  state: typeof state;
  options: typeof options;
  prompts: "death-save" | "death-injury" | "strain";
}>;

/** Whether the world plays Death's Door. The switch's other two values both use negative hit points. */
export const usesDoor = (view: View): boolean => view.value === "deaths-door";

/** Whether the creature is at 0 hit points under this rule. Death's Door leaves ordinary NPCs to dnd5e. */
export const isDown = (view: View): boolean =>
  view.creature.vitals.hp === 0 && !view.creature.formHp && isLiving(view) && (!usesDoor(view) || isKey(view));

export const isStable = ({ creature }: View): boolean => creature.statuses.includes("stable");

/** The greatest deficit at which the creature is still conscious and Disabled, or −1 if it has no such range. */
export const disabledLimit = (view: View): number =>
  view.value === "disabled-range" && !view.fact("simple") ? Math.max(0, modifier(view.creature, "con")) : -1;

/** Whether a creature that is down is conscious. This rule has no answer for one that is not down. */
export function isConscious(view: View<Dying>): boolean | undefined {
  if (!isDown(view)) return undefined;
  return usesDoor(view) ? !view.state.out : view.state.deficit <= disabledLimit(view);
}
