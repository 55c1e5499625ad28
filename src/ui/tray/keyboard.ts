/** Lets the keyboard reach the tray and leave it, and keeps the mouse from moving the focus there. */

import { ID } from "../../foundry/host/documents.ts";

/** While a button has the focus, Foundry would still pause the game on Space and pick the next token on Tab. */
const OWN_KEYS = ["Tab", "Enter", " ", "Escape"];

/** Call it during `init`. Returns a function that hands the focus back if the tray has lost the control that had it. */
export function connectKeyboard(tray: HTMLElement): () => void {
  let cameFrom: EventTarget | null = null;
  let isInside = false;
  function leave(): void {
    isInside = false;
    if (cameFrom instanceof HTMLElement && cameFrom.isConnected) cameFrom.focus({ preventScroll: true });
    else tray.querySelector<HTMLElement>(":focus")?.blur();
  }

  game.keybindings.register(ID, "tray", {
    name: "OPENWOUNDS.tray.key.name",
    hint: "OPENWOUNDS.tray.key.hint",
    editable: [{ key: "KeyO", modifiers: ["ALT"] }],
    onDown() {
      const first = tray.querySelector<HTMLElement>("[data-ow=answer]") ?? tray.querySelector("button");
      first?.focus();
      return !!first;
    },
  });
  // After a click, the next prompt's button would inherit the focus, and a Space meant for Foundry would roll it.
  tray.addEventListener("mousedown", (event) => event.preventDefault());
  tray.addEventListener("focusin", ({ relatedTarget }) => {
    if (!isInside) cameFrom = relatedTarget;
    isInside = true;
  });
  tray.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !tray.contains(relatedTarget)) isInside = false;
  });
  tray.addEventListener("keydown", (event) => {
    if (OWN_KEYS.includes(event.key)) event.stopPropagation();
    // A key that is held down would go on to answer each prompt that moves up.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    if (event.key === "Escape") leave();
  });
  return () => {
    if (isInside && document.activeElement === document.body) leave();
  };
}
