import { say } from "../../foundry/host/language.ts";
import { settings } from "../../foundry/settings/store.ts";
import { readRollTable } from "../../foundry/read/injury-tables.ts";
import { optionFields, optionName } from "../../rules/engine/config.ts";
import { byId } from "../../rules/engine/lists.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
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

/** Reads a settings file and says what it would change. A roll table that this world lacks is left out, and said so. */
export async function previewImport(file: File): Promise<ImportPreview> {
  const { faults, changes: all } =
    file.size > FILE_LIMIT
      ? { faults: [t("transfer.tooBig", { limit: FILE_LIMIT / 1000 })], changes: [] }
      : readImport(RULES, settings(), await file.text());
  const fields = optionFields(RULES);
  const changes: Difference[] = [];
  const remarks: Text[] = [];
  for (const change of all) {
    try {
      const isTable = change.kind === "option" && fields[change.name]!.type === "table" && change.to;
      if (isTable) remarks.push(...(await readRollTable(change.to as string)).problems);
      changes.push(change);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      remarks.push(t("transfer.leftOut", { reason: error.text, name: optionName(change.name, fields[change.name]!) }));
    }
  }
  const lines = changes.map(({ kind, name, from, to }) => {
    const field = kind === "rule" ? switchField(byId(RULES, name)!)! : fields[name]!;
    const label = kind === "rule" ? t(`rule.${name}.name`) : optionName(name, field);
    return say(t("transfer.change", { name: label, from: describeValue(field, from), to: describeValue(field, to) }));
  });
  return { file: file.name, changes, lines, messages: [...faults, ...remarks].map(say), refused: faults.length > 0 };
}
