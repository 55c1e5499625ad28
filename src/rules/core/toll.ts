/** Creatures that lose a fixed number of hit points to any damage, whatever its amount. */

import type { View } from "../engine/rule.ts";
import type { Text } from "../engine/text.ts";

declare module "../engine/facts.ts" {
  interface Facts {
    /** The hit points that each source of damage takes, the attack that has already taken them, and why. */
    toll: { hp: number; paidFor: string; cause: Text } | undefined;
  }
}

/** What damage from this attack or effect takes, in place of its amount. */
export function tollFor(view: Pick<View, "creature" | "fact">, attack: string) {
  const toll = view.fact("toll");
  return toll && { hp: toll.paidFor === attack ? 0 : Math.min(toll.hp, view.creature.vitals.hp), cause: toll.cause };
}
