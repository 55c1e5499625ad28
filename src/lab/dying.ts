/** Looks after a character at 0 hit points: dnd5e's death saves, and the ways back that need no healing. */

import { body } from "../rules/core/body.ts";
import { stabilize as makeStable } from "../rules/core/death.ts";
import { DEATH_SAVE } from "../rules/core/results.ts";
import type { Combatant } from "./combatant.ts";

export const isDying = ({ creature, dead }: Combatant): boolean =>
  !creature.vitals.hp && !dead && !creature.statuses.includes("stable");

/** Whether the character is dying under dnd5e's own rules, which a dying rule of ours would replace. */
export const owesDeathSave = (character: Combatant): boolean =>
  isDying(character) && character.fact("conscious") === undefined;

export function stabilize(character: Combatant): void {
  makeStable(character.context(body));
  character.conclude();
}

/** Gives 1 hit point that no rule can withhold, for a natural 20 on a death save or for coming round after a fight. */
export function wake(character: Combatant): void {
  character.regain(1);
  character.explain("healed", { amount: 1, magical: false, spell: null });
}

export function rollDeathSave(character: Combatant): void {
  const { vitals } = character.creature;
  const { total, natural } = character.consult("roll", DEATH_SAVE);
  if (natural === 20) return wake(character);
  if (total < 10) vitals.deathFailures += natural === 1 ? 2 : 1;
  else if (++vitals.deathSuccesses >= 3) stabilize(character);
  if (character.dead) character.explain("died", { successes: vitals.deathSuccesses });
}
