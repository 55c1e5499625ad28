import { exhaust } from "../../core/exhaust.ts";
import { ATE, countRations, eatRation, rationOf } from "../../core/food.ts";
import { conSaveResult, hardshipSave, joined, rollResult } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import { hear } from "../../engine/messages.ts";
import type { RollRequest } from "../../engine/oracle.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { ARRIVE, SET_OUT, type Arrival, type Departure } from "./messages.ts";
import { blazeOf, FULL_DAY } from "./route.ts";
import { dayOf, type Travel } from "./state.ts";

const MARCH_DC = 10;
const SLOW_BONUS = 5;

/** One hour's save leads to the next, so that a long march has only one open at a time. */
function march(ctx: Context<Travel>, dc: number): void {
  const { pace, lastDc } = ctx.state;
  if (dc > lastDc || isDead(ctx.creature)) return;
  const roll = hardshipSave(ctx, "con", dc) as RollRequest & { type: "save" };
  if (pace === "slow") roll.bonus = (roll.bonus ?? 0) + SLOW_BONUS;
  if (pace === "fast") roll.disadvantage = true;
  ctx.ask("forced-march", { ref: "", text: t(`travel.askMarch.${pace}`, { dc, hour: hourOf(dc) }), roll });
}

const hourOf = (dc: number) => FULL_DAY + dc - MARCH_DC;

function setOut(ctx: Context<Travel>, { stage, hours, pace, activity, check }: Departure): void {
  if (ctx.state.stage === stage) return;
  const past = dayOf(ctx).hours - FULL_DAY;
  for (const kind of ["travel-check", "forced-march"]) ctx.withdraw(kind, "");
  Object.assign(ctx.state, { stage, pace, activity, total: null, lastDc: MARCH_DC + past + hours });
  if (check) ctx.ask("travel-check", { ref: "", ...check });
  march(ctx, MARCH_DC + Math.max(0, past) + 1);
}

function provision(ctx: Context<Travel>, { found, shares, meal, giver }: Arrival): void {
  const pack = ctx.creature.gear.find(({ kind }) => kind === "food");
  if (found && pack) {
    pack.quantity += found;
    const detail = t("starvation.rations", { count: countRations(ctx) });
    ctx.note(t("travel.found", { count: found }), { detail, tone: "good" });
  }
  const ration = meal === "own" && rationOf(ctx);
  if (ration) ctx.note(t("travel.eats"), { detail: eatRation(ration) });
  else if (meal === "given") ctx.note(t("travel.eats"), { detail: t("travel.givenBy", { name: giver }) });
  else if (meal !== "needless") ctx.note(t("travel.noFood"), { tone: "warning" });
  if (ration || meal === "given") {
    ctx.state.ate = true;
    ctx.tell(ctx.creature.uuid, ATE, {});
  }
  const given = Array.from({ length: Math.min(shares, countRations(ctx)) }, () => eatRation(rationOf(ctx)!));
  if (given.length) ctx.note(t("travel.shares", { count: given.length }), { detail: given.at(-1) });
}

function arrive(ctx: Context<Travel>, arrival: Arrival): void {
  const { stage, hours, until, poorCamp, lines } = arrival;
  if (ctx.state.arrived === stage) return;
  const day = dayOf(ctx);
  const today = { hours: day.hours + hours, legs: day.legs + Math.sign(hours), ate: day.ate };
  Object.assign(ctx.state, today, { arrived: stage, until, poorCamp });
  for (const { text, ...extras } of lines) ctx.note(text, extras);
  if (hours) ctx.note(t("travel.today", { count: today.hours }));
  else ctx.note(t(poorCamp ? "travel.poorCamp" : "travel.goodCamp"), poorCamp ? { tone: "warning" } : {});
  provision(ctx, arrival);
}

export const controls: Controls<Travel> = {
  hears: [hear(SET_OUT, setOut), hear(ARRIVE, arrive)],
  prompts: {
    "travel-check"(ctx, { total, dc }) {
      const { activity } = ctx.state;
      ctx.state.total = total;
      if (activity !== "trailblaze") return ctx.note(t(`travel.did.${activity}`, { total }));
      const [blaze, detail] = [blazeOf(total, dc), rollResult(t("skill.ath"), total, dc)];
      ctx.note(t(`travel.blaze.${blaze}`), { detail, tone: total >= dc ? "good" : "plain" });
      if (blaze === "strained") exhaust(ctx, 1, t("travel.choice.activity.trailblaze"), true);
    },
    "forced-march"(ctx, answer) {
      const detail = joined(t("travel.marchHour", { hour: hourOf(answer.dc) }), conSaveResult(answer));
      if (answer.passed) ctx.note(t("travel.marchesOn"), { detail, tone: "good" });
      else exhaust(ctx, 1, detail, true);
      march(ctx, answer.dc + 1);
    },
  },
  panels(view) {
    const [{ hours }, { poorCamp }] = [dayOf(view), view.state];
    const rows = poorCamp ? [{ name: t("travel.poorCamp"), icon: "campground", tone: "warning" } as const] : [];
    const summary = t("travel.today", { count: hours });
    return hours || poorCamp ? [{ title: t("rule.travel.name"), summary, rows }] : [];
  },
};
