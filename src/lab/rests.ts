/** Does dnd5e's part of a rest: it gives back hit points, Hit Dice and slots, as far as the rules allow. */

import { body } from "../rules/core/body.ts";
import { healByHitDie } from "../rules/core/hit-dice.ts";
import { spendLargestHitDie } from "../rules/engine/class-dice.ts";
import { restHealing } from "../rules/engine/events.ts";
import type { Rest } from "../rules/engine/rule.ts";
import { take } from "./care.ts";
import type { Combatant } from "./combatant.ts";

/** A long rest on a day of downtime. The rules may mark it as prolonged, so each night gets an object of its own. */
export const night = (prolonged?: boolean): Rest => ({ kind: "long", downtime: true, prolonged });

export const isHurt = (character: Combatant): boolean =>
  character.standing && character.creature.vitals.hp < character.maxHp;

export function shortRest(character: Combatant): void {
  character.spent.delete("pact");
  character.tell("rest", { kind: "short", downtime: false });
}

/** Spends Hit Dice until the character is unhurt. Where a short rest allows only one, each has a rest of its own. */
export function spendHitDice(character: Combatant): void {
  const { vitals } = character.creature;
  const healing = restHealing(1);
  while (vitals.hitDice > 0 && isHurt(character) && character.allowedHealing(healing).amount) {
    if (character.world.config.system.prolongedRests) shortRest(character);
    healByHitDie(character.context(body), "rest", spendLargestHitDie(character.creature));
    character.conclude();
  }
}

/** Tells the rules of a night. Returns whether they count it as prolonged, and whether any of them wrote a note. */
export function sleep(character: Combatant): { prolonged: boolean; eventful: boolean } {
  const { creature, spent } = character;
  const rest = night();
  for (const slot of creature.slots) slot.value = slot.max - (spent.get(slot.id) ?? 0);
  const eventful = character.tell("rest", rest);
  return { prolonged: !!rest.prolonged, eventful };
}

/** Gives what that night restores. Returns whether another night might restore more. */
export function wakeRested(character: Combatant, prolonged: boolean): boolean {
  const { creature, arena, spent } = character;
  const { vitals, level } = creature;
  if (!prolonged && arena.config.system.prolongedRests) pickSlots(character);
  else if (spent.size) spent.clear();
  if (!isHurt(character) && !vitals.exhaustion && vitals.hitDice >= level) return false;
  const gains = character.restGains(night(prolonged), { hitDice: arena.legacy ? 0.5 : 1 });
  character.regain(gains.hp);
  vitals.exhaustion -= gains.exhaustion;
  vitals.hitDice = Math.min(level, vitals.hitDice + Math.max(1, Math.floor(level * gains.hitDice)));
  character.followVitals();
  return gains.exhaustion > 0 || vitals.hitDice < level;
}

/** Recovers the spell slots that a rule offers after a lesser rest, the highest first. */
function pickSlots(character: Combatant): void {
  const { creature, spent } = character;
  for (const { id } of creature.slots.toSorted((a, b) => b.level - a.level)) {
    for (let left = spent.get(id) ?? 0; left && take(character, "recoverSlots", 1, { inputs: { [id]: 1 } });) {
      spent.set(id, --left);
    }
  }
}
