/**
 * Keeps a character's Hit Dice, which belong to its classes, in step with their total in `vitals`. Most rules only
 * change the total, and leave it to this file to say which class's dice that means.
 */

import type { ClassDice, Creature } from "./creature.ts";
import { clamp, sum } from "./lists.ts";

/** Each class's dice once they add up to the total. A cost takes the smallest, and a rest returns the largest first. */
export function fittedClassDice({ classDice = [], vitals }: Creature): ClassDice[] {
  let gain = vitals.hitDice - sum(classDice, ({ value }) => value);
  if (!gain) return classDice;
  const inOrder = classDice.toSorted((a, b) => Math.sign(gain) * (b.faces - a.faces));
  const values = new Map<string, number>();
  for (const { id, value, max } of inOrder) {
    const fitted = clamp(value + gain, 0, max);
    values.set(id, fitted);
    gain -= fitted - value;
  }
  return classDice.map((dice) => ({ ...dice, value: values.get(dice.id) ?? dice.value }));
}

export function fitClassDice(creature: Creature): void {
  if (creature.classDice) creature.classDice = fittedClassDice(creature);
}

/** Spends the largest Hit Die that the creature has left, for a rule that rolls it. Returns its number of faces. */
export function spendLargestHitDie(creature: Creature): number {
  fitClassDice(creature);
  const [largest] = (creature.classDice ?? []).filter(({ value }) => value > 0).sort((a, b) => b.faces - a.faces);
  if (largest) largest.value--;
  creature.vitals.hitDice--;
  return largest?.faces ?? creature.hitDie;
}
