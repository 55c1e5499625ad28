/** Reads a GM's roll table as an injury table, and says whatever about it was not understood or had to be assumed. */

import { same } from "../../engine/lists.ts";
import { Refusal, t, type Text } from "../../engine/text.ts";
import type { builtInOriginal } from "./built-in.ts";
import { combine, isProse } from "./effects.ts";
import type { KnownStatus } from "./keyword-list.ts";
import { LIMITS } from "./keywords.ts";
import { NAME_LENGTH, readRow } from "./own-row.ts";
import { evidentEnd, scaleOf } from "./own-scale.ts";
import { rollOfSeverity, type End, type InjuryRow, type InjuryTable } from "./table.ts";

/** A row of a GM's roll table. Its markup is already plain text, with asterisks around what was emphasised. */
export interface OwnRow {
  id: string;
  range: [number, number];
  weight?: number | undefined;
  name: string;
  text: string;
  /** Set if the row points to a document of which some part cannot be used. */
  unused?: "linkedTable" | "linkedLong" | undefined;
  /** The UUID of the active effect, or of the item with effects, that the row points to. */
  effect?: string | undefined;
}

export interface OwnTable {
  table: InjuryTable;
  /** What was not understood. */
  problems: Text[];
  /** What the GM should know on choosing it as a main table. */
  remarks: Text[];
  /** Asks which end is worst, if nobody has said so and the keywords do not show that it is the low one. */
  question: Text | undefined;
}

/** What Foundry, an importer or a hurried GM calls a row that has no name. */
const PLACEHOLDER = /^(?:(?:new |table )*(?:result|row|entry|text|injury|roll))?[\s\d#.:()–—-]*$/i;

export function checkRowCount(table: string, count: number): void {
  if (!count) throw new Refusal(t("ownTable.empty", { table }));
  if (count > LIMITS.rows) throw new Refusal(t("ownTable.tooManyRows", { table, count, limit: LIMITS.rows }));
}

/** A range may have been typed backwards, and percentile dice show 100 as `00`. */
function inOrder(row: OwnRow): OwnRow {
  const [from, to] = row.range;
  const ends = [from, from > 50 && to === 0 ? 100 : to];
  return { ...row, range: [Math.min(...ends), Math.max(...ends)] };
}

/** Numbers the rows as Foundry's Normalize button would. */
function byWeight(rows: OwnRow[]): OwnRow[] {
  let last = 0;
  return rows.map((row) => ({ ...row, range: [last + 1, (last += Math.max(1, Math.round(row.weight ?? 1)))] }));
}

/** How far the compendium numbers a row for beasts above the result that it shares. */
export const APART = 100;

/** No row of a table that is rolled like the built-in ones is numbered higher. */
const HIGHEST = 30;

/**
 * Foundry posts every row that covers a result, so the compendium numbers its rows for beasts out of the dice's reach.
 * Such rows are put back on their results. A table that really runs that far has rows in between.
 */
function withBeastsInPlace(rows: OwnRow[]): OwnRow[] {
  const high = rows.filter(({ range }) => range[1] > HIGHEST);
  const isApart = ({ range: [min, max], text }: OwnRow) =>
    min > APART && max <= APART + HIGHEST && /\bsuits\b/i.test(text);
  if (high.length === rows.length || !high.every(isApart)) return rows;
  const back = high.map((row): OwnRow => ({ ...row, range: [row.range[0] - APART, row.range[1] - APART] }));
  return [...rows.filter((row) => !high.includes(row)), ...back];
}

/** Reports the results that no row covers, and those that two rows with different ranges cover. */
function gapsAndOverlaps(table: string, all: InjuryRow[]): Text[] {
  const rows = all.filter((row) => all.find(({ min, max }) => min === row.min && max === row.max) === row);
  return rows.slice(1).flatMap(({ min }, i) => {
    const next = Math.max(...rows.slice(0, i + 1).map(({ max }) => max)) + 1;
    return min === next
      ? []
      : t(min > next ? "ownTable.gap" : "ownTable.overlap", { table, result: Math.min(min, next) });
  });
}

/** The least result that is a scar on the built-in tables. */
const SCAR = rollOfSeverity("scar");

/**
 * Foundry posts every row that covers a result, so the compendium numbers its scars from 20 up. Such rows, which do no
 * more than lower the Injury Modifier, are put back on the one result that they are drawn for.
 */
function withScarsTogether(rows: InjuryRow[]): InjuryRow[] {
  const scars = rows.filter(({ max }) => max >= SCAR);
  const isScar = ({ min, max, prose, effects }: InjuryRow) =>
    min === max && !prose && isProse({ ...effects, penalty: 0 });
  if (scars[0]?.min !== SCAR || !scars.every(isScar)) return rows;
  return rows.map((row) => (scars.includes(row) ? { ...row, min: SCAR, max: SCAR } : row));
}

export interface HowToRead {
  /** The roll table's own formula. */
  formula?: string | undefined;
  /** The end that the GM has said is worst. */
  worst?: End | undefined;
  /** The id of the one row to keep. The others still decide how severe it is. */
  only?: string | undefined;
  originalOf?: typeof builtInOriginal;
  statuses?: readonly KnownStatus[];
}

/** `table` is the roll table's name. Throws a Refusal if the table or one of its rows is past a limit. */
export function readOwnTable(
  table: string,
  source: OwnRow[],
  { formula = "", worst, only, originalOf, statuses }: HowToRead = {},
): OwnTable {
  checkRowCount(table, source.length);
  const isShared = (key: "name" | "range") =>
    source.length > 1 && source.every((row) => same(row[key], source[0]?.[key]));
  const isNumbered = !isShared("range") && source.every(({ range }) => [range[0], range[1]].every(Number.isFinite));
  const problems = isNumbered || only ? [] : [t("ownTable.weighted", { table })];
  const sharesName = isShared("name");
  let icon = "user-injured";

  function injuryRow({ id, range: [min, max], name, text, unused, effect }: OwnRow): InjuryRow {
    const isNamed = !text.trim() || !(sharesName || PLACEHOLDER.test(name.trim()));
    const place = {
      table,
      row: (isNamed && name.trim().slice(0, NAME_LENGTH)) || (min === max ? String(min) : `${min}–${max}`),
    };
    try {
      const { unread, ...read } = readRow(name, text, isNamed && !!name.trim(), statuses);
      if (effect && !read.effects.links?.some(({ uuid }) => uuid === effect)) {
        read.effects = combine(read.effects, { links: [{ uuid: effect, name: "" }] });
      }
      if (!only || id === only) {
        for (const word of unread) problems.push(t("ownTable.unread", { ...place, word }));
        if (unused) problems.push(t(`ownTable.${unused}`, { ...place, limit: LIMITS.text }));
      }
      const original = originalOf?.({ id, ...read });
      if (original) icon = original.icon;
      return { id, min, max, ...read, ...original?.kept, ...(isProse(read.effects) && { prose: true }) };
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(t("ownTable.refused", { ...place, reason: error.text })) : error;
    }
  }

  const ordered = (isNumbered ? withBeastsInPlace(source.map(inOrder)) : byWeight(source)).toSorted(
    (a, b) => a.range[0] - b.range[0],
  );
  const numbered = ordered.map(injuryRow);
  const scale = scaleOf(numbered, formula, worst ?? "low");
  const rows = scale ? numbered : withScarsTogether(numbered);
  const kept = rows.filter((_, i) => !only || ordered[i]?.id === only);
  const [count, low, high] = [rows.filter(({ prose }) => prose).length, rows[0], rows.at(-1)];
  const isOpen = !worst && low && high && low !== high && evidentEnd(rows) !== "low";
  return {
    table: { name: table, icon, rows: kept, ...(scale && { scale }) },
    problems: [...problems, ...gapsAndOverlaps(table, kept)],
    remarks: [
      ...(count ? [t("ownTable.prose", { table, count, all: rows.length })] : []),
      ...(scale ? [t("ownTable.scaled", { table, formula: scale.formula })] : []),
    ],
    question: isOpen ? t("ownTable.askWorst", { table, low: low.name, high: high.name }) : undefined,
  };
}
