/** Injury tables: the built-in ones, and a GM's roll tables in their place. The parser and the rows load on first use. */

import { Refusal, t, type Text } from "../rules/engine/text.ts";
import { tableOption, type InjuryTable, type TableId } from "../rules/injuries/table.ts";
import type { Table5e } from "./host.ts";
import { lazy } from "./lazy.ts";
import { notifyOnce } from "./notices.ts";
import { config } from "./settings.ts";

const parser = lazy(() => import("../rules/injuries/own-table.ts"));
const builtIn = lazy(() => import("../rules/injuries/built-in.ts"));

/** The editor's markup as plain text, with a line break for each block. */
export function plainText(html: string): string {
  const broken = html.replace(/<(?:br|\/(?:p|div|li|h\d|tr|td))\b/gi, "\n$&");
  return new DOMParser().parseFromString(broken, "text/html").body.textContent ?? "";
}

/** Throws a Refusal if there is no such table, or if it is past a limit. */
export async function readRollTable(uuid: string): Promise<{ table: InjuryTable; problems: Text[] }> {
  const table = (await fromUuid(uuid as never).catch(() => null)) as Table5e | null;
  if (table?.documentName !== "RollTable") throw new Refusal(t("ownTable.missing", { uuid }));
  const { checkRowCount, readOwnTable } = await parser();
  const results = table.results.contents;
  checkRowCount(table.name, results.length);
  const rows = results.map(({ id, range, name, description }) => ({
    id,
    range,
    name: name ?? "",
    text: plainText(description ?? ""),
  }));
  return readOwnTable(table.name, rows);
}

/** A GM's table is read afresh for each roll, so edits count at once. If it cannot be used, the built-in one is. */
export async function injuryTable(id: TableId): Promise<InjuryTable> {
  const uuid = config().options[tableOption(id)] as string;
  try {
    if (uuid) {
      const { table, problems } = await readRollTable(uuid);
      for (const problem of problems) notifyOnce(problem);
      return table;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notifyOnce(t("ownTable.fallback", { reason: error.text, table: t(`table.${id}`) }));
  }
  return (await builtIn()).builtInTable(id);
}
