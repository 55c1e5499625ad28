import { defer } from "../../core/defer.ts";
import { byId } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { gradeOf, isGraded, modifiersOf, panelHead } from "./quality.ts";
import { CRAFT_DAYS, CRAFT_FAULT, CRAFT_REST, gearState, state, type Crafting } from "./state.ts";

export const play: Play<Crafting> = {
  slice: state,
  gearSlice: gearState,
  on: {
    attackRolled(ctx, { gear, natural }) {
      const weapon = byId(ctx.creature.gear, gear);
      if (natural <= 4 && isGraded(weapon, "shoddy") && weapon.kind === "weapon")
        defer(ctx, CRAFT_FAULT, { gear, natural, breaks: natural === 1 });
    },
    hit(ctx, { critical, natural = critical ? 20 : 0, attack }) {
      if (natural < 16 || attack === ctx.state.lastBlow) return;
      const worn = ctx.creature.gear.filter((gear) => gear.equipped && gear.ac && isGraded(gear, "shoddy"));
      if (worn.length) ctx.state.lastBlow = attack;
      for (const { id } of worn) defer(ctx, CRAFT_FAULT, { gear: id, natural, breaks: natural === 20 });
    },
    rest(ctx, { kind, downtime }) {
      if (kind === "breath" || downtime) return;
      ctx.state.worked = false;
      if (ctx.state.projects.length) defer(ctx, CRAFT_REST, {});
    },
    passDays(ctx, { days }) {
      ctx.state.worked = false;
      if (ctx.state.projects.length || ctx.state.job) defer(ctx, CRAFT_DAYS, { days });
    },
  },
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
