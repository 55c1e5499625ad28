/** Writes messages beside the injury editor's fields. The fields are not drawn again for it, so typing is not disturbed. */

import { say } from "../../foundry/host/language.ts";
import type { Problems } from "./draft.ts";

/** A `data-message` element holds the message for the fields whose `data-problem` is the same. */
export function showProblems(root: HTMLElement, problems: Problems): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-message]")) {
    const text = say(problems[element.dataset.message ?? ""] ?? "");
    if (element.textContent !== text) element.textContent = text;
  }
  for (const field of root.querySelectorAll<HTMLElement>("[data-problem]:not(button)")) {
    field.ariaInvalid = problems[field.dataset.problem ?? ""] ? "true" : null;
  }
}

/** Gives the keyboard to a field, or to the first control of an entry. Returns false if there is none yet. */
export function focusField(root: HTMLElement, name: string): boolean {
  const id = CSS.escape(name);
  const field = root.querySelector<HTMLElement>(`[data-problem="${id}"], [data-ow=removeEntry][data-id="${id}"]`);
  field?.focus();
  return !!field;
}
