/** Adds up the modifiers that touch one roll. */

import type { ModifierGroup, RollTag } from "../rules/engine/modifiers.ts";

export interface RollEffects {
  bonus: number;
  disadvantage: boolean;
  noAdvantage: boolean;
  /** The roll loses its ability modifier. That is already taken off `bonus`. */
  noAbility: boolean;
  /** The roll loses its proficiency bonus. That is already taken off `bonus`. */
  noProficiency: boolean;
  /** Others have advantage when they make this roll against the creature. */
  exposes: boolean;
  /** A damage roll is the ability modifier alone. */
  modifierOnly: boolean;
  /** The chance, as a percentage, that the attempt fails before it is rolled. */
  failure: number;
}

/** The parts of a roll's bonus that a modifier can take away. */
export interface BonusParts {
  ability: number;
  proficiency: number;
}

const NO_PARTS: BonusParts = { ability: 0, proficiency: 0 };

/**
 * What these modifiers do to a roll with these tags. `gear` is the id of the item that it is made with.
 *
 * @example
 * const { bonus, disadvantage } = effectsOn(subject.modifierGroups(), ["save", "save.con"]);
 */
export function effectsOn(groups: ModifierGroup[], tags: RollTag[], parts = NO_PARTS, gear?: string): RollEffects {
  // prettier-ignore
  const effects = {
    bonus: 0, failure: 0, disadvantage: false, noAdvantage: false, noAbility: false, noProficiency: false,
    exposes: false, modifierOnly: false,
  };
  for (const { modifiers } of groups) {
    for (const modifier of modifiers) {
      if (!("on" in modifier) || !tags.includes(modifier.on) || (modifier.gear && modifier.gear !== gear)) continue;
      if (modifier.kind === "bonus") effects.bonus += modifier.value;
      else if (modifier.kind === "failure") effects.failure = Math.max(effects.failure, modifier.chance);
      else if (modifier.kind in effects) Object.assign(effects, { [modifier.kind]: true });
    }
  }
  if (effects.noAbility) effects.bonus -= Math.max(0, parts.ability);
  if (effects.noProficiency) effects.bonus -= parts.proficiency;
  return effects;
}
