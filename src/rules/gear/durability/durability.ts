import type { Rule } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { rowFor } from "./row.ts";
import {
  canWear,
  conditionName,
  gearState,
  inNotches,
  modifiersOf,
  options,
  state,
  statusOf,
  type Durability,
} from "./wear.ts";

export const durability: Rule<Durability> = {
  id: "durability",
  icon: "shield-halved",
  switch: {
    values: ["off", "levels", "notches"],
    presets: { standard: "levels", tactical: "levels", "old-school": "notches" },
  },
  options,
  ours: ["smithPercent", "partsPercent", "repairDc", "repairSuccesses"],
  presetOptions: { standard: { spareLevel: true } },
  slice: state,
  gearSlice: gearState,
  bookkeeping: ["lastCritical"],
  conditions: (view) =>
    view.creature.gear.flatMap((gear) => {
      const modifiers = gear.state.durability ? modifiersOf(view, gear) : [];
      if (!modifiers.length) return [];
      const name = t("durability.named", { item: gear.name, state: conditionName(view, gear) });
      return [{ id: `gear.${gear.id}`, name, icon: "shield-halved", modifiers }];
    }),
  controls: () => import("./controls.ts"),
  gearPanel(view, gear) {
    if (!canWear(view, gear)) return undefined;
    const { level, notches } = statusOf(view, gear);
    const summary = inNotches(view)
      ? t("durability.state.notches", { count: notches })
      : t("durability.level", { level });
    return { title: t("durability.condition"), summary, rows: [rowFor(view, gear)], plain: true };
  },
};
