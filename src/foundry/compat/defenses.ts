/** Reads which of a creature's defenses touched one part of some damage that dnd5e has calculated. */

import { systemConfig } from "./dnd5e.ts";
import { isV6 } from "./versions.ts";

type Defense = "resistance" | "vulnerability" | "immunity";
type Marks = Partial<Record<Defense, boolean>>;

/** dnd5e marks a defense against the part's own type, against all damage, or on 6 against a special kind of damage. */
export interface CalculatedPart {
  type?: string;
  value: number;
  active?: { multiplier?: number; type?: Marks; all?: Marks; special?: Record<string, Marks> };
}

/** Whether dnd5e applied this kind of defense to the part. */
export const wasTouchedBy = ({ active = {} }: CalculatedPart, defense: Defense): boolean =>
  [active.type, active.all, ...Object.values(active.special ?? {})].some((marks) => marks?.[defense]);

/** The keys in a creature's resistances that cover a part. dnd5e 6 adds special kinds, such as falling damage. */
export function keysCovering(part: CalculatedPart): string[] {
  const kinds = isV6() ? Object.entries(systemConfig().damageResistanceTypes ?? {}) : [];
  return [part.type ?? "", "ALL", ...kinds.flatMap(([key, { filter }]) => (filter.check(part) ? key : []))];
}
