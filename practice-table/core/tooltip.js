/** `game.tooltip`, which shows one tooltip for whichever element with a `data-tooltip` attribute is under the pointer. */
import { i18n } from "./i18n.js";

const ACTIVATION_MS = 500;
const MARGIN_PX = 5;

const box = Object.assign(document.createElement("aside"), { id: "tooltip", role: "tooltip", popover: "manual" });
box.style.cssText = `inset: auto; max-width: 320px; margin: 0; padding: 6px 8px; border: 1px solid #9f9275; border-radius: 4px;
  background: #16151b; color: #f0ece2; pointer-events: none`;

let pending;

/** Puts the tooltip under the element, or over it where there is no room, and keeps it inside the page. */
function place(element) {
  Object.assign(box.style, { left: "0", top: "0" });
  const [anchor, { width, height }] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const left = Math.min(anchor.left + (anchor.width - width) / 2, innerWidth - width - MARGIN_PX);
  const fitsBelow = anchor.bottom + height + MARGIN_PX <= innerHeight;
  const top = fitsBelow ? anchor.bottom + MARGIN_PX : anchor.top - height - MARGIN_PX;
  Object.assign(box.style, { left: `${Math.max(MARGIN_PX, left)}px`, top: `${Math.max(0, top)}px` });
}

export const tooltip = {
  element: null,

  activate(element) {
    tooltip.deactivate();
    const { tooltipHtml, tooltipText, tooltip: key } = element.dataset;
    if (tooltipHtml || key) box.innerHTML = tooltipHtml ?? i18n.localize(key);
    else box.textContent = tooltipText ?? element.ariaLabel;
    box.className = `active ${element.closest("[data-tooltip-class]")?.dataset.tooltipClass ?? ""}`;
    tooltip.element = element;
    document.body.append(box);
    box.showPopover();
    place(element);
  },

  deactivate() {
    clearTimeout(pending);
    tooltip.element = null;
    box.remove();
  },
};

document.addEventListener("pointerover", ({ target }) => {
  const element = target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
  // A redraw can put a new element under a pointer that has not moved, which leaves the keyboard's tooltip alone.
  if (element ? element === tooltip.element : tooltip.element?.matches(":focus-visible")) return;
  const wasShown = !!tooltip.element;
  tooltip.deactivate();
  if (element)
    pending = setTimeout(() => element.isConnected && tooltip.activate(element), wasShown ? 0 : ACTIVATION_MS);
});
document.addEventListener("pointerdown", tooltip.deactivate);
document.documentElement.addEventListener("pointerleave", tooltip.deactivate);
