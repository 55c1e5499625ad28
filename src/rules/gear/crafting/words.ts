/** The words for a project's goal, progress and traits. */

import { t, type Text } from "../../engine/text.ts";
import type { Project } from "./state.ts";

export const goalOf = ({ goal, name }: Project): Text => t(`crafting.goal.${goal}`, { item: name });

export const progressOf = ({ successes, needed }: Project): Text =>
  successes > needed ? t("crafting.pastNeeded", { successes, needed }) : t("crafting.progress", { successes, needed });

export function traitsOf({ traits, rarity, pieces, slot, spell, crew }: Project): Text[] {
  const named = traits.map((trait) => {
    if (trait === "magical") return t(spell ? "crafting.magicOf" : "crafting.trait.magical", { slot, spell });
    return trait === "workstation" && crew ? t("crafting.crew", { crew }) : t(`crafting.trait.${trait}`);
  });
  return [t(`crafting.rarity.${rarity}`), ...named, ...(pieces > 1 ? [t("crafting.batch", { pieces })] : [])];
}
