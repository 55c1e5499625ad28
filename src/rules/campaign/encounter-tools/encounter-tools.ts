/** Encounter tools: the GM's window that rates a fight (`budget.ts`) and toughens its monsters (`build.ts`). */

import { choice, flag, number, type Fields } from "../../engine/fields.ts";
import { defineRule, onIn } from "../../engine/rule.ts";

export const encounterTools = defineRule({
  id: "encounter-tools",
  icon: "scale-balanced",
  switch: onIn("grit"),
  queries: {
    actorOptions: ({ creature }): Fields =>
      creature.npc
        ? {
            encounterBoss: choice("default", "yes", "no"),
            encounterCasterLevel: number(0, 0, 30),
            upperHand: flag(false),
          }
        : {},
  },
  display: { window: { name: "encounter", place: "combatTracker" } },
});
