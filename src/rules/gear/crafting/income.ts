/** Making a living by a Craft during downtime. */

import { isAble, unable } from "../../core/able.ts";
import { knowsCraft, learnedLevel, toolFor, tradeName } from "../../core/trades.ts";
import { flag, oneOf } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { withInputs, type Actions, type Context, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { GOLD, money } from "../../engine/units.ts";
import { craftCheck } from "./checks.ts";
import { craftChoices } from "./starting.ts";
import type { Crafting } from "./state.ts";

/** The lifestyles that a Craft can support, with what each costs a day. */
const MODEST = { id: "modest", cost: GOLD };
const COMFORTABLE = { id: "comfortable", cost: 2 * GOLD };
const WEALTHY = { id: "wealthy", cost: 4 * GOLD };

/** The day of rest in each cycle of three, counted from 0. */
const DAY_OFF = 2;

/** Expertise and a shop of one's own each raise the lifestyle by one step. */
function lifestyleOf(view: View<Crafting>) {
  const { job, ownShop } = view.state;
  const level = Math.max(learnedLevel(view, job), byId(view.read("traits"), `tool:${toolFor(view, job)}`)?.level ?? 0);
  const isExpert = level >= 2;
  if (ownShop && isExpert) return WEALTHY;
  return ownShop || isExpert ? COMFORTABLE : MODEST;
}

export const livingOf = (view: View<Crafting>): Text =>
  t("crafting.living", {
    craft: tradeName(view.state.job),
    lifestyle: t(`crafting.lifestyle.${lifestyleOf(view).id}`),
  });

/** The job pays for its lifestyle in any case. Only a good check on a working day earns money besides. */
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

const knownCrafts = (view: View) => craftChoices(view).filter(({ id }) => knowsCraft(view, id));

export const jobActions: Actions<Crafting> = {
  takeJob: withInputs({
    icon: "shop",
    access: "owner",
    previews: true,
    offered: (view) => !view.state.job && knownCrafts(view).length > 0,
    inputs: (view) => ({ craft: oneOf(knownCrafts(view)), craftOwnShop: flag(false) }),
    refusal: unable,
    run(ctx, { inputs }) {
      Object.assign(ctx.state, { job: inputs.craft, ownShop: inputs.craftOwnShop, shift: 0 });
      ctx.note(livingOf(ctx), { detail: t("crafting.inDowntime") });
    },
  }),
  quitJob: {
    icon: "door-open",
    access: "owner",
    targeted: true,
    offered: ({ state }, id) => id === "job" && !!state.job,
    run: (ctx) => void (ctx.state.job = ""),
  },
};
