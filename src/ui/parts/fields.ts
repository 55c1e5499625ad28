/** View models for the form fields that rules declare as options and as the inputs of actions. */

import { world } from "../../foundry/host/documents.ts";
import { hasText, say } from "../../foundry/host/language.ts";
import { asTyped, type Field } from "../../rules/engine/fields.ts";
import type { Rule } from "../../rules/engine/rule.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { candidates } from "./picker.ts";

/** The values and labels of a field that is shown as a list. */
function choicesOf(field: Field, value: unknown): [string, Words][] | undefined {
  if (field.type === "choice")
    return field.choices.map((choice) => [choice, field.name?.(choice) ?? t(`choice.${choice}`)]);
  const chosen = typeof value === "string" ? value : "";
  if (field.type === "document") return [["", t("picker.none")], ...candidates(field.of, chosen)];
  if (field.type !== "table") return undefined;
  const tables = world().tables.contents.map(({ uuid, name }): [string, Words] => [uuid, name]);
  // A table in a compendium, or one that was deleted, stays in the list while it is chosen.
  const elsewhere = chosen && !tables.some(([uuid]) => uuid === value);
  const kept: [string, Words][] = elsewhere ? [[chosen, t("settings.otherTable", { uuid: chosen })]] : [];
  return [["", t("settings.builtIn")], ...kept, ...tables];
}

/** A value as the user would type it. */
function shown(field: Field, value: unknown): unknown {
  if (Array.isArray(value)) return value.join(", ");
  if (field.type === "money" && typeof value === "number") return `${value} gp`;
  if (field.type === "share" && typeof value === "number") return value ? `${Math.round(value * 1000) / 10}%` : "";
  return value;
}

/** The view model for `field.hbs`. */
export function fieldView(name: string, field: Field, value: unknown, label: Words, hintKey: string) {
  return {
    name,
    id: `open-wounds-${name}`,
    label: say(label),
    hint: hasText(hintKey) ? say(t(hintKey)) : "",
    value: shown(field, asTyped(field, value)),
    isCheckbox: field.type === "boolean",
    drops: field.type === "document" && field.of,
    browses: field.type === "document" && field.of === "Item",
    isMultiline: field.type === "text" && field.multiline,
    editor: field.editor,
    isNumber: field.type === "number",
    choices: choicesOf(field, value)?.map(([choice, words]) => ({
      value: choice,
      label: say(words),
      selected: choice === value,
    })),
  };
}

export const valueOf = (input: HTMLInputElement): string | boolean =>
  input.type === "checkbox" ? input.checked : input.value;

/** Describes a rule's switch as a field, so that it is drawn like an option. */
export function switchField({ id, switch: declared }: Rule): Field | undefined {
  const choices = declared?.values;
  const name = (value: string) =>
    value === "on" || value === "off" ? t(`choice.${value}`) : t(`rule.${id}.value.${value}`);
  return choices && { type: "choice", default: choices[0], choices, name };
}

/** Puts a field's value into words. */
export function describeValue(field: Field, value: unknown): Words {
  if (field.type === "boolean") return t(value ? "choice.on" : "choice.off");
  const chosen = choicesOf(field, value)?.find(([choice]) => choice === value)?.[1];
  return chosen ?? (String(shown(field, value)) || t("choice.none"));
}
