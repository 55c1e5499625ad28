import type { Creature } from "../rules/engine/creature.ts";
import { byId } from "../rules/engine/lists.ts";
import type { Fighter } from "./scenario.ts";

/** The armor class that has gone with what the creature no longer wears, and the Dexterity bonus that this has freed. */
export function takenOff({ worn }: Fighter, { gear }: Creature): { ac: number; dex: number } {
  const total = { ac: 0, dex: 0 };
  for (const { id, ac, dex = 0 } of worn) {
    if (byId(gear, id)?.equipped) continue;
    total.ac += ac;
    total.dex += dex;
  }
  return total;
}
