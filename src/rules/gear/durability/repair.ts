import { unable, unableOrBusy } from "../../core/able.ts";
import { helperName, helperRefusal } from "../../core/kits.ts";
import { cannotPay, joined, rollResult } from "../../core/results.ts";
import type { Gear } from "../../engine/creature.ts";
import type { Action, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { gearAt, statusOf, type Durability } from "./wear.ts";
import { canMend, mend } from "./wearing.ts";

const CRAFTS = ["smith", "leatherworker", "woodcarver", "tinker"];

const isMendable = (view: View<Durability>, id?: string) => canMend(view, gearAt(view, id));

const share = (gear: Gear, percent: number) => Math.ceil((gear.price * percent) / 100);
const smithCost = (view: View<Durability>, id?: string) => share(gearAt(view, id)!, view.options.smithPercent);

function partsCost(view: View<Durability>, id?: string): number {
  const gear = gearAt(view, id)!;
  return view.gearState(gear).progress === null ? share(gear, view.options.partsPercent) : 0;
}

export const repairs: Record<string, Action<Durability>> = {
  smithRepair: {
    icon: "coins",
    access: "owner",
    targeted: true,
    offered: isMendable,
    label: (view, id) => ({ cost: money(smithCost(view, id)) }),
    refusal: (view, { target }) => unable(view) ?? cannotPay(view, smithCost(view, target)),
    run(ctx, { target }) {
      const cost = smithCost(ctx, target);
      ctx.creature.vitals.copper -= cost;
      mend(ctx, gearAt(ctx, target)!, t("durability.bySmith", { cost: money(cost) }));
    },
  },
  selfRepair: {
    icon: "hammer",
    access: "owner",
    targeted: true,
    offered: isMendable,
    label: (view, id) => ({ cost: money(partsCost(view, id)), dc: view.options.repairDc }),
    refusal: (view, { target }) =>
      view.state.worked
        ? t("durability.worked", { name: view.creature.name })
        : (unableOrBusy(view) ?? cannotPay(view, partsCost(view, target))),
    check({ creature, options }) {
      const tool = CRAFTS.find((craft) => creature.proficiencies.includes(craft));
      return { type: "check", ability: "int", dc: options.repairDc, ...(tool && { tool }) };
    },
    run(ctx, { target }, { total }) {
      const { repairDc, repairSuccesses } = ctx.options;
      const gear = gearAt(ctx, target)!;
      const cost = partsCost(ctx, target);
      const done = (ctx.gearState(gear).progress ?? 0) + Number(total >= repairDc);
      ctx.creature.vitals.copper -= cost;
      ctx.state.worked = true;
      ctx.gearState(gear).progress = done;
      const result = rollResult(t("roll.repair"), total, repairDc);
      const detail = cost ? joined(result, t("durability.parts", { cost: money(cost) })) : result;
      if (done >= repairSuccesses) mend(ctx, gear, detail);
      else ctx.note(t("durability.progress", { item: gear.name, done, needed: repairSuccesses }), { detail });
    },
  },
  mending: {
    icon: "wand-sparkles",
    access: "helper",
    targeted: true,
    offered: (view, id) => isMendable(view, id) && statusOf(view, gearAt(view, id)!).notches === 1,
    refusal: (_, use) =>
      use.helper!.spells.includes("mending")
        ? helperRefusal(use)
        : t("durability.noMending", { name: use.helper!.name }),
    run: (ctx, use) => mend(ctx, gearAt(ctx, use.target)!, t("durability.byMending", { name: helperName(ctx, use) })),
  },
  repair: {
    icon: "arrow-up",
    access: "gm",
    targeted: true,
    offered: isMendable,
    run: (ctx, { target }) => mend(ctx, gearAt(ctx, target)!, t("card.byGm")),
  },
};
