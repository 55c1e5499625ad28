import type { ModifierGroup, RollTag } from "../rules/engine/modifiers.ts";

/** What the modifiers on one roll come to. */
export interface Edge {
  bonus: number;
  disadvantage: boolean;
  noAdvantage: boolean;
  /** `bonus` has these two taken off already. */
  noAbility: boolean;
  noProficiency: boolean;
  /** Others have advantage on this roll against it. */
  exposes: boolean;
  /** A damage roll is the ability modifier alone. */
  modifierOnly: boolean;
  /** A percentage. */
  failure: number;
}

/** The parts of a roll's bonus that a condition can take away. */
export interface Shares {
  ability: number;
  proficiency: number;
}

const NO_SHARES: Shares = { ability: 0, proficiency: 0 };

export function edgeOf(conditions: ModifierGroup[], tags: RollTag[], shares = NO_SHARES, gear?: string): Edge {
  // prettier-ignore
  const edge = {
    bonus: 0, failure: 0, disadvantage: false, noAdvantage: false, noAbility: false, noProficiency: false,
    exposes: false, modifierOnly: false,
  };
  for (const { modifiers } of conditions) {
    for (const modifier of modifiers) {
      if (!("on" in modifier) || !tags.includes(modifier.on) || (modifier.gear && modifier.gear !== gear)) continue;
      if (modifier.kind === "bonus") edge.bonus += modifier.value;
      else if (modifier.kind === "failure") edge.failure = Math.max(edge.failure, modifier.chance);
      else if (modifier.kind in edge) Object.assign(edge, { [modifier.kind]: true });
    }
  }
  if (edge.noAbility) edge.bonus -= Math.max(0, shares.ability);
  if (edge.noProficiency) edge.bonus -= shares.proficiency;
  return edge;
}
