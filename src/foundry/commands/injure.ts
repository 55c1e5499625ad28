/** Gives injuries by hand: from the API, the `/injury` command, or a drop on a sheet. */

import { damageName } from "../../rules/core/damage.ts";
import { matchName, number, parseField } from "../../rules/engine/fields.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { MAIN_TABLES } from "../../rules/wounds/injuries/table.ts";
import { takeAction } from "./actions.ts";
import {
  ID,
  isCreature,
  isDocument,
  loadDocument,
  selectedActors,
  type Actor5e,
  type TableResult5e,
} from "../host/documents.ts";
import { say } from "../host/language.ts";
import { isPhysical } from "../read/catalog.ts";
import { requireGm } from "../settings/store.ts";
import { injuryTable, linkedBy, placeOf } from "../read/injury-tables.ts";

/** Finds an injury table by its id, or by its name in the user's language. */
function tableNamed(given: unknown): string {
  const typed = typeof given === "string" ? given : JSON.stringify(given ?? undefined);
  if (!typed?.trim()) return "generic";
  const names = MAIN_TABLES.map((id) => say(damageName(id)));
  const table = matchName(MAIN_TABLES, typed) ?? MAIN_TABLES[names.indexOf(matchName(names, typed) ?? "")];
  if (!table) throw new Refusal(t("error.unknownDamage", { name: typed.slice(0, 40), known: names.join(", ") }));
  return table;
}

/** Gives an injury from the table for a damage type. It is rolled, unless `typedResult` names a result. */
export async function injure(
  actor: Actor5e,
  damageType?: string,
  typedResult?: unknown,
  card?: string,
): Promise<boolean> {
  const rolls = typedResult === undefined || typedResult === null;
  const result = rolls ? 0 : Math.max(1, parseField(number(1, -99, 999), typedResult, t("input.result")));
  return takeAction(actor, "rollInjury", { inputs: { table: tableNamed(damageType), result }, card });
}

/** Gives the row with this id. Its result would not do, since several rows may share one. */
export const injureWithRow = (actor: Actor5e, table: string | undefined, row: string): Promise<boolean> =>
  takeAction(actor, "rollInjury", { target: row, inputs: { table: tableNamed(table) } });

/** Gives each selected token an injury. `words` is a damage type, a result, or both. */
export async function injureSelected(words: string): Promise<void> {
  const [, type, result] = /^(.*?)[\s,]*(\d+)?$/.exec(words) ?? [];
  const [actors, card] = [selectedActors().filter(isCreature), foundry.utils.randomID()];
  if (!actors.length) throw new Refusal(t("error.noSelection"));
  for (const actor of actors) await injure(actor, type, result, card);
}

/** Whether a row could be an injury. A row that links to loot or to a creature is left to other modules. */
async function isInjury(result: TableResult5e): Promise<boolean> {
  const linked = await linkedBy(result);
  return !isPhysical(linked) && linked?.documentName !== "Actor";
}

/**
 * Handles a drop on a sheet. A row of any table becomes that injury. A whole table is rolled on, if it is one of the
 * module's own or one that the GM has chosen.
 */
export async function injureDropped(actor: Actor5e, uuid: string): Promise<void> {
  const document = await loadDocument(uuid);
  if (!isDocument(document, "RollTable") && !isDocument(document, "TableResult")) return;
  const [table, row] = "range" in document ? [document.parent, document] : [document, undefined];
  const id = placeOf(table) ?? MAIN_TABLES.find((each) => each === table.flags[ID]?.table);
  if (!id) {
    const [sample] = row ? [row] : table.results;
    if (!sample || !(await isInjury(sample))) return;
    requireGm();
    if (!row) throw new Refusal(t("ownTable.notChosen", { table: table.name }));
  }
  // Reading the row now shows any refusal to the user who dropped it, and not to the authority.
  if (row) await injuryTable({ row: uuid });
  await takeAction(actor, "rollInjury", { target: row && uuid, inputs: { table: id ?? "generic" } });
}
