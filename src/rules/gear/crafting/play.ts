import type { Play } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { gradeOf, modifiersOf, panelHead } from "./quality.ts";
import { gearState, state, type Crafting } from "./state.ts";

export const play: Play<Crafting> = {
  slice: state,
  gearSlice: gearState,
  conditions: (view) =>
    view.creature.gear.flatMap((gear) => {
      const modifiers = gear.state.crafting ? modifiersOf(gear, gradeOf(gear.state.crafting)) : [];
      if (!modifiers.length) return [];
      const name = t("crafting.named", { item: gear.name });
      return [{ id: `gear.${gear.id}`, name, icon: "hammer", modifiers }];
    }),
  // Enough to say whether an item has a tab. `controls` has the whole panel.
  gearPanel: panelHead,
  controls: () => import("./controls.ts"),
};
