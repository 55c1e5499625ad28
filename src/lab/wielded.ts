/** Says which weapon a combatant has in its hand. */

import type { Creature } from "../rules/engine/creature.ts";
import { byId } from "../rules/engine/lists.ts";
import type { Readings } from "../rules/engine/readings.ts";
import type { CombatStats } from "./combat-stats.ts";

/** A creature holds the weapon that it attacks best with, and no second one. */
export function wieldedBy({ creature, stats }: { creature: Creature; stats: CombatStats }): Readings["wielded"] {
  const attacks = stats.moves.map(({ attack }) => attack);
  const weapons = attacks.filter(({ gear }) => byId(creature.gear, gear)?.kind === "weapon");
  return weapons.map(({ gear, tags }) => ({ id: gear, light: false, twoHanded: tags.includes("attack.twoHanded") }));
}
