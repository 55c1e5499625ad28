/** Reads injury tables: the built-in ones, which load on first use, and a GM's roll tables in their place. */

import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { LIMITS } from "../../rules/wounds/injuries/keywords.ts";
import { evidentEnd } from "../../rules/wounds/injuries/own-scale.ts";
import {
  checkRowCount,
  readOwnTable,
  type HowToRead,
  type OwnRow,
  type OwnTable,
} from "../../rules/wounds/injuries/own-table.ts";
import {
  ENDS,
  MAIN_TABLES,
  tableOption,
  worstOption,
  type InjuryTable,
  type TableId,
} from "../../rules/wounds/injuries/table.ts";
import {
  isDocument,
  loadDocument,
  world,
  type Collection,
  type Document5e,
  type TableResult5e,
} from "../host/documents.ts";
import { notifyOnce } from "../host/notices.ts";
import { effectsIn, withLinksResolved, worldStatuses } from "./keyword-links.ts";
import { markedText } from "./table-text.ts";
import { config } from "../settings/store.ts";

const builtIn = () => import("../../rules/wounds/injuries/built-in.ts");

/** A document that a row links to: an item, an effect, a journal or one of its pages. */
type Linked = Document5e & {
  description?: string;
  system?: { description?: { value?: string }; quantity?: number };
  text?: { content?: string };
  pages?: Collection<Linked>;
};

type Result = TableResult5e & { weight?: number; documentUuid?: string | null };

/** The document that a result points to. */
export const linkedBy = async ({ type, documentUuid }: Result): Promise<Linked | null> =>
  type === "document" && documentUuid ? loadDocument(documentUuid) : null;

function textOf({ description, system, text, pages }: Linked): string {
  const [page] = pages ?? [];
  return page ? textOf(page) : (system?.description?.value ?? text?.content ?? description ?? "");
}

/** Reads one row. A row that links to a document, and has no text of its own, takes that document's text. */
async function readResult(result: Result): Promise<OwnRow> {
  const [{ id, range, weight }, linked] = [result, await linkedBy(result)];
  const row = {
    id,
    range,
    weight,
    name: result.name || linked?.name || "",
    text: markedText(result.description ?? ""),
  };
  if (!linked) return row;
  if (linked.documentName === "RollTable") return { ...row, unused: "linkedTable" };
  const effect = effectsIn(linked).length ? linked.uuid : undefined;
  const text = row.text.trim() || linked.documentName === "Actor" ? row.text : markedText(textOf(linked));
  if (text.length > LIMITS.text && text !== row.text) return { ...row, effect, unused: "linkedLong" };
  return { ...row, text, effect };
}

/** Reads what the rows' `Effect` links point to. A row with a link that cannot be used keeps its other keywords. */
async function resolveLinks({ table, problems }: OwnTable): Promise<void> {
  for (const row of table.rows.filter(({ effects }) => effects.links)) {
    try {
      row.effects = await withLinksResolved(row.effects);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(t("ownTable.refused", { table: table.name, row: row.name, reason: error.text }));
      delete row.effects.links;
    }
  }
}

/** Reads a roll table as an injury table. It throws a Refusal if there is no such table, or if it is too large. */
export async function readRollTable(uuid: string, how: HowToRead = {}): Promise<OwnTable> {
  const table = await loadDocument(uuid);
  if (!isDocument(table, "RollTable")) throw new Refusal(t("ownTable.missing", { uuid }));
  const { builtInOriginal: originalOf } = await builtIn();
  const results = table.results.contents;
  checkRowCount(table.name, results.length);
  const own = readOwnTable(table.name, await Promise.all(results.map(readResult)), {
    ...how,
    formula: table.formula,
    originalOf,
    statuses: worldStatuses(),
  });
  await resolveLinks(own);
  return own;
}

type Options = Record<string, unknown>;

const worstOf = (id: TableId, options: Options) => ENDS.find((end) => end === options[worstOption(id)]);

const tellGm = (text: Text) => world().user.isGM && notifyOnce(text);

/**
 * The table that the GM has chosen in place of a built-in one, if any. A sub-table takes no modifier and holds no
 * injuries, so the remarks about those are left out.
 */
export async function readChosenTable(id: TableId, options: Options = config().options): Promise<OwnTable | undefined> {
  const uuid = options[tableOption(id)];
  if (!uuid || typeof uuid !== "string") return undefined;
  const own = await readRollTable(uuid, { worst: worstOf(id, options) });
  return MAIN_TABLES.some((main) => main === id) ? own : { ...own, remarks: [], question: undefined };
}

/**
 * Adds the name of the option to the question of which end is worst, since a notification has no control to answer it
 * with.
 */
export const withHowToAnswer = (id: TableId, question: Text): Text =>
  t("ownTable.answerWorst", { question, option: worstOption(id) });

/** The id of the built-in table that the GM has replaced with this one, if any. */
export const placeOf = (table: Document5e) =>
  MAIN_TABLES.find((id) => config().options[tableOption(id)] === table.uuid);

/** A table of this one row. If nothing says which end of its table is worst, it counts as a middling injury. */
async function rowAlone(uuid: string): Promise<InjuryTable> {
  const result = await loadDocument(uuid);
  if (!isDocument(result, "TableResult")) throw new Refusal(t("ownTable.missingRow"));
  const place = placeOf(result.parent);
  const worst = place && worstOf(place, config().options);
  const { table, problems, question } = await readRollTable(result.parent.uuid, { worst, only: result.id });
  for (const problem of problems) tellGm(problem);
  return question && !place ? { ...table, scale: { formula: "1", least: 1, most: 1, worst: "low" } } : table;
}

/**
 * The table to roll on. A GM's table is read afresh for each roll, so edits count at once. If it cannot be used, the
 * built-in one is.
 */
export async function injuryTable(id: TableId | { row: string }): Promise<InjuryTable> {
  if (typeof id !== "string") return rowAlone(id.row);
  try {
    const own = await readChosenTable(id);
    for (const problem of own?.problems ?? []) tellGm(problem);
    // For a table that is laid out like the built-in ones, the question was asked when it was chosen, and is not
    // repeated in the middle of a fight.
    if (own?.question && (own.table.scale || evidentEnd(own.table.rows))) tellGm(withHowToAnswer(id, own.question));
    if (own) return own.table;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notifyOnce(t("ownTable.fallback", { reason: error.text, table: t(`table.${id}`) }));
  }
  return (await builtIn()).builtInTable(id);
}
