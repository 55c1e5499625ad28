/** Says which of dnd5e's active effect keys carry each roll modifier. */

import { ABILITIES } from "../../rules/engine/creature.ts";
import type { RollModifier } from "../../rules/engine/modifiers.ts";

/**
 * The keys under `system` that carry a roll modifier. If there are none, `capture/rolls.ts` applies it as the roll is
 * made.
 */
export function effectKeys({ kind, on, gear }: RollModifier): string[] {
  if (gear || (kind !== "bonus" && kind !== "disadvantage")) return [];
  const [type, id] = on.split(".");
  const isBonus = kind === "bonus";
  if (on === "attack") return isBonus ? ["mwak", "rwak", "msak", "rsak"].map((each) => `bonuses.${each}.attack`) : [];
  if (on === "concentration" || on === "save.death")
    return [`attributes.${id ?? on}.${isBonus ? "bonuses.save" : "roll.mode"}`];
  if (on === "check" || on === "save") {
    const modes = ABILITIES.map((ability) => `abilities.${ability}.${on}.roll.mode`);
    return isBonus ? [`bonuses.abilities.${on}`] : [...modes, ...(on === "save" ? ["attributes.death.roll.mode"] : [])];
  }
  if (type === "skill") return [`skills.${id}.${isBonus ? "bonuses.check" : "roll.mode"}`];
  if (type === "check" || type === "save")
    return [`abilities.${id}.${isBonus ? `bonuses.${type}` : `${type}.roll.mode`}`];
  return [];
}

/** The key of the custom change that has Foundry call our hook when it applies the wounded or the injured status. */
export const LOOK_KEY = "flags.open-wounds.look";
