/** The rolls that one traveller makes on a leg: its activity, and the saves of a forced march. */

import { isAble } from "../../core/able.ts";
import { askToPushOn, pushesOn, withdrawPushOn } from "../../core/effort.ts";
import { exhaust } from "../../core/exhaust.ts";
import { conSaveResult, hardshipSave, joined, rollResult } from "../../core/results.ts";
import type { Context, Prompts } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { checkOf } from "./leg.ts";
import type { Departure } from "./messages.ts";
import { blazeOf, FULL_DAY } from "./route.ts";
import { dayOf, type Travel } from "./state.ts";

const MARCH_DC = 10;
const SLOW_BONUS = 5;

/** The hour of the day whose save has this DC, which rises by 1 each hour. */
const hourOf = (dc: number) => FULL_DAY + dc - MARCH_DC;

/** The hours of the leg that are left, counting the one whose save has this DC. */
const hoursFrom = ({ state }: Context<Travel>, dc: number) => state.lastDc - dc + 1;

function askMarchSave(ctx: Context<Travel>): void {
  const { pace, nextDc: dc } = ctx.state;
  const roll = hardshipSave(ctx, "con", dc);
  if (roll.type !== "save") return;
  if (pace === "slow") roll.bonus = (roll.bonus ?? 0) + SLOW_BONUS;
  if (pace === "fast") roll.disadvantage = true;
  ctx.ask("forced-march", { ref: "", text: t(`travel.askMarch.${pace}`, { dc, hour: hourOf(dc) }), roll });
}

/** One hour's save leads to the next, so that a long march has only one open at a time. */
function march(ctx: Context<Travel>, dc: number): void {
  const { state } = ctx;
  state.nextDc = dc;
  if (dc > state.lastDc) return;
  if (!isAble(ctx)) state.carried = hoursFrom(ctx, dc);
  else if (!askToPushOn(ctx, "march-on")) askMarchSave(ctx);
}

function askBlaze(ctx: Context<Travel>): void {
  const { pace, blazeDc } = ctx.state;
  ctx.ask("travel-check", { ref: "", ...checkOf(ctx, "trailblaze", "ath", blazeDc, pace === "slow", pace === "fast") });
}

/** Starts a traveller on a stage, and asks for its rolls. A stage that it has already begun changes nothing. */
export function setOut(ctx: Context<Travel>, { stage, hours, pace, activity, check }: Departure): void {
  const { state } = ctx;
  if (state.stage === stage) return;
  const overtime = dayOf(ctx).hours - FULL_DAY;
  for (const kind of ["travel-check", "forced-march"] as const) ctx.withdraw(kind, "");
  for (const kind of ["march-on", "blaze-on"] as const) withdrawPushOn(ctx, kind);
  const [nextDc, lastDc] = [MARCH_DC + Math.max(0, overtime) + 1, MARCH_DC + overtime + hours];
  Object.assign(state, { stage, pace, activity, total: null, nextDc, lastDc, carried: 0, rested: 0, blazeDc: 0 });
  if (!isAble(ctx)) state.carried = hours;
  else if (activity === "trailblaze" && check?.roll.type === "check") {
    // Trailblazing can exhaust, and so it is settled before the march asks how tired the traveller is.
    state.blazeDc = check.roll.dc;
    if (!askToPushOn(ctx, "blaze-on")) askBlaze(ctx);
  } else {
    if (check) ctx.ask("travel-check", { ref: "", ...check });
    march(ctx, nextDc);
  }
}

export const marchPrompts: Prompts<Travel> = {
  "travel-check"(ctx, answer) {
    const { total, dc } = answer;
    const { activity, blazeDc, nextDc } = ctx.state;
    Object.assign(ctx.state, { total, secret: !!answer.seenBy });
    if (activity !== "trailblaze") return ctx.note(t(`travel.did.${activity}`, { total }));
    const [blaze, detail] = [blazeOf(total, dc), rollResult(t("skill.ath"), total, dc)];
    ctx.note(t(`travel.blaze.${blaze}`), { detail, tone: total >= dc ? "good" : "plain" });
    if (blaze === "strained") exhaust(ctx, 1, t("travel.choice.activity.trailblaze"), true);
    if (blazeDc) march(ctx, nextDc);
  },
  "blaze-on"(ctx, answer) {
    if (pushesOn(ctx, answer, t("travel.tooTiredToBlaze"))) askBlaze(ctx);
    else march(ctx, ctx.state.nextDc);
  },
  "march-on"(ctx, answer) {
    const { nextDc } = ctx.state;
    if (pushesOn(ctx, answer, t("travel.stops", { hour: hourOf(nextDc) - 1 }))) askMarchSave(ctx);
    else ctx.state.rested = hoursFrom(ctx, nextDc);
  },
  "forced-march"(ctx, answer) {
    const detail = joined(t("travel.marchHour", { hour: hourOf(answer.dc) }), conSaveResult(answer));
    if (answer.passed) ctx.note(t("travel.marchesOn"), { detail, tone: "good" });
    else exhaust(ctx, 1, detail, true);
    march(ctx, answer.dc + 1);
  },
};
