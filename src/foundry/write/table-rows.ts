/** Saves injuries as rows of the GM's own roll tables, and takes them out again. Each write is safe to repeat. */

import { stableId } from "../../rules/engine/ids.ts";
import { same } from "../../rules/engine/lists.ts";
import type { SideEffect } from "../../rules/engine/side-effects.ts";
import { D20, MAIN_TABLES, tableOption, worstOption } from "../../rules/wounds/injuries/table.ts";
import { ID, isDocument, loadDocument, world, type Table5e, type TableResult5e } from "../host/documents.ts";
import { escapeHtml } from "../host/language.ts";
import { changeSettings } from "../settings/store.ts";

type Asked<Type> = Extract<SideEffect, { type: Type }>;

export const rowMarkup = (paragraphs: string[]): string =>
  paragraphs.map((text) => text && `<p>${escapeHtml(text)}</p>`).join("");

/** The compendium's copy of a built-in table. */
export async function shippedTable(id: string): Promise<Table5e | undefined> {
  const table = id && (await loadDocument(`Compendium.${ID}.injury-tables.RollTable.${stableId(`table.${id}`)}`));
  return isDocument(table, "RollTable") ? table : undefined;
}

export async function addRow({ table: id, row, name, paragraphs, range, creates }: Asked<"addRow">): Promise<unknown> {
  const table = world().tables.get(id);
  if (!world().user.isGM || table?.results.get(row)) return undefined;
  const [min = 1, max = min] = range;
  const result = { _id: row, type: "text", name, description: rowMarkup(paragraphs), range, weight: max - min + 1 };
  if (table || !creates) return table?.createEmbeddedDocuments("TableResult", [result], { keepId: true });
  const original = await shippedTable(creates.copyOf);
  const results = [...(original?.results.contents ?? []).map((each) => each.toObject()), result];
  const data = { _id: id, name: creates.name, formula: original?.formula ?? D20, results };
  return RollTable.implementation.create(data as never, { keepId: true });
}

const contentOf = (result: TableResult5e | undefined) => [result?.name, result?.description, result?.range];

/** A table that was made for this row goes with it, unless the GM has written anything else in it since. */
export async function removeRow({ table: id, row, creates }: Asked<"removeRow">): Promise<unknown> {
  const table = world().tables.get(id);
  if (!world().user.isGM || !table) return undefined;
  const original = await shippedTable(creates?.copyOf ?? "");
  const isCopy = (each: TableResult5e) => same(contentOf(each), contentOf(original?.results.get(each.id)));
  if (creates && table.results.contents.every((each) => each.id === row || isCopy(each))) return table.delete();
  return table.results.get(row)?.delete();
}

export async function useTable({ replaces, from, to }: Asked<"useTable">): Promise<void> {
  const id = MAIN_TABLES.find((each) => each === replaces);
  if (!world().user.isGM || !id) return;
  await changeSettings((current) => {
    if ((current.options[tableOption(id)] ?? "") !== from.uuid) return current;
    return { ...current, options: { ...current.options, [tableOption(id)]: to.uuid, [worstOption(id)]: to.worst } };
  });
}
