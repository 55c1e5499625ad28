/** Takes a patient or a carer through the days of Pass Days, one at a time, until it is free for other work. */

import * as v from "valibot";
import { joined } from "../../../core/results.ts";
import type { Events } from "../../../engine/events.ts";
import { unique } from "../../../engine/lists.ts";
import type { Context } from "../../../engine/rule.ts";
import { t, type Text } from "../../../engine/text.ts";
import { DAY, GOLD, money } from "../../../engine/units.ts";
import { hasten, isMending } from "../../injuries/recovery.ts";
import { injuriesOf, type Convalescence } from "../state.ts";
import { ArrangementSchema } from "./nursing.ts";
import { needsCare, paceOf } from "./regimes.ts";
import type { Regime, Stay } from "./state.ts";

const NOTHING_YET = { days: 0, checks: 0, passed: 0, paid: 0, spent: 0 };

/** Puts a patient to bed, or sets a carer to work. */
export function beginStay(ctx: Context<Convalescence>, { arranged }: Events["passDays"]): void {
  const { state } = ctx;
  const part = v.is(ArrangementSchema, arranged) ? arranged : undefined;
  if (part?.role === "carer") {
    state.tending = part.days;
    ctx.note(t("regime.tends", { patients: part.patients, count: part.days }));
  }
  if (state.regime === "active") return;
  if (!needsCare(ctx)) return injuriesOf(ctx).length ? ctx.note(t("regime.needless")) : undefined;
  const { carer = "", carerName = "", kits = [] } = part?.role === "patient" ? part : {};
  const stay: Stay = { id: "stay", regime: state.regime, ...NOTHING_YET, carer, carerName, kits };
  state.stays = [stay];
  if (stay.regime === "hospice" && !ctx.options.helpAtHand) fallBack(ctx, stay, t("regime.hospiceGone"));
  if (stay.regime === "nursed" && !carer)
    fallBack(ctx, stay, part?.role === "unattended" ? part.reason : t("regime.carerGone"));
}

/** Lives one day as a patient or a carer. Returns false, and ends the stay, if the creature is no longer either. */
export function spendDay(ctx: Context<Convalescence>): boolean {
  const { state } = ctx;
  const [stay] = state.stays;
  if (!stay && state.tending) {
    state.tending--;
    return true;
  }
  if (!stay || !needsCare(ctx)) {
    endStay(ctx);
    return false;
  }
  if (stay.regime === "hospice") payHospice(ctx, stay);
  if (stay.regime === "nursed") useKit(ctx, stay);
  const pace = paceOf(ctx, stay.regime === "nursed" ? nurse(ctx, stay) : stay.regime);
  for (const injury of injuriesOf(ctx)) hasten(injury, (pace - 1) * DAY);
  stay.days++;
  return true;
}

export function endStay(ctx: Context<Convalescence>): void {
  const { state } = ctx;
  for (const stay of state.stays.splice(0)) report(ctx, stay);
  state.tending = null;
  if (state.kitDays && !needsCare(ctx)) state.kitDays = 0;
}

/** The rest of the stay is plain bed rest. */
function fallBack(ctx: Context<Convalescence>, stay: Stay, reason: Text): void {
  report(ctx, stay);
  ctx.note(t("regime.fallsBack", { reason }), { tone: "warning" });
  Object.assign(stay, { ...NOTHING_YET, regime: "bed-rest" });
}

function payHospice(ctx: Context<Convalescence>, stay: Stay): void {
  const { vitals } = ctx.creature;
  const fee = ctx.options.hospiceFee * GOLD;
  if (vitals.copper < fee) return fallBack(ctx, stay, t("regime.noGold", { fee: money(fee) }));
  vitals.copper -= fee;
  stay.paid += fee;
}

/** A kit use lasts a week of nursing, over however many stretches of days that is spread. */
function useKit(ctx: Context<Convalescence>, stay: Stay): void {
  const { state } = ctx;
  if (!state.kitDays) {
    const kit = stay.kits[stay.spent];
    if (!kit) return fallBack(ctx, stay, t("regime.noKit", { name: stay.carerName }));
    const spend = (uses: number) => ({ type: "spendUses", gear: kit.gear, uses }) as const;
    if (kit.gear) ctx.send(stay.carer, spend(1), spend(-1));
    stay.spent++;
    state.kitDays = ctx.options.nursingKitDays;
  }
  state.kitDays--;
}

/** Makes the carer's check, if there is any Recovery to speed. Returns the regime that the day counts as. */
function nurse(ctx: Context<Convalescence>, stay: Stay): Regime {
  if (!injuriesOf(ctx).some(isMending)) return "bed-rest";
  const dc = ctx.options.nursingDc;
  stay.checks++;
  if (ctx.consult("roll", { type: "check", ability: "wis", skill: "med", dc, by: stay.carer }).total < dc)
    return "bed-rest";
  stay.passed++;
  return "nursed";
}

/** Notes the days that were spent under the stay's present regime, with what they cost. */
function report(ctx: Context<Convalescence>, stay: Stay): void {
  const { regime, days: count, checks, passed, carerName: name } = stay;
  if (!count) return;
  if (regime === "hospice") return ctx.note(t("regime.hospiceDays", { count, fee: money(stay.paid) }));
  if (regime !== "nursed") return ctx.note(t("regime.bedDays", { count }));
  const used = stay.kits.slice(0, stay.spent).filter(({ gear }) => gear);
  const nursed = t("regime.nursedDays", { count, name });
  const kits = t("regime.kitUses", { count: used.length, kits: unique(used.map((kit) => kit.name)) });
  const detail = checks ? t("regime.checks", { passed, count: checks, dc: ctx.options.nursingDc }) : undefined;
  ctx.note(used.length ? joined(nursed, kits) : nursed, { detail });
}
