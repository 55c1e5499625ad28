/** What a lowered caster level comes to, at the table and in the lab. */

import type { Creature } from "../engine/creature.ts";
import { totalOf, type ModifierGroup } from "../engine/modifiers.ts";

export const casterLevelUnder = (creature: Creature, conditions: ModifierGroup[]): number =>
  Math.max(1, creature.casterLevel + totalOf(conditions, "casterLevel"));

export const highestSlot = (casterLevel: number): number => Math.ceil(casterLevel / 2);

/** How many times a cantrip's damage has grown. */
export const cantripTier = (casterLevel: number): number => Math.floor((casterLevel + 1) / 6);
