/** The system's side of a rest: what it gives back, as far as the rules allow. */

import { body } from "../rules/core/body.ts";
import { healByHitDie } from "../rules/core/hit-dice.ts";
import { restHealing } from "../rules/engine/events.ts";
import { anyRule, type Rest } from "../rules/engine/rule.ts";
import { take } from "./care.ts";
import type { Combatant } from "./combatant.ts";

export const NIGHT: Readonly<Rest> = { kind: "long", downtime: true };

export const isHurt = (character: Combatant): boolean =>
  character.standing && character.creature.vitals.hp < character.maxHp;

export function shortRest(character: Combatant): void {
  character.spent.delete("pact");
  character.tell("rest", { kind: "short", downtime: false });
}

/** Where a short rest allows only one Hit Die, each die has a rest of its own. */
export function spendHitDice(character: Combatant): void {
  const { vitals } = character.creature;
  const healing = restHealing(1);
  while (vitals.hitDice > 0 && isHurt(character) && character.allowedHealing(healing).amount) {
    if (character.world.config.system.prolongedRests) shortRest(character);
    vitals.hitDice--;
    healByHitDie(character.context(anyRule(body)), "rest");
    character.conclude();
  }
}

/** A night of downtime as the rules hear of it. Returns whether they count it as prolonged, and had anything to say. */
export function sleep(character: Combatant): { prolonged: boolean; eventful: boolean } {
  const { creature, spent } = character;
  const rest = { ...NIGHT };
  for (const slot of creature.slots) slot.value = slot.max - (spent.get(slot.id) ?? 0);
  const eventful = character.tell("rest", rest);
  return { prolonged: !!rest.prolonged, eventful };
}

/** Gives what that night restores. Returns whether another might restore more. */
export function wakeRested(character: Combatant, prolonged: boolean): boolean {
  const { creature, arena, spent } = character;
  const { vitals, level } = creature;
  if (prolonged || !arena.config.system.prolongedRests) spent.clear();
  else pickSlots(character);
  if (!isHurt(character) && !vitals.exhaustion && vitals.hitDice >= level) return false;
  const gains = character.restGains({ ...NIGHT, prolonged }, { hitDice: arena.legacy ? 0.5 : 1 });
  character.regain(gains.hp);
  vitals.exhaustion -= gains.exhaustion;
  vitals.hitDice = Math.min(level, vitals.hitDice + Math.max(1, Math.floor(level * gains.hitDice)));
  character.followVitals();
  return gains.exhaustion > 0 || vitals.hitDice < level;
}

/** Takes back the slots that a rule offers, the highest first. */
function pickSlots(character: Combatant): void {
  const { creature, spent } = character;
  for (const { id } of creature.slots.toSorted((a, b) => b.level - a.level)) {
    while (spent.get(id) && take(character, "recoverSlots", 1, { inputs: { [id]: 1 } })) {
      spent.set(id, spent.get(id)! - 1);
    }
  }
}
