/** Draws windows' buttons into dnd5e's own applications. Those redraw in parts, so the old buttons may still be there. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { t } from "../../rules/engine/text.ts";
import type { DeclaredWindow } from "../../rules/engine/windows.ts";
import { handleClicks } from "../parts/clicks.ts";
import { button } from "../parts/controls.ts";
import { mount } from "../parts/live.ts";
import { draw, loadTemplates } from "../parts/templates.ts";
import { loadWindow, openWindow } from "./open.ts";

function clear(element: HTMLElement): void {
  for (const old of element.querySelectorAll(".ow-launcher")) old.remove();
}

export async function groupSheet(element: HTMLElement, windows: () => DeclaredWindow[], group?: Actor5e) {
  await loadTemplates("sheet-launcher");
  clear(element);
  const bar = element.querySelector(".sheet-header-buttons");
  for (const { name, icon } of bar ? windows() : []) {
    bar!.insertAdjacentHTML("beforeend", draw("sheet-launcher", { icon, label: say(t(`window.${name}`)) }));
    const open = () => openWindow(name, group).catch((error) => reportFailure(error, name));
    bar!.lastElementChild!.addEventListener("click", open);
  }
}

export async function combatTracker(element: HTMLElement, windows: () => DeclaredWindow[]) {
  const files = await Promise.all(windows().map(async (window) => ({ ...window, file: await loadWindow(window) })));
  clear(element);
  for (const { name, icon, file } of files) {
    const root = element.ownerDocument.createElement("div");
    element.querySelector(".combat-tracker")?.before(root);
    root.className = "open-wounds ow-launcher";
    mount(root, {
      render() {
        const { text, tone } = file.headline?.() ?? {};
        const view = button({ ow: "open", id: name }, text ?? "", { icon, hint: say(t(`window.${name}`)) });
        return text ? `<div class="ow-buttons ow-stretch ow-${tone}">${draw("button", view)}</div>` : "";
      },
    });
    handleClicks(root);
  }
}
