import type { Attack } from "../engine/occasion.ts";

export const isHeavyBlow = ({ weapon, mode, ability }: Attack): boolean =>
  weapon && mode === "twoHanded" && ability === "str";

const PER_RESISTANCE = 10;

export interface Resisted {
  type: string;
  /** After halving, and after any doubling for a vulnerability. */
  value: number;
  resistances: number;
  vulnerable: boolean;
}

/** What further resistances take off each part of one hit. Parts of one type share what that type loses. */
export function furtherResisted(parts: Resisted[]): number[] {
  const taken: Record<string, number> = {};
  return parts.map(({ type, value, resistances, vulnerable }) => {
    const most = Math.max(0, resistances - 1) * PER_RESISTANCE * (vulnerable ? 2 : 1);
    const off = Math.max(0, Math.min(value, most - (taken[type] ?? 0)));
    taken[type] = (taken[type] ?? 0) + off;
    return off;
  });
}
