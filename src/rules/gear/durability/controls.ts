import { choice, number, type Fields } from "../../engine/fields.ts";
import type { Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { events } from "./events.ts";
import { repairs } from "./repair.ts";
import { rowFor } from "./row.ts";
import { canWear, gearAt, inNotches, repairsOwed, type Durability } from "./wear.ts";
import { hasWearLeft, wear } from "./wearing.ts";

const QUALITIES = ["default", "0", "1", "2", "3"] as const;

export const controls: Controls<Durability> = {
  ...events,
  actions: {
    ...repairs,
    wear: {
      icon: "arrow-down",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!gearAt(view, id) && hasWearLeft(view, gearAt(view, id)!),
      run: (ctx, { target }) => wear(ctx, gearAt(ctx, target)!, t("card.byGm")),
    },
    setQuality: {
      icon: "gem",
      access: "gm",
      targeted: true,
      offered: (view, id) => !inNotches(view) && !!gearAt(view, id) && canWear(view, gearAt(view, id)!),
      inputs(view, id): Fields {
        const { quality, bonus, properties } = view.gearState(gearAt(view, id)!);
        return {
          quality: { ...choice(...QUALITIES), default: String(quality ?? "default") },
          materialBonus: number(bonus, 1, 3),
          properties: { type: "text", default: properties },
        };
      },
      run(ctx, { target, inputs: { quality, materialBonus, properties } }) {
        const chosen = { quality: quality === "default" ? null : Number(quality), bonus: materialBonus, properties };
        Object.assign(ctx.gearState(gearAt(ctx, target)!), chosen);
      },
    },
  },
  panels(view) {
    const shown = view.creature.gear.filter(
      (gear) => canWear(view, gear) && (gear.equipped || repairsOwed(view, gear)),
    );
    const rows = shown.map((gear) => rowFor(view, gear));
    return [{ title: t("durability.title"), rows, ...(!rows.length && { summary: t("durability.none") }) }];
  },
};
