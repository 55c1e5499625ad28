/** Reads a settings file that the GM has chosen, and says what importing it would change. */

import { say } from "../../foundry/host/language.ts";
import { settings } from "../../foundry/settings/store.ts";
import { readRollTable } from "../../foundry/read/injury-tables.ts";
import { optionFields, optionName } from "../../rules/engine/config.ts";
import type { Field } from "../../rules/engine/fields.ts";
import { byId } from "../../rules/engine/lists.ts";
import { Refusal, t, type Text, type Words } from "../../rules/engine/text.ts";
import { FILE_LIMIT, readImport, type Difference } from "../../rules/engine/transfer.ts";
import { RULES } from "../../rules/registry.ts";
import { describeValue, switchField } from "../parts/fields.ts";

export interface ImportPreview {
  file: string;
  changes: Difference[];
  messages: string[];
  lines: string[];
  refused: boolean;
}

/** The field and the label of the switch or option that a change is about. */
function fieldOf({ kind, name }: Difference): { field: Field; label: Words } | undefined {
  const rule = kind === "rule" ? byId(RULES, name) : undefined;
  const field = rule ? switchField(rule) : optionFields(RULES)[name];
  return field && { field, label: rule ? t(`rule.${name}.name`) : optionName(name, field) };
}

/** A change that names a roll table which this world lacks is left out, with a message that says so. */
export async function previewImport(file: File): Promise<ImportPreview> {
  const { faults, changes: all } =
    file.size > FILE_LIMIT
      ? { faults: [t("transfer.tooBig", { limit: FILE_LIMIT / 1000 })], changes: [] }
      : readImport(RULES, settings(), await file.text());
  const changes: Difference[] = [];
  const lines: string[] = [];
  const remarks: Text[] = [];
  for (const change of all) {
    const found = fieldOf(change);
    if (!found) continue;
    const [{ field, label: name }, { from, to }] = [found, change];
    try {
      if (field.type === "table" && to && typeof to === "string") remarks.push(...(await readRollTable(to)).problems);
      changes.push(change);
      lines.push(say(t("transfer.change", { name, from: describeValue(field, from), to: describeValue(field, to) })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      remarks.push(t("transfer.leftOut", { reason: error.text, name }));
    }
  }
  return { file: file.name, changes, lines, messages: [...faults, ...remarks].map(say), refused: faults.length > 0 };
}
