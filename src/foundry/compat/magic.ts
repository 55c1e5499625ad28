/** What differs between dnd5e 5 and 6 for spells. */

import type { Actor5e } from "../host.ts";

/** dnd5e keeps no one bonus for all spell attacks, so this is that of the ranged ones. */
export function spellAttackBonus({ system }: Actor5e): string {
  const path = parseInt(game.system.version) >= 6 ? "rolls.attack.rsak.bonus" : "bonuses.rsak.attack";
  return (foundry.utils.getProperty(system, path) as string | undefined) ?? "";
}
