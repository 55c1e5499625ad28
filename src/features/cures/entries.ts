/** The fields of one entry in the editor of cures, and what a change to one of them does. */

import { say } from "../../foundry/host/language.ts";
import { matchName } from "../../rules/engine/fields.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { CURES, entryInWords, MODES, tidied, UP_TO, type Entry } from "../../rules/wounds/convalescence/cures/table.ts";
import { toolButton } from "../../ui/parts/controls.ts";

const isSeverity = (cure: string) => UP_TO.some((severity) => severity === cure);

const option = (value: string, label: Text, chosen: string) => ({
  value,
  label: say(label),
  selected: value === chosen,
});

/** The view model for one entry of `cures.hbs`. */
export function entryView(entry: Entry, open: boolean) {
  const { identifier, mode, cures, dead } = entry;
  const severity = cures.find(isSeverity) ?? "";
  const modes = MODES.map((each) => option(each, t(`cures.does.${each}.name`), mode));
  const severities = UP_TO.map((each) => option(each, t(`cures.editor.upTo.${each}`), severity));
  const boxes = CURES.filter((cure) => !isSeverity(cure));
  return {
    identifier,
    open,
    summary: say(entryInWords(entry)),
    lists: [
      { field: "mode", label: say(t("cures.editor.how")), options: modes },
      {
        field: "injuries",
        label: say(t("cures.editor.injuries")),
        options: [option("", t("cures.editor.upTo.none"), severity), ...severities],
      },
    ],
    boxes: [
      ...boxes.map((field) => ({ field, label: say(t(`cures.editor.box.${field}`)), checked: cures.includes(field) })),
      { field: "dead", label: say(t("cures.editor.box.dead")), checked: dead },
    ],
    remove: toolButton({ ow: "remove", id: identifier }, t("cures.editor.remove", { identifier }), "trash"),
  };
}

export function withField(entry: Entry, field: string, value: string | boolean): Entry {
  if (field === "mode") return { ...entry, mode: matchName(MODES, value) ?? entry.mode };
  if (field === "dead") return { ...entry, dead: !!value };
  const others = entry.cures.filter((cure) => (field === "injuries" ? !isSeverity(cure) : cure !== field));
  return { ...entry, cures: tidied([...others, value === true ? field : String(value)]) };
}
