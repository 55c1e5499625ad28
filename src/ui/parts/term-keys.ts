/**
 * Lets the keyboard reach tooltips, which Foundry shows only under the pointer. A term is no tab stop, or the chat log
 * would have hundreds. Instead, the arrow keys lead from any of the module's buttons to the terms around it.
 */

import { targetOf } from "./press.ts";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };
const STOPS = ".ow-term, .open-wounds button";

/** The element that the keyboard has moved the focus to. After a click, the arrow keys go on moving tokens. */
let reached: HTMLElement | undefined;

function onFocus(event: FocusEvent): void {
  const target = targetOf(event);
  reached = target.matches(`:is(${STOPS}):focus-visible`) ? target : undefined;
  if (reached?.matches("[data-tooltip-html], [data-tooltip-text]")) game.tooltip.activate(reached);
}

function onBlur({ target }: FocusEvent): void {
  if (target === reached && game.tooltip.element === reached) game.tooltip.deactivate();
  reached = undefined;
}

/** The next term in that direction. In the chat log the walk goes on to other cards, some of which have no button. */
function nextTerm(from: HTMLElement, step: number): HTMLElement | undefined {
  const scope = from.closest(".chat-log") ?? from.closest(".open-wounds");
  const stops = [...(scope?.querySelectorAll<HTMLElement>(STOPS) ?? [])];
  if (step < 0) stops.reverse();
  return stops.slice(stops.indexOf(from) + 1).find((each) => each.matches(".ow-term") && each.checkVisibility());
}

function onKey(event: KeyboardEvent): void {
  if (!reached || event.target !== reached || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const step = STEPS[event.key];
  const next = step && nextTerm(reached, step);
  if (next) {
    if (!next.hasAttribute("tabindex")) next.tabIndex = -1;
    next.focus();
  } else if (event.key === "Escape" && game.tooltip.element === reached) game.tooltip.deactivate();
  else if (!step || !reached.matches(".ow-term")) return;
  // Foundry would otherwise pan the map, or close the window.
  event.preventDefault();
  event.stopPropagation();
}

/** Listens in one of the module's own elements, which may be in a page of its own. Calling it again changes nothing. */
export function explainByKeyboard(root: HTMLElement): void {
  root.addEventListener("focusin", onFocus);
  root.addEventListener("focusout", onBlur);
  root.addEventListener("keydown", onKey);
}
