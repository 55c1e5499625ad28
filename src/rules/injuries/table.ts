import { DAMAGE_TYPES } from "../core/damage.ts";
import type { Place } from "../engine/panels.ts";
import type { Words } from "../engine/text.ts";
import { SUB_TABLES, type Effects } from "./effects.ts";

export const MAIN_TABLES = ["generic", ...DAMAGE_TYPES] as const;
export const TABLE_IDS = [...MAIN_TABLES, ...SUB_TABLES] as const;
export type TableId = (typeof TABLE_IDS)[number];

export interface InjuryRow {
  id: string;
  min: number;
  max: number;
  name: Words;
  description: Words;
  place?: Place;
  effects: Effects;
}

/** Built in or the GM's own. Its rows are in order, worst first, and there is at least one. */
export interface InjuryTable {
  name: Words;
  icon: string;
  rows: InjuryRow[];
}

declare module "../engine/oracle.ts" {
  interface Questions {
    table: { request: TableId; answer: InjuryTable };
  }
}

export const tableFor = (damageType: string | undefined): TableId =>
  MAIN_TABLES.find((id) => id === damageType) ?? "generic";

/** The name of the option that replaces a table. */
export const tableOption = (id: TableId) => `${id}Table` as const;

/** A result off either end takes the end row, and one in a gap takes the next milder. */
export const rowAt = ({ rows }: InjuryTable, result: number): InjuryRow =>
  rows.find(({ max }) => result <= max) ?? rows.at(-1)!;

export const milderRow = (table: InjuryTable, result: number): InjuryRow | undefined =>
  table.rows.find(({ min }) => min > rowAt(table, result).max);

/** From mildest to worst. */
export const SEVERITIES = ["scar", "light", "moderate", "severe", "crippling", "mortal"] as const;

/** A result's place in `SEVERITIES`. */
export const severityOf = (result: number): number =>
  [20, 15, 10, 6, 3, -Infinity].findIndex((least) => result >= least);
