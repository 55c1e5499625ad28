/** What an injury table is, and how a result is looked up on one. */

import { DAMAGE_TYPES } from "../../core/damage.ts";
import type { Words } from "../../engine/text.ts";
import { SEVERITIES, SUB_TABLES, type Effects } from "./effects.ts";

/** The tables that a result moves to because of the creature's body, whatever the damage. */
export const BODY_TABLES = ["wing", "shapeless"] as const;

/** The tables whose rows are injuries. */
export const MAIN_TABLES = ["generic", ...DAMAGE_TYPES, ...BODY_TABLES] as const;
export const TABLE_IDS = [...MAIN_TABLES, ...SUB_TABLES] as const;
export type TableId = (typeof TABLE_IDS)[number];

export interface InjuryRow {
  id: string;
  min: number;
  max: number;
  name: Words;
  description: Words;
  effects: Effects;
  /** Set on a row of the GM's own that has no keywords. Nothing says when it heals, so it stays. */
  prose?: true;
}

export const ENDS = ["low", "high"] as const;
export type End = (typeof ENDS)[number];

/** How a table is rolled when it was not written for d20 + Injury Modifier with the worst results lowest. */
export interface Scale {
  formula: string;
  /** The least and the most that the formula can give. */
  least: number;
  most: number;
  worst: End;
}

/** A built-in table or one of the GM's own. Its rows are in the order of their results, and there is at least one. */
export interface InjuryTable {
  name: Words;
  icon: string;
  rows: InjuryRow[];
  scale?: Scale;
}

declare module "../../engine/questions.ts" {
  interface Questions {
    /**
     * Looks a table up. If the request is the UUID of a row, the answer is that row's table with no other row in it.
     */
    table: { request: TableId | { row: string }; answer: InjuryTable };
  }
}

export const tableFor = (damageType: string | undefined): TableId =>
  DAMAGE_TYPES.find((id) => id === damageType) ?? "generic";

/** The name of the option that replaces a table. */
export const tableOption = (id: TableId) => `${id}Table` as const;

/** The name of the option that says which end of that table is worst. */
export const worstOption = (id: TableId) => `${id}Worst` as const;

export const D20 = "1d20";

export const formulaOf = ({ scale }: InjuryTable): string => scale?.formula ?? D20;

/**
 * Scales the Injury Modifier to be the same share of this table's dice as of a d20, with a bonus toward its mild end.
 */
export function scaledModifier({ scale }: InjuryTable, modifier: number): number {
  if (!scale) return modifier;
  const size = Math.round((Math.abs(modifier) * (scale.most - scale.least + 1)) / 20);
  return modifier > 0 === (scale.worst === "low") ? size : 0 - size;
}

/** Converts a result to the scale of the built-in tables, on which a result says how severe an injury is. */
export function standing({ scale }: InjuryTable, result: number): number {
  if (!scale) return result;
  const { least, most, worst } = scale;
  const share = most > least ? (worst === "low" ? result - least : most - result) / (most - least) : 0.5;
  return 1 + Math.round(19 * Math.min(1, Math.max(0, share)));
}

/** The reverse of `standing`: this table's result for one on the scale of the built-in tables. */
export function resultFor({ scale }: InjuryTable, roll: number): number {
  if (!scale) return roll;
  const steps = Math.round(((Math.min(20, roll) - 1) * (scale.most - scale.least)) / 19);
  return scale.worst === "low" ? scale.least + steps : scale.most - steps;
}

/** The result that stands for a row, which is the worst of those that it covers. */
export const resultOf = ({ scale }: InjuryTable, row: InjuryRow): number =>
  scale?.worst === "high" ? row.max : row.min;

/** A result off either end takes the end row, and one in a gap takes the next row up. */
export function rowAt({ rows }: InjuryTable, result: number): InjuryRow {
  const row = rows.find(({ max }) => result <= max) ?? rows.at(-1);
  if (!row) throw new Error("An injury table has no rows.");
  return row;
}

/** All the rows that a result can give. Rows with the very same range are drawn from at random. */
export function rowsAt(table: InjuryTable, result: number): InjuryRow[] {
  const { min, max } = rowAt(table, result);
  return table.rows.filter((row) => row.min === min && row.max === max);
}

/** The next row toward the table's mild end, unless the result is already there. */
export function milderRow(table: InjuryTable, result: number): InjuryRow | undefined {
  const row = rowAt(table, result);
  if (table.scale?.worst !== "high") return table.rows.find(({ min }) => min > row.max);
  return table.rows.findLast((other) => other.max < row.max && rowAt(table, other.max) === other);
}

export { SEVERITIES };

/** The lowest result of each severity. */
const BANDS = { scar: 20, light: 15, moderate: 10, severe: 6, crippling: 3, mortal: 1 };

/** A result's place in `SEVERITIES`. */
export const severityOf = (result: number): number =>
  SEVERITIES.findIndex((name) => Math.max(1, result) >= BANDS[name]);

export const rollOfSeverity = (severity: (typeof SEVERITIES)[number]): number => BANDS[severity];
