/** Tells a total of experience that was typed on a sheet from an award, which reaches the actor as the same update. */

import { XP } from "../../foundry/read/progress.ts";

/** The field of dnd5e's own sheet, and that of Tidy 5e's. */
const FIELD = `input[name="${XP}"], input[data-tidy-field="${XP}"]`;

let typed: number | undefined;

/** This must hear the change before the sheet does, since the sheet turns "+300" into a total. */
function noteTyping({ target }: Event): void {
  const input = (target as Element | null)?.closest<HTMLInputElement>(FIELD);
  if (input) typed = /^\s*[+-]/.test(input.value) ? undefined : Number(input.value.replace("=", ""));
}

export const watchTyping = (root: EventTarget): void => root.addEventListener("change", noteTyping, { capture: true });

/** Whether this user has just typed this total. Each typing answers once. */
export function wasTyped(total: number): boolean {
  const matches = typed === total;
  typed = undefined;
  return matches;
}
