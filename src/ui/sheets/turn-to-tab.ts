/** Brings a creature's Wounds tab into view, at one rule's panel or at one of its rows. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { goTo } from "./open-row.ts";
import { choosePageOf, TAB } from "./tab.ts";

/** The tab's button on dnd5e's sheets, and on Tidy's. */
const TAB_BUTTON = `[data-action="tab"][data-tab="${TAB}"], [data-tab-id="${TAB}"]`;

/** `from` is the button that was pressed, whose `data-id` names the rule and whose `data-target` names the row. */
export async function turnToTab(actor: Actor5e, from: HTMLElement): Promise<void> {
  const { id: rule = "", target } = from.dataset;
  const sheet = actor.sheet as foundry.applications.api.ApplicationV2 | null;
  if (!sheet) return;
  choosePageOf(actor, rule, target);
  // Forcing a render also brings the sheet to the front, which one that the user is already working in does not need.
  if (!sheet.rendered || !sheet.element.contains?.(from)) await sheet.render({ force: true });
  // A sheet from another module may have no such tab, or no element of this kind. Opening it is then all there is to do.
  const button = sheet.element?.querySelector?.<HTMLElement>(TAB_BUTTON);
  if (!button) return;
  button.click();

  // The tab is drawn only once it has become the active one.
  await new Promise((resolve) => setTimeout(resolve));
  const find = (selector: string) => sheet.element?.querySelector<HTMLElement>(`.ow-tab ${selector}`);
  const [panel, row] = [`[data-rule="${CSS.escape(rule)}"]`, `[data-row="${CSS.escape(target ?? "")}"]`];
  const wanted = find(`${panel} ${row}`) ?? find(row) ?? find(panel);
  if (wanted) goTo(wanted);
}
