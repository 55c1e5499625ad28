/**
 * Finds the row that a result gives one creature. That is the table's own row if it suits the creature's body, and
 * otherwise the nearest that does.
 */

import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { bodyOf } from "../body/plans.ts";
import { combine, type Effects } from "./effects.ts";
import type { Injuries, Risk } from "./state.ts";
import { suits } from "./suiting.ts";
import {
  milderRow,
  resultFor,
  resultOf,
  rollOfSeverity,
  rowAt,
  rowsAt,
  SEVERITIES,
  severityOf,
  standing,
  type InjuryRow,
  type InjuryTable,
  type TableId,
} from "./table.ts";

/** A result, and the rows that it is drawn from. `on` and `why` are set where the body has moved it. */
export interface Found {
  result: number;
  rows: InjuryRow[];
  on?: TableId | undefined;
  why?: Text | undefined;
}

/** A result on the scale of the built-in tables, moved to the severity that its row names. */
function rollAt(table: InjuryTable, { effects: { severity } }: InjuryRow, result: number): number {
  const roll = standing(table, result);
  return severity && severity !== SEVERITIES[severityOf(roll)] ? rollOfSeverity(severity) : roll;
}

/** The rows of this very result that suit the creature. */
function exact(view: View, table: InjuryTable, result: number): Found | undefined {
  const rows = rowsAt(table, result).filter(({ effects }) => suits(view, effects));
  return rows.length ? { result, rows } : undefined;
}

/** The nearest rows that suit the creature, of those whose severity is wanted. Of two as near, the milder is taken. */
function nearest(view: View, table: InjuryTable, result: number, isWanted = (_severity: number) => true) {
  const toMild = table.scale?.worst === "high" ? -1 : 1;
  const ranked = table.rows
    .map((row) => ({ row, at: Math.min(row.max, Math.max(row.min, result)) }))
    .filter(({ row, at }) => isWanted(severityOf(rollAt(table, row, at))) && suits(view, row.effects))
    .toSorted((a, b) => Math.abs(a.at - result) - Math.abs(b.at - result) || toMild * (b.at - a.at));
  const [first] = ranked;
  return first && { result: first.at, rows: ranked.filter(({ at }) => at === first.at).map(({ row }) => row) };
}

/** The rows of another table that are as severe as `roll`, which is on the scale of the built-in tables. */
function asSevereOn(ctx: Context<Injuries>, on: TableId, roll: number): Found | undefined {
  const table = ctx.consult("table", on);
  const found = nearest(ctx, table, resultFor(table, roll), (severity) => severity === severityOf(roll));
  return found && { ...found, on, why: t("fitting.elsewhere", { table: table.name }) };
}

/**
 * What a result gives in place of a row that does not suit. If the table has nothing as severe, the Shapeless or the
 * general table stands in, and failing that a milder row.
 */
function instead(ctx: Context<Injuries>, table: InjuryTable, result: number): Found | undefined {
  const roll = rollAt(table, rowAt(table, result), result);
  const near = (isWanted: (severity: number) => boolean) => {
    const found = nearest(ctx, table, result, isWanted);
    return found && { ...found, why: t("fitting.nearest") };
  };
  return (
    near((severity) => severity === severityOf(roll)) ??
    asSevereOn(ctx, bodyOf(ctx).plan === "shapeless" ? "shapeless" : "generic", roll) ??
    near((severity) => severity < severityOf(roll))
  );
}

const oneOf = (ctx: Context<Injuries>, table: InjuryTable, { rows, result }: Found): InjuryRow =>
  rows[rows.length > 1 ? ctx.roll(`1d${rows.length}`) - 1 : 0] ?? rowAt(table, result);

/** The table that a risk's result is on. */
export const tableOf = (ctx: Context<Injuries>, risk: Risk): InjuryTable =>
  ctx.consult("table", risk.from ?? risk.table);

/** The row that was drawn for a risk, unless the table has changed since. */
export function rowOf(table: InjuryTable, { roll, row }: Risk): InjuryRow {
  const first = rowAt(table, roll);
  const isAtRoll = ({ min, max }: InjuryRow) =>
    (min <= roll && roll <= max) || (min === first.min && max === first.max);
  return table.rows.find((each) => each.id === row && isAtRoll(each)) ?? first;
}

/** A risk's result on the scale of the built-in tables, moved to the severity that its row names. */
export const rollOf = (table: InjuryTable, risk: Risk): number => rollAt(table, rowOf(table, risk), risk.roll);

/** Makes one of these rows the risk's result, and says why if the body has moved it. */
export function take(ctx: Context<Injuries>, risk: Risk, found: Found): void {
  if (found.on && found.on !== risk.table) risk.from = found.on;
  else delete risk.from;
  risk.roll = found.result;
  risk.row = oneOf(ctx, tableOf(ctx, risk), found).id;
  if (found.why) ctx.note(found.why);
}

/** A scar harms nothing, so one on a leg counts too. */
const harmsMovement = ({ effects: { grades, site } }: InjuryRow) => !!grades.movement || site?.place === "leg";

/**
 * Sets a risk's result, on the table for its damage. If no row anywhere suits the creature, the table's own stands.
 * Where the result `isRolled`, a Movement injury to a winged creature strikes a wing half the time.
 */
export function draw(ctx: Context<Injuries>, risk: Risk, result: number, isRolled: boolean): void {
  const own = ctx.consult("table", risk.table);
  const found = exact(ctx, own, result) ?? instead(ctx, own, result) ?? { result, rows: rowsAt(own, result) };
  const table = found.on ? ctx.consult("table", found.on) : own;
  const row = oneOf(ctx, table, found);
  const mayStrike = isRolled && bodyOf(ctx).wings && row.effects.site?.place !== "wing" && harmsMovement(row);
  const wing = mayStrike && asSevereOn(ctx, "wing", rollAt(table, row, found.result));
  take(
    ctx,
    risk,
    wing && ctx.roll("1d2") === 1
      ? { ...wing, why: t("fitting.wing") }
      : { result: found.result, rows: [row], on: found.on, why: found.why },
  );
}

/** Draws again for a result that has waited, if the creature has meanwhile changed its form or lost the part. */
export function refit(ctx: Context<Injuries>, risk: Risk): void {
  const [table, own] = [tableOf(ctx, risk), ctx.consult("table", risk.table)];
  if (suits(ctx, rowOf(table, risk).effects)) return;
  const result = risk.from ? resultFor(own, rollOf(table, risk)) : risk.roll;
  const found = exact(ctx, own, result) ?? instead(ctx, own, result);
  if (found) take(ctx, risk, found);
}

/** The next milder rows that suit the creature, on the table that the risk's result is on. */
export function milderThan(ctx: Context<Injuries>, risk: Risk): Found | undefined {
  const table = tableOf(ctx, risk);
  for (let row = milderRow(table, risk.roll); row; row = milderRow(table, resultOf(table, row))) {
    const found = exact(ctx, table, resultOf(table, row));
    if (found) return { ...found, on: risk.from };
  }
  return undefined;
}

/**
 * Rolls the sub-tables that effects name. Each is rolled once at most, so rows that name each other cannot loop. Unless
 * it `adds` their effects, it takes only the place from them. One with no row that suits the creature adds nothing.
 */
export function withSubTables(ctx: Context<Injuries>, given: Effects, adds: boolean) {
  const details: InjuryRow[] = [];
  let effects = given;
  // A sub-table's row can name further sub-tables, so the list may grow during the loop.
  for (let i = 0, id; (id = effects.subTables[i]); i++) {
    const table = ctx.consult("table", id);
    const result = ctx.roll(table.scale?.formula ?? `1d${Math.max(1, rowAt(table, Infinity).max)}`);
    const found = exact(ctx, table, result) ?? nearest(ctx, table, result);
    if (!found) continue;
    const detail = oneOf(ctx, table, found);
    const { site } = detail.effects;
    details.push(detail);
    effects = combine(effects, adds ? detail.effects : site ? { site } : {});
  }
  // Which bodies a row suits says nothing about the injury that it has become.
  return { effects: Object.assign({}, effects, { subTables: [], suits: undefined }), details };
}
