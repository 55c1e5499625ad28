/** The ways to repair worn gear: a smith, the owner's own work, the Mending cantrip, or the GM's word. */

import { unable, unableOrBusy } from "../../core/able.ts";
import { helperName, helperRefusal } from "../../core/kits.ts";
import { cannotPay, joined, rollResult } from "../../core/results.ts";
import type { Gear } from "../../engine/creature.ts";
import type { Actions, Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { gearAt, inNotches, type Durability } from "./state.ts";
import { repairsOwed, stateName, statusOf } from "./wear.ts";

/** The tools that add their proficiency to a repair check. */
const TOOLS = ["smith", "leatherworker", "woodcarver", "tinker"];

/** An item that notches have destroyed is beyond repair. */
export const canMend = (view: View<Durability>, gear: Gear | undefined): gear is Gear =>
  !!gear && repairsOwed(view, gear) > 0 && !(inNotches(view) && statusOf(view, gear).broken);

/** Takes away one level of wear, or one notch. */
export function mend(ctx: Context<Durability>, gear: Gear, detail: Text): void {
  const stored = ctx.gearState(gear);
  stored[inNotches(ctx) ? "notches" : "marks"].pop();
  stored.progress = null;
  ctx.note(t("durability.repaired", { item: gear.name, state: stateName(ctx, gear) }), { detail, tone: "good" });
}

const shareOfPrice = (gear: Gear, percent: number) => Math.ceil((gear.price * percent) / 100);

const smithCost = (view: View<Durability>, gear: Gear) => shareOfPrice(gear, view.options.smithPercent);

/** Parts are bought once for each repair, with its first check. */
const partsCost = (view: View<Durability>, gear: Gear) =>
  view.gearState(gear).progress === null ? shareOfPrice(gear, view.options.partsPercent) : 0;

export const repairActions: Actions<Durability> = {
  smithRepair: rowAction({
    icon: "coins",
    access: "owner",
    row: gearAt,
    offered: canMend,
    label: (view, gear) => ({ cost: money(smithCost(view, gear)) }),
    refusal: (view, { row: gear }) => unable(view) ?? cannotPay(view, smithCost(view, gear)),
    run(ctx, { row: gear }) {
      const cost = smithCost(ctx, gear);
      ctx.creature.vitals.copper -= cost;
      mend(ctx, gear, t("durability.bySmith", { cost: money(cost) }));
    },
  }),
  selfRepair: rowAction({
    icon: "hammer",
    access: "owner",
    row: gearAt,
    offered: canMend,
    label: (view, gear) => ({ cost: money(partsCost(view, gear)), dc: view.options.repairDc }),
    refusal: (view, { row: gear }) =>
      view.state.worked
        ? t("durability.worked", { name: view.creature.name })
        : (unableOrBusy(view) ?? cannotPay(view, partsCost(view, gear))),
    check({ creature, options }) {
      const tool = TOOLS.find((each) => creature.proficiencies.includes(each));
      return { type: "check", ability: "int", dc: options.repairDc, ...(tool && { tool }) };
    },
    run(ctx, { row: gear }, { total }) {
      const { repairDc, repairSuccesses } = ctx.options;
      const cost = partsCost(ctx, gear);
      const done = (ctx.gearState(gear).progress ?? 0) + Number(total >= repairDc);
      ctx.creature.vitals.copper -= cost;
      ctx.state.worked = true;
      ctx.gearState(gear).progress = done;
      const result = rollResult(t("roll.repair"), total, repairDc);
      const detail = cost ? joined(result, t("durability.parts", { cost: money(cost) })) : result;
      if (done >= repairSuccesses) mend(ctx, gear, detail);
      else ctx.note(t("durability.progress", { item: gear.name, done, needed: repairSuccesses }), { detail });
    },
  }),
  mending: rowAction({
    icon: "wand-sparkles",
    access: "helper",
    row: gearAt,
    offered: (view, gear) => canMend(view, gear) && statusOf(view, gear).notches === 1,
    refusal: (_, use) =>
      use.helper.spells.includes("mending") ? helperRefusal(use) : t("durability.noMending", { name: use.helper.name }),
    run: (ctx, use) => mend(ctx, use.row, t("durability.byMending", { name: helperName(ctx, use) })),
  }),
  repair: rowAction({
    icon: "arrow-up",
    access: "gm",
    row: gearAt,
    offered: canMend,
    run: (ctx, { row: gear }) => mend(ctx, gear, t("card.byGm")),
  }),
};
