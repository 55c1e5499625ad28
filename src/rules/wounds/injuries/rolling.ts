/** The injury roll, and the choice of spending Inspiration to reroll it or to take the next milder row. */

import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { isAtRisk } from "../../core/profile.ts";
import { damageInRound } from "../../core/tally.ts";
import type { Events } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import { land, landOrHold } from "./landing.ts";
import { injuryModifier } from "./modifier.ts";
import type { Injuries, Risk } from "./state.ts";
import {
  D20,
  formulaOf,
  milderRow,
  resultOf,
  rowAt,
  scaledModifier,
  standing,
  tableFor,
  type TableId,
} from "./table.ts";
import { severityName } from "./words.ts";

/** With `once`, the event is passed over if the same attack has already caused a risk. */
export function askInjuryRoll(ctx: Context<Injuries>, event: Events["riskInjury"]): void {
  const { cause, hit, once, damageType } = event;
  if (!isAtRisk(ctx) || (once && !ctx.options.everyCause && byId(ctx.state.risked, hit?.attack))) return;
  const damage = Math.max(hit?.amount ?? event.damage ?? 0, hit?.turn ? damageInRound(ctx, hit.turn) : 0);
  const table = tableFor(damageType);
  const { formula = D20, worst } = ctx.consult("table", table).scale ?? {};
  const risk = { id: ctx.id(), table, damage, roll: 0, held: null, ...(formula !== D20 && { dice: formula }) };
  ctx.state.risks.push(risk);
  ctx.note(t("injuries.risk"), { detail: cause });
  const text = worst ? t(`injuries.askScaled.${worst}`, { formula }) : t("injuries.ask");
  ctx.ask("injury", { ref: risk.id, text, roll: { type: "dice", formula } });
}

export function answerInjuryRoll(ctx: Context<Injuries>, { ref, total }: Answer): void {
  const risk = byId(ctx.state.risks, ref);
  if (!risk) return;
  // The GM may have chosen a table with other dice since the roll was asked for.
  const isCurrent = (risk.dice ?? D20) === formulaOf(ctx.consult("table", risk.table));
  addModifier(ctx, risk, isCurrent ? total : undefined);
  offerInspiration(ctx, risk);
}

/** Sets the risk's result to what the table's dice gave plus the Injury Modifier. Without `rolled`, it rolls them. */
function addModifier(ctx: Context<Injuries>, risk: Risk, rolled?: number): void {
  const table = ctx.consult("table", risk.table);
  const formula = formulaOf(table);
  const own = injuryModifier(ctx).value;
  const die = rolled ?? ctx.roll(formula);
  const modifier = scaledModifier(table, own);
  const { least = 1, most = Infinity } = table.scale ?? {};
  risk.roll = Math.min(most, Math.max(least, die + modifier));
  const args = { die, modifier: signed(modifier), table: table.name };
  const detail = table.scale
    ? t("injuries.rolledScaled", { ...args, formula, own: signed(own) })
    : t("injuries.rolledDetail", args);
  ctx.note(t("injuries.rolled", { total: risk.roll }), { detail });
}

/** Offers to spend Inspiration on the result. If there is none, or no milder row, the result stands. */
function offerInspiration(ctx: Context<Injuries>, risk: Risk): void {
  const table = ctx.consult("table", risk.table);
  const milder = milderRow(table, risk.roll);
  if (!milder || !hasInspiration(ctx)) return landOrHold(ctx, risk);
  const text = t("injuries.offer", {
    name: rowAt(table, risk.roll).name,
    severity: severityName(standing(table, risk.roll)),
    milder: milder.name,
    points: inspirationOnOffer(ctx),
  });
  ctx.ask("injury-choice", { ref: risk.id, text, choices: ["accept", "reroll", "milder"] });
}

export function answerOffer(ctx: Context<Injuries>, { ref, choice }: Answer): void {
  const risk = byId(ctx.state.risks, ref);
  if (!risk) return;
  if (choice === "accept" || !spendInspiration(ctx)) return landOrHold(ctx, risk);
  if (choice === "reroll") addModifier(ctx, risk);
  else takeMilderRow(ctx, risk);
  offerInspiration(ctx, risk);
}

function takeMilderRow(ctx: Context<Injuries>, risk: Risk): void {
  const table = ctx.consult("table", risk.table);
  const milder = milderRow(table, risk.roll);
  if (milder) risk.roll = resultOf(table, milder);
}

/**
 * Gives an injury at once, with no prompt. A `result` of 0 is rolled. `dropped` is the UUID of a row of any roll table
 * that the GM has dropped on the sheet, and takes the result's place.
 */
export function inflict(ctx: Context<Injuries>, id: TableId, result: number, dropped?: string): void {
  const table = ctx.consult("table", dropped ? { row: dropped } : id);
  const risk = { id: ctx.id(), table: id, damage: 0, roll: result, held: null };
  // The table of a dropped row holds only that row, so any result finds it.
  if (dropped) risk.roll = resultOf(table, rowAt(table, 0));
  else if (!result) addModifier(ctx, risk);
  land(ctx, risk, table);
}
