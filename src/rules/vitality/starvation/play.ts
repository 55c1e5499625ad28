import { rationOf } from "../../core/food.ts";
import { isLiving } from "../../core/profile.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { Play } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { fedDay, settleMeal, state, WASTING, type Starvation } from "./hunger.ts";

export const play: Play<Starvation> = {
  slice: state,
  facts: { fed: ({ state }) => state.fed },
  before: { rested: (ctx) => !ctx.state.nights.length },
  on: {
    rest(ctx, { kind, downtime, prolonged, unsafe = false, regained = 0, relieved = 0 }) {
      if (kind !== "long" || ctx.creature.npc || !isLiving(ctx)) return;
      if (downtime || ctx.state.fed || (prolonged && ctx.system.prolongedRests)) return fedDay(ctx);
      const night = { id: ctx.id(), hp: regained, relieved, unsafe };
      const choices = [...(rationOf(ctx) ? ["ration"] : []), "otherFood", "hungry"];
      ctx.state.nights.push(night);
      if (ctx.automatic) settleMeal(ctx, night, "ration");
      else ctx.ask("meal", { ref: night.id, text: t("starvation.askMeal"), choices });
    },
  },
  conditions({ state }) {
    const modifiers = WASTING.flatMap((ability): Modifier[] =>
      state[ability] ? [{ kind: "score", ability, value: -state[ability] }] : [],
    );
    return modifiers.length ? [{ id: "wasted", name: t("starvation.wasted"), icon: "drumstick-bite", modifiers }] : [];
  },
  controls: () => import("./controls.ts"),
};
