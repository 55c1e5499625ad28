/** What a row of an injury table does, and how the effects of two rows combine. */

import { addDice } from "../../engine/dice.ts";

/** The functions of the body that an injury can harm. */
export const FUNCTIONS = ["speech", "attack", "movement", "sight", "hearing", "body", "mind"] as const;
export type BodyFunction = (typeof FUNCTIONS)[number];

/** A grade is held as its place in this list, counted from 1. */
export const GRADES = ["impaired", "damaged", "crippled"] as const;
export type Grades = Partial<Record<BodyFunction, number>>;

/** The tables that a row can call for a further roll on. */
export const SUB_TABLES = ["location", "organ", "complication"] as const;
export type SubTable = (typeof SUB_TABLES)[number];

/** A length of time. `amount` is a number or dice, and `unit` is in seconds. */
export interface Span {
  amount: string;
  unit: number;
}

/** What a row's keywords say. */
export interface Effects {
  /** How far the Injury Modifier falls. */
  penalty: number;
  /** The dice that it bleeds for. */
  bleeding: string;
  /** The dice that it takes off maximum hit points. */
  weaken: string;
  grades: Grades;
  subTables: SubTable[];
  recovery?: Span | "permanent";
  /** How long the creature lives without surgery. */
  terminal?: Span;
  surgery?: { dc: number; successes: number };
  /** The DC of a save against being stunned. */
  trauma?: number;
  /** The DC of the saves against infection. */
  exposed?: number;
}

export const noEffects = (): Effects => ({ penalty: 0, bleeding: "", weaken: "", grades: {}, subTables: [] });

function worstGrades(all: Grades[]): Grades {
  const worst = FUNCTIONS.map((name) => [name, Math.max(0, ...all.map((grades) => grades[name] ?? 0))] as const);
  return Object.fromEntries(worst.filter(([, grade]) => grade > 0));
}

/** Dice and modifiers add up, the worse grade and the higher DC win, and a time or a surgery replaces the earlier. */
export function combine(first: Effects, second: Partial<Effects>): Effects {
  const result = { ...first, ...second };
  result.penalty = first.penalty + (second.penalty ?? 0);
  result.bleeding = addDice(first.bleeding, second.bleeding ?? "");
  result.weaken = addDice(first.weaken, second.weaken ?? "");
  result.grades = worstGrades([first.grades, second.grades ?? {}]);
  result.subTables = [...new Set([...first.subTables, ...(second.subTables ?? [])])];
  for (const key of ["trauma", "exposed"] as const) {
    if (key in result) result[key] = Math.max(first[key] ?? 0, second[key] ?? 0);
  }
  return result;
}
