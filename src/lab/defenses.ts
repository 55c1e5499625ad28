/** What protects a fighter: its resistances, and the armor that it still wears. */

import type { Creature } from "../rules/engine/creature.ts";
import { byId } from "../rules/engine/lists.ts";
import type { Defense, Fighter } from "./scenario.ts";

const PHYSICAL = ["bludgeoning", "piercing", "slashing"];

const covers = ({ types, bypasses }: Defense, type: string, properties: string[]) =>
  types.length > 0 &&
  (types.includes(type) || types.includes("ALL")) &&
  !(PHYSICAL.includes(type) && bypasses.some((id) => properties.includes(id)));

/** Damage of one type after immunity, resistance and vulnerability. `granted` are the resistances that rules give. */
export function resist(fighter: Fighter, granted: string[], type: string, value: number, properties: string[]): number {
  if (covers(fighter.immune, type, properties)) return 0;
  if (covers(fighter.resistant, type, properties) || granted.includes(type)) value = Math.trunc(value / 2);
  return covers(fighter.vulnerable, type, properties) ? 2 * value : value;
}

/** The armor class lost with what the creature no longer wears, and the Dexterity bonus that this has freed. */
export function armorTakenOff({ worn }: Fighter, { gear }: Creature): { ac: number; dex: number } {
  const total = { ac: 0, dex: 0 };
  for (const { id, ac, dex = 0 } of worn) {
    if (byId(gear, id)?.equipped) continue;
    total.ac += ac;
    total.dex += dex;
  }
  return total;
}
