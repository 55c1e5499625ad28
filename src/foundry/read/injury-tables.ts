/** Injury tables: the built-in ones, and a GM's roll tables in their place. The parser and the rows load on first use. */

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
import { markedText } from "./table-text.ts";
import { config } from "../settings/store.ts";

const builtIn = () => import("../../rules/wounds/injuries/built-in.ts");

/** An item, an effect, a journal or one of its pages. */
type Linked = Document5e & {
  description?: string;
  system?: { description?: { value?: string }; quantity?: number };
  text?: { content?: string };
  pages?: Collection<Linked>;
  effects?: Collection<Document5e>;
};

type Result = TableResult5e & { weight?: number; documentUuid?: string | null };

/** The document that a result points to. */
export const linkedBy = async ({ type, documentUuid }: Result): Promise<Linked | null> =>
  type === "document" && documentUuid ? loadDocument(documentUuid) : null;

function textOf({ description, system, text, pages }: Linked): string {
  const [page] = pages ?? [];
  return page ? textOf(page) : (system?.description?.value ?? text?.content ?? description ?? "");
}

/** A result that points to a document, and says nothing itself, takes that document's text. */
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
  const text = row.text.trim() || linked.documentName === "Actor" ? row.text : markedText(textOf(linked));
  if (text.length > LIMITS.text && text !== row.text) return { ...row, unused: "linkedLong" };
  const hasEffects = linked.documentName === "ActiveEffect" || !!linked.effects?.contents.length;
  return { ...row, text, unused: hasEffects ? "linkedEffects" : undefined };
}

/** Throws a Refusal if there is no such table, or if it is past a limit. */
export async function readRollTable(uuid: string, how: HowToRead = {}): Promise<OwnTable> {
  const table = await loadDocument(uuid);
  if (!isDocument(table, "RollTable")) throw new Refusal(t("ownTable.missing", { uuid }));
  const { builtInOriginal: originalOf } = await builtIn();
  const results = table.results.contents;
  checkRowCount(table.name, results.length);
  return readOwnTable(table.name, await Promise.all(results.map(readResult)), {
    ...how,
    formula: table.formula,
    originalOf,
  });
}

type Options = Record<string, unknown>;

const worstOf = (id: TableId, options: Options) => ENDS.find((end) => end === options[worstOption(id)]);

const tellGm = (text: Text) => world().user.isGM && notifyOnce(text);

/** The GM's table in this place, if there is one. A sub-table takes no modifier and is no injury, so little is said of it. */
export async function readChosenTable(id: TableId, options: Options = config().options): Promise<OwnTable | undefined> {
  const uuid = options[tableOption(id)];
  if (!uuid || typeof uuid !== "string") return undefined;
  const own = await readRollTable(uuid, { worst: worstOf(id, options) });
  return MAIN_TABLES.some((main) => main === id) ? own : { ...own, remarks: [], question: undefined };
}

/** The question of which end is worst, for a notification, which has no control to answer it with. */
export const withHowToAnswer = (id: TableId, question: Text): Text =>
  t("ownTable.answerWorst", { question, option: worstOption(id) });

/** The place in which the GM has chosen this table, if any. */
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

/** A GM's table is read afresh for each roll, so edits count at once. If it cannot be used, the built-in one is. */
export async function injuryTable(id: TableId | { row: string }): Promise<InjuryTable> {
  if (typeof id !== "string") return rowAlone(id.row);
  try {
    const own = await readChosenTable(id);
    for (const problem of own?.problems ?? []) tellGm(problem);
    // A table in the shape of ours is asked about when it is chosen, and not again in the middle of a fight.
    if (own?.question && (own.table.scale || evidentEnd(own.table.rows))) tellGm(withHowToAnswer(id, own.question));
    if (own) return own.table;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notifyOnce(t("ownTable.fallback", { reason: error.text, table: t(`table.${id}`) }));
  }
  return (await builtIn()).builtInTable(id);
}
