/** Halves a damage roll in its formula, so that the chat card shows the halving. */

import { systemConfig } from "../compat/dnd5e.ts";
import type { Roll5e } from "../host/documents.ts";

/** Matches a whole term with a damage type, such as `+ 2d6[fire]`. */
const TYPED = / \+ ([^\s()[\]]+)\[(\w+)\](?=$| [+-] )/g;

const isOutsideBrackets = (before: string) => before.split("(").length === before.split(")").length;

/**
 * Returns the rolls that replace this one. dnd5e reads no damage type inside a function such as `floor()`, so each term
 * with a type of its own becomes a separate roll.
 */
export function halve(roll: Roll5e): Roll5e[] {
  const typed: [formula: string, options: object][] = [];
  const rest = roll.formula.replace(TYPED, (term, dice: string, flavor: string, at: number) => {
    const type = flavor.toLowerCase();
    if (!Object.hasOwn(systemConfig().damageTypes, type) || !isOutsideBrackets(roll.formula.slice(0, at))) return term;
    typed.push([dice, { type, types: [type] }]);
    return "";
  });
  const Damage = roll.constructor as new (...args: unknown[]) => Roll5e;
  return [[rest, {}] as const, ...typed].map(
    ([formula, options]) => new Damage(`floor((${formula}) / 2)`, {}, { ...roll.options, ...options }),
  );
}
