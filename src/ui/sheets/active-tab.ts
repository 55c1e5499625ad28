/** Draws a tab, and keeps it up to date, only while the user is looking at it. */

import { isItem, type Actor5e, type Item5e } from "../../foundry/host/documents.ts";
import { unmount } from "../parts/live.ts";
import { preloadFigures } from "./figures.ts";
import { drawTab } from "./tab.ts";

/** What is remembered about a tab from one of its sheet's renders to the next. */
export interface TabState {
  /** The markup that the tab was last drawn with. */
  html?: string;
  /** Notices when the user turns to the tab or away from it. */
  observer?: MutationObserver;
}

/** dnd5e and Tidy both give the class `active` to the section that is in view. `root` is the module's element in it. */
export function drawWhileActive(
  section: Element,
  root: HTMLElement,
  document: Actor5e | Item5e,
  state: TabState = {},
): void {
  function update() {
    if (!section.classList.contains("active")) return unmount(root);
    const html = root.hasChildNodes() ? state.html : undefined;
    drawTab(root, document, { html, onDraw: (drawn) => (state.html = drawn) });
  }
  if (!isItem(document)) preloadFigures();
  state.observer?.disconnect();
  state.observer = new MutationObserver(update);
  state.observer.observe(section, { attributeFilter: ["class"] });
  update();
}
