/** Remembers which row of a creature's body map has its details open, and opens them by pointer and by keyboard. */

import type { ClickHandlers } from "../parts/clicks.ts";
import { findControl } from "../parts/focus.ts";
import { redraw } from "../parts/live.ts";
import { targetOf } from "../parts/press.ts";
import type { Opened } from "./body-page.ts";

/** What this user last opened, by the UUID of the actor. */
const opened = new Map<string, Opened>();

export const openedRow = (uuid: string): Opened => opened.get(uuid);

export function openRow(uuid: string, target: Opened): void {
  opened.set(uuid, target);
}

/** Brings a panel or a row into view, and gives it the focus. A row of the map has a button to take that. */
export function goTo(element: HTMLElement): void {
  const head = element.querySelector<HTMLElement>(":scope > .ow-entry-head");
  if (!head) element.tabIndex = -1;
  (head ?? element).focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

/** A pin opens its row and leads to it. The row's own button opens and closes it. */
export function entryClicks(root: HTMLElement, uuid: string): ClickHandlers {
  function open(target: Opened) {
    openRow(uuid, target);
    redraw(root);
  }
  return {
    entry: (_event, { dataset, ariaExpanded }) => open(ariaExpanded === "true" ? null : dataset.id),
    pin(_event, { dataset }) {
      open(dataset.id);
      const row = findControl(root, `entry ${dataset.id}`)?.parentElement;
      if (row) goTo(row);
    },
  };
}

const listening = new WeakSet<HTMLElement>();

/** Opens a pin's row as the Tab key reaches it. The focus also returns to a pin after a redraw, which opens nothing. */
export function openOnFocus(root: HTMLElement, uuid: string): void {
  if (listening.has(root)) return;
  listening.add(root);
  root.addEventListener("keyup", (event) => {
    const pin = targetOf(event);
    if (event.key !== "Tab" || !pin.matches('.ow-pin[aria-expanded="false"]')) return;
    openRow(uuid, pin.dataset.id);
    redraw(root);
  });
}
