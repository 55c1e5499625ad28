/** Notices when a user types a total of experience on a sheet, since the update looks the same as that of an award. */

import { XP } from "../../foundry/read/progress.ts";

/** The experience field on dnd5e's own sheet and on Tidy 5e's. */
const FIELD = `input[name="${XP}"], input[data-tidy-field="${XP}"]`;

let typed: number | undefined;

/** This must hear the change before the sheet does, since the sheet turns "+300" into a total. */
function noteTyping({ target }: Event): void {
  const input = (target as Element | null)?.closest<HTMLInputElement>(FIELD);
  if (input) typed = /^\s*[+-]/.test(input.value) ? undefined : Number(input.value.replace("=", ""));
}

export const watchTyping = (root: EventTarget): void => root.addEventListener("change", noteTyping, { capture: true });

/** Whether this user has just typed this total. It is true only once for each entry. */
export function wasTyped(total: number): boolean {
  const matches = typed === total;
  typed = undefined;
  return matches;
}
