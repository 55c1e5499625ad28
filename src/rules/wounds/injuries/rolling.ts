/** The injury roll, and the choice of spending Inspiration to reroll it or to take the next milder row. */

import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { woundThreshold } from "../../core/numbers.ts";
import { isAtRisk } from "../../core/profile.ts";
import { damageInRound } from "../../core/tally.ts";
import { attackTotal, type Events, type Hit } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { Refusal, signed, t } from "../../engine/text.ts";
import { draw, milderThan, rowOf, tableOf, take } from "./drawing.ts";
import { land, landOrHold } from "./landing.ts";
import { injuryModifier } from "./modifier.ts";
import type { Injuries, Risk } from "./state.ts";
import { suits } from "./suiting.ts";
import {
  BODY_TABLES,
  D20,
  formulaOf,
  resultOf,
  rowAt,
  scaledModifier,
  standing,
  tableFor,
  type TableId,
} from "./table.ts";
import { severityName } from "./words.ts";

/** What the option `overkill` takes off the roll for each full Wound Threshold in the hit. */
const OVERKILL = 2;

const newRisk = (ctx: Context<Injuries>, table: TableId): Risk => ({
  id: ctx.id(),
  table,
  damage: 0,
  roll: 0,
  held: null,
  row: "",
  attack: "",
  blow: 0,
});

/** With `once`, the event is passed over if the same attack has already caused a risk. */
export function askInjuryRoll(ctx: Context<Injuries>, event: Events["riskInjury"]): void {
  const { cause, hit, once, damageType } = event;
  if (!isAtRisk(ctx) || (once && !ctx.options.everyCause && byId(ctx.state.risked, hit?.attack))) return;
  const damage = Math.max(hit?.amount ?? event.damage ?? 0, hit?.turn ? damageInRound(ctx, hit.turn) : 0);
  const table = tableFor(damageType);
  const { formula = D20, worst } = ctx.consult("table", table).scale ?? {};
  const [risk, by] = [newRisk(ctx, table), hit?.source ?? event.by];
  risk.damage = damage;
  risk.attack = hit?.attack ?? "";
  risk.blow = hit ? attackTotal(hit) : (event.blow ?? event.damage ?? 0);
  if (damageType) risk.type = damageType;
  if (by) risk.by = by;
  if (formula !== D20) risk.dice = formula;
  ctx.state.risks.push(risk);
  ctx.note(t("injuries.risk"), { detail: cause });
  const text = worst ? t(`injuries.askScaled.${worst}`, { formula }) : t("injuries.ask");
  ctx.ask("injury", { ref: risk.id, text, roll: { type: "dice", formula } });
}

/** More damage from the same attack, such as a smite, counts toward overkill and maiming until the roll is made. */
export function addToBlow(ctx: Context<Injuries>, hit: Hit): void {
  if (!ctx.options.overkill && !ctx.isOn("maiming")) return;
  for (const risk of ctx.state.risks) if (risk.attack === hit.attack && !risk.roll) risk.blow = attackTotal(hit);
}

export function answerInjuryRoll(ctx: Context<Injuries>, { ref, total }: Answer): void {
  const risk = byId(ctx.state.risks, ref);
  if (!risk) return;
  // The GM may have chosen a table with other dice since the roll was asked for.
  const isCurrent = (risk.dice ?? D20) === formulaOf(ctx.consult("table", risk.table));
  addModifier(ctx, risk, isCurrent ? total : undefined);
  offerInspiration(ctx, risk);
}

/**
 * Sets the risk's result to what the table's dice gave, plus the Injury Modifier and the world's options. Without
 * `rolled`, it rolls them.
 */
function addModifier(ctx: Context<Injuries>, risk: Risk, rolled?: number): void {
  const table = ctx.consult("table", risk.table);
  const formula = formulaOf(table);
  const own = injuryModifier(ctx).value;
  const die = rolled ?? ctx.roll(formula);
  const { injuryRollBonus, overkill } = ctx.options;
  const thresholds = overkill ? Math.floor(risk.blow / Math.max(1, woundThreshold(ctx).value)) : 0;
  const modifier = scaledModifier(table, own);
  const bonus = scaledModifier(table, injuryRollBonus);
  const heavy = scaledModifier(table, -OVERKILL * thresholds);
  const { least = 1, most = Infinity } = table.scale ?? {};
  const total = Math.min(most, Math.max(least, die + modifier + bonus + heavy));
  const args = { die, modifier: signed(modifier), table: table.name };
  const terms = [
    ...(bonus ? [t("injuries.rollBonus", { value: signed(bonus) })] : []),
    ...(heavy ? [t("injuries.overkill", { value: signed(heavy), count: thresholds })] : []),
  ];
  const all = terms.length ? { ...args, terms } : args;
  const detail = table.scale
    ? t(terms.length ? "injuries.sumScaled" : "injuries.rolledScaled", { ...all, formula, own: signed(own) })
    : t(terms.length ? "injuries.sum" : "injuries.rolledDetail", all);
  ctx.note(t("injuries.rolled", { total }), { detail });
  draw(ctx, risk, total, true);
}

/** Offers to spend Inspiration on the result. If there is none, or no milder row, the result stands. */
function offerInspiration(ctx: Context<Injuries>, risk: Risk): void {
  const rows = (hasInspiration(ctx) && milderThan(ctx, risk)?.rows) || [];
  const [table, [milder], count] = [tableOf(ctx, risk), rows, rows.length];
  if (!milder) return landOrHold(ctx, risk);
  const text = t("injuries.offer", {
    name: rowOf(table, risk).name,
    severity: severityName(standing(table, risk.roll)),
    milder: count > 1 ? t("injuries.oneOf", { count }) : milder.name,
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
  const milder = milderThan(ctx, risk);
  if (milder) take(ctx, risk, milder);
}

/**
 * Gives an injury at once, with no prompt. A `result` of 0 is rolled. `named` takes the result's place: it is the id of
 * a row of this table, or the UUID of a row of any roll table that the GM has dropped on the sheet. A named
 * row is given whether or not it suits the creature's body.
 */
export function inflict(ctx: Context<Injuries>, id: TableId, result: number, named?: string): void {
  const isUuid = !!named?.includes(".");
  const table = ctx.consult("table", named && isUuid ? { row: named } : id);
  const risk = newRisk(ctx, id);
  // The table of a dropped row holds only that row.
  const row = isUuid ? rowAt(table, 0) : byId(table.rows, named);
  if (row) return land(ctx, { ...risk, roll: resultOf(table, row), row: row.id }, table);
  if (named) throw new Refusal(t("ownTable.missingRow"));
  if (BODY_TABLES.some((each) => each === id) && !table.rows.some(({ effects }) => suits(ctx, effects))) {
    throw new Refusal(t("fitting.noRow", { table: table.name, name: ctx.creature.name }));
  }
  if (result) draw(ctx, risk, result, false);
  else addModifier(ctx, risk);
  land(ctx, risk, tableOf(ctx, risk));
}
