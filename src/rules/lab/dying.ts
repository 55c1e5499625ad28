/** The system's rules for a character at 0 hit points. */

import { setStatus } from "../engine/creature.ts";
import type { Combatant } from "./combatant.ts";

export const isDying = ({ creature, dead }: Combatant): boolean =>
  !creature.vitals.hp && !dead && !creature.statuses.includes("stable");

export function stabilize({ creature }: Combatant): void {
  creature.vitals.deathFailures = creature.vitals.deathSuccesses = 0;
  setStatus(creature, "stable", true);
}

/** Gives a hit point that no rule withholds: a natural 20 on a death save, or coming round after a fight. */
export function wake(character: Combatant): void {
  character.regain(1);
  character.emit("healed", { amount: 1, magical: false, spell: null });
  character.conclude();
}

export function rollDeathSave(character: Combatant): void {
  const { vitals } = character.creature;
  const { total, natural } = character.consult("roll", { type: "save", dc: 10 });
  if (natural === 20) return wake(character);
  if (total < 10) vitals.deathFailures += natural === 1 ? 2 : 1;
  else if (++vitals.deathSuccesses >= 3) stabilize(character);
  if (character.dead) character.tell("died", { successes: vitals.deathSuccesses });
}
