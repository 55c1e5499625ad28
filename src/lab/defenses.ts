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
