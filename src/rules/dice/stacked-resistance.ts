/**
 * Stacked resistance: the first resistance halves damage as usual, and each further one takes off 10 more.
 * `features/stacked-resistance/` counts a creature's resistances and changes the damage.
 */

import { defineRule, onIn } from "../engine/rule.ts";

const PER_RESISTANCE = 10;

export const stackedResistance = defineRule({
  id: "stacked-resistance",
  icon: "shield-halved",
  switch: onIn("tactical"),
});

interface DamagePart {
  type: string;
  /** The damage after dnd5e has halved it, and doubled it for any vulnerability. */
  value: number;
  resistances: number;
  vulnerable: boolean;
}

/**
 * How much the resistances past the first take off each part of one hit. Parts of the same type share one reduction.
 *
 * @example
 * furtherResisted([{ type: "fire", value: 17, resistances: 2, vulnerable: false }]); // [10]
 */
export function furtherResisted(parts: DamagePart[]): number[] {
  const taken: Record<string, number> = {};
  return parts.map(({ type, value, resistances, vulnerable }) => {
    const most = Math.max(0, resistances - 1) * PER_RESISTANCE * (vulnerable ? 2 : 1);
    const reduction = Math.max(0, Math.min(value, most - (taken[type] ?? 0)));
    taken[type] = (taken[type] ?? 0) + reduction;
    return reduction;
  });
}
