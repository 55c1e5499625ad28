/** A living from a Craft. */

import { isAble, unable } from "../../core/able.ts";
import { knowsCraft, learnedLevel, toolFor, tradeName } from "../../core/trades.ts";
import { flag, oneOf } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { Action, Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { GOLD, money } from "../../engine/units.ts";
import { craftCheck } from "./checks.ts";
import { craftsOn } from "./starting.ts";
import type { Crafting } from "./state.ts";

/** With what each costs a day. */
const LIFESTYLES = [
  { id: "modest", cost: GOLD },
  { id: "comfortable", cost: 2 * GOLD },
  { id: "wealthy", cost: 4 * GOLD },
];

const DAY_OFF = 2;

function lifestyleOf(view: View<Crafting>) {
  const { job, ownShop } = view.state;
  const level = Math.max(learnedLevel(view, job), byId(view.read("traits"), `tool:${toolFor(view, job)}`)?.level ?? 0);
  return LIFESTYLES[Number(ownShop) + Number(level >= 2)]!;
}

export const livingOf = (view: View<Crafting>): Text =>
  t("crafting.living", {
    craft: tradeName(view.state.job),
    lifestyle: t(`crafting.lifestyle.${lifestyleOf(view).id}`),
  });

export function earn(ctx: Context<Crafting>, days: number): void {
  const { state, options } = ctx;
  if (!state.job || !isAble(ctx) || !knowsCraft(ctx, state.job)) return;
  const [{ cost }, dc] = [lifestyleOf(ctx), options.incomeDc];
  const check = craftCheck(ctx, state.job, dc);
  let [count, earned] = [0, 0];
  for (let day = 0; day < days; day++, state.shift = (state.shift + 1) % (DAY_OFF + 1)) {
    if (state.shift === DAY_OFF) continue;
    const { total, natural } = ctx.consult("roll", check);
    earned += natural === 20 || total >= dc + 10 ? cost : total >= dc + 5 ? cost / 2 : 0;
    count++;
  }
  ctx.creature.vitals.copper += earned;
  const text = earned ? t("crafting.earned", { living: livingOf(ctx), gold: money(earned) }) : livingOf(ctx);
  ctx.note(text, { detail: t("crafting.shifts", { count, dc }), tone: earned ? "good" : "plain" });
}

const trades = (view: View) => craftsOn(view).filter(({ id }) => knowsCraft(view, id));

export const jobs: Record<string, Action<Crafting>> = {
  takeJob: {
    icon: "shop",
    access: "owner",
    previews: true,
    offered: (view) => !view.state.job && trades(view).length > 0,
    inputs: (view) => ({ craft: oneOf(trades(view)), craftOwnShop: flag(false) }),
    refusal: unable,
    run(ctx, { inputs }) {
      Object.assign(ctx.state, { job: inputs.craft, ownShop: inputs.craftOwnShop, shift: 0 });
      ctx.note(livingOf(ctx), { detail: t("crafting.inDowntime") });
    },
  },
  quitJob: {
    icon: "door-open",
    access: "owner",
    targeted: true,
    offered: ({ state }, id) => id === "job" && !!state.job,
    run: (ctx) => void (ctx.state.job = ""),
  },
};
