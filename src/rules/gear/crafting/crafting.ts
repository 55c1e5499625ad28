/**
 * Crafting. A project makes, repairs or takes apart an item (`starting.ts`), by one check for each rest or day of
 * downtime (`working.ts`). How those checks went decides the item's workmanship (`quality.ts`), and shoddy work can
 * fail in use (`failures.ts`). A character can also make a living by a Craft (`income.ts`).
 */

import { isAble } from "../../core/able.ts";
import { defineRule, hear, onIn } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { gearNumbers, gearPanel } from "./appraisal.ts";
import { allowsWear, testArmor, testUsedItem, testWeapon } from "./failures.ts";
import { earn, jobActions } from "./income.ts";
import { answerLoan, askToLend, spendSlot, stopLending } from "./lending.ts";
import { panels } from "./panel.ts";
import { gradeOf, modifiersOf } from "./quality.ts";
import { startActions } from "./starting.ts";
import { CRAFT_SLOT, CRAFT_USE, itemState, options, SLOTS_ASKED, state } from "./state.ts";
import { progressOf } from "./words.ts";
import { projectActions, projectAt, workAtRest, workDays } from "./working.ts";
import { workmanshipActions } from "./workmanship.ts";

export const crafting = defineRule({
  id: "crafting",
  icon: "hammer",
  switch: onIn("grit"),
  options,
  state,
  itemState,

  queries: {
    modifiers: (view) =>
      view.creature.gear.flatMap((gear) => {
        const modifiers = gear.state.crafting ? modifiersOf(gear, gradeOf(gear.state.crafting)) : [];
        if (!modifiers.length) return [];
        const name = t("crafting.named", { item: gear.name });
        return [{ id: `gear.${gear.id}`, name, icon: "hammer", modifiers }];
      }),
    gearNumbers,
  },

  before: { wearing: allowsWear },

  on: {
    attackRolled: testWeapon,
    hit: testArmor,
    rest(ctx, { kind, downtime }) {
      if (kind === "breath" || downtime) return;
      ctx.state.worked = false;
      if (ctx.state.projects.length) workAtRest(ctx);
    },
    passDays(ctx) {
      ctx.state.worked = false;
    },
    freeDays(ctx, { days }) {
      if (!ctx.state.projects.length && !ctx.state.job) return;
      if (!isAble(ctx)) return ctx.note(t("crafting.unable"), { tone: "warning" });
      workDays(ctx, days);
      earn(ctx, days);
    },
  },

  messages: [hear(SLOTS_ASKED, askToLend), hear(CRAFT_USE, testUsedItem), hear(CRAFT_SLOT, spendSlot)],

  prompts: { "lend-slots": answerLoan },

  actions: { ...startActions, ...projectActions, ...workmanshipActions, ...jobActions, stopLending },

  display: {
    page: "downtime",
    panels,
    gearPanel,
    follow(view, id) {
      const project = projectAt(view, id);
      return project && progressOf(project);
    },
  },
});
