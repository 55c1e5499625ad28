/** The meal that each long rest asks for. */

import { needsFood } from "../../core/food.ts";
import { isLiving } from "../../core/profile.ts";
import type { Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { fedDay, settleMeal } from "./hunger.ts";
import { hasRation } from "./rations.ts";
import type { Starvation } from "./state.ts";

export const events: Controls<Starvation> = {
  before: { rested: (ctx) => !ctx.state.nights.length },
  on: {
    rest(ctx, { kind, downtime, prolonged, unsafe = false, regained = 0, relieved = 0 }) {
      if (kind !== "long" || !needsFood(ctx) || !isLiving(ctx)) return;
      if (downtime || ctx.state.fed || (prolonged && ctx.system.prolongedRests)) return fedDay(ctx);
      const night = { id: ctx.id(), hp: regained, relieved, unsafe };
      const choices = [...(hasRation(ctx) ? ["ration"] : []), "otherFood", "hungry"];
      ctx.state.nights.push(night);
      if (ctx.automatic) settleMeal(ctx, night, "ration");
      else ctx.ask("meal", { ref: night.id, text: t("starvation.askMeal"), choices });
    },
  },
};
