/** The part of the injury editor that saves an injury as a row of one of the world's roll tables. */

import { takeAction } from "../../foundry/commands/actions.ts";
import { world, type Actor5e, type Table5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { readRollTable } from "../../foundry/read/injury-tables.ts";
import { worldStatuses } from "../../foundry/read/keyword-links.ts";
import { markedText } from "../../foundry/read/table-text.ts";
import { config } from "../../foundry/settings/store.ts";
import { rowMarkup, shippedTable } from "../../foundry/write/table-rows.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { rangeFor, ROLL_TABLE } from "../../rules/wounds/injuries/edit-tables.ts";
import type { Effects } from "../../rules/wounds/injuries/effects.ts";
import { keywordLine } from "../../rules/wounds/injuries/keyword-line.ts";
import { LIMITS } from "../../rules/wounds/injuries/keywords.ts";
import { checkRowCount, readOwnTable } from "../../rules/wounds/injuries/own-table.ts";
import { ENDS, MAIN_TABLES, tableOption, worstOption } from "../../rules/wounds/injuries/table.ts";
import { searchable } from "../../ui/apps/injury-search.ts";
import type { Problems } from "./draft.ts";
import type { Choice } from "./kinds.ts";

/** `table` is a roll table's UUID, or is empty for a new one. `useFor` is a built-in table's id, or `none`. */
export interface Destination {
  table: string;
  tableName: string;
  useFor: string;
  copies: boolean;
}

export interface Row {
  name: string;
  description: string;
  effects: Effects;
}

const tableAt = (uuid: string) => world().tables.contents.find((table) => table.uuid === uuid);

const usesOf = (uuid: string) => MAIN_TABLES.filter((id) => uuid && config().options[tableOption(id)] === uuid);

/** It starts at a table that the world already rolls injuries on, if there is one. */
export function firstDestination(): Destination {
  const inUse = world().tables.contents.find(({ uuid }) => usesOf(uuid).length);
  return { table: inUse?.uuid ?? "", tableName: say(t("editor.ownTable")), useFor: "none", copies: true };
}

export function destinationChoices({ table }: Destination): Record<"tables" | "uses", Choice[]> {
  const tables = world().tables.contents.map(({ uuid, name }): Choice => [uuid, name]);
  const current = usesOf(table).map((id) => t(`table.${id}`));
  return {
    tables: [["", t("editor.newTable")], ...tables],
    uses: [
      ["none", current.length ? t("editor.usedFor", { types: current }) : t("editor.unused")],
      ...MAIN_TABLES.map((id): Choice => [id, t(`table.${id}`)]),
    ],
  };
}

/** Reads the row as a table would, and names whatever would come back as something else. */
function readingProblems({ name, description, effects }: Row): Problems {
  const text = markedText(rowMarkup([description, keywordLine(effects)]));
  if (text.length > LIMITS.text) return { description: t("editor.rowTooLong", { limit: LIMITS.text }) };
  const source = [{ id: "row", range: [1, 1] satisfies [number, number], name, text }];
  const [row] = readOwnTable(name, source, { statuses: worldStatuses() }).table.rows;
  const words = (typed: Text | string) => searchable(say(typed)).trim();
  if (!row || words(row.name) !== words(name)) return { name: t("editor.misreadName") };
  const isSame = keywordLine(row.effects) === keywordLine(effects) && words(row.description) === words(description);
  return isSame ? {} : { description: t("editor.misreadText") };
}

async function rangeIn(table: Table5e | undefined, effects: Effects): Promise<[number, number]> {
  const count = table?.results.contents.length ?? 0;
  if (!table || !count) return rangeFor(undefined, effects);
  checkRowCount(table.name, count + 1);
  const worst = ENDS.find((end) => usesOf(table.uuid).some((id) => config().options[worstOption(id)] === end));
  return rangeFor((await readRollTable(table.uuid, { worst })).table, effects);
}

/** Resolves to the table's UUID, or to what stands in the way. The actor's journal holds the Undo. */
export async function saveRow(actor: Actor5e, row: Row, to: Destination): Promise<string | Problems> {
  const [existing, isNew] = [tableAt(to.table), !to.table];
  const tableName = existing?.name ?? to.tableName.trim();
  if (!isNew && !existing) return { table: t("editor.tableGone") };
  if (!tableName) return { tableName: t("editor.unnamed") };
  const problems = readingProblems(row);
  if (Object.keys(problems).length) return problems;
  try {
    const original = isNew && to.copies ? await shippedTable(to.useFor) : undefined;
    const [min, max] = await rangeIn(existing ?? original, row.effects);
    const target = existing?.uuid ?? ROLL_TABLE + foundry.utils.randomID();
    const wording = { name: row.name, description: row.description, keywords: keywordLine(row.effects) };
    const inputs = { ...wording, min, max, tableName, isNew, copies: to.copies, useFor: to.useFor };
    await takeAction(actor, "saveInjuryRow", { target, inputs });
    return target;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { table: error.text };
  }
}
