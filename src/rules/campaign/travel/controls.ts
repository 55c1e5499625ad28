import { ATE, countRations, eatRation, rationOf } from "../../core/food.ts";
import { hear } from "../../engine/rule.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { prompts, setOut } from "./march.ts";
import { ARRIVE, SET_OUT, type Arrival } from "./messages.ts";
import { dayOf, type Travel } from "./state.ts";

function provision(ctx: Context<Travel>, { found, shares, meal, giver }: Arrival): void {
  const pack = ctx.creature.gear.find(({ kind }) => kind === "food");
  if (found && pack) {
    pack.quantity += found;
    const detail = t("starvation.rations", { count: countRations(ctx) });
    ctx.note(t("travel.found", { count: found }), { detail, tone: "good" });
  }
  const ration = meal === "own" && rationOf(ctx);
  if (ration) ctx.note(t("travel.eats"), { detail: eatRation(ration) });
  else if (meal === "given")
    ctx.note(t("travel.eats"), { detail: t("travel.givenBy", { name: giver || t("card.someone") }) });
  else if (meal !== "needless") ctx.note(t("travel.noFood"), { tone: "warning" });
  if (ration || meal === "given") {
    ctx.state.ate = true;
    ctx.tell(ctx.creature.uuid, ATE, {});
  }
  const given = Array.from({ length: Math.min(shares, countRations(ctx)) }, () => eatRation(rationOf(ctx)!));
  if (given.length) ctx.note(t("travel.shares", { count: given.length }), { detail: given.at(-1) });
}

function arrive(ctx: Context<Travel>, arrival: Arrival): void {
  const { stage, hours, until, walked = hours, poorCamp, lines } = arrival;
  if (ctx.state.arrived === stage) return;
  const day = dayOf(ctx);
  const today = { hours: day.hours + walked, legs: day.legs + Math.sign(hours), ate: day.ate };
  Object.assign(ctx.state, today, { arrived: stage, until, poorCamp });
  for (const { text, ...extras } of lines) ctx.note(text, extras);
  if (hours && ctx.state.carried) ctx.note(t("travel.carried"), { tone: "warning" });
  else if (hours) ctx.note(t("travel.today", { count: today.hours }));
  else ctx.note(t(poorCamp ? "travel.poorCamp" : "travel.goodCamp"), poorCamp ? { tone: "warning" } : {});
  provision(ctx, arrival);
}

export const controls: Controls<Travel> = {
  hears: [hear(SET_OUT, setOut), hear(ARRIVE, arrive)],
  prompts,
  holdsClock: ({ creature }) => t("error.onTheRoad", { name: creature.name }),
  panels(view) {
    const [{ hours }, { poorCamp }] = [dayOf(view), view.state];
    const rows = poorCamp ? [{ name: t("travel.poorCamp"), icon: "campground", tone: "warning" } as const] : [];
    const summary = t("travel.today", { count: hours });
    return hours || poorCamp ? [{ title: t("rule.travel.name"), summary, rows }] : [];
  },
};
