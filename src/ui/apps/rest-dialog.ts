/** Adds to dnd5e's rest dialog: the rules' description of the rest, the checkbox for a safe place, and what is undressed. */

import { isCreature } from "../../foundry/host/documents.ts";
import { listen, type RestDialog } from "../../foundry/host/hooks.ts";
import { escapeHtml, say } from "../../foundry/host/language.ts";
import { config } from "../../foundry/settings/store.ts";
import { t } from "../../rules/engine/text.ts";
import { draw } from "../parts/templates.ts";
import { undressedOf } from "../parts/undressed.ts";

function amendRestDialog({ config: rest }: RestDialog, element: HTMLElement): void {
  const { heedsSafety, prolongedRests } = config().system;
  const note = element.querySelector(".note");
  if (!heedsSafety || !note || element.querySelector("[name=safe]")) return;
  if (prolongedRests && ["short", "long", "prolonged"].includes(rest.type)) {
    note.textContent = say(t(`rests.about.${rest.type}`));
  }
  const fields = { checked: rest.safe !== false, disabled: !!rest.request, id: foundry.utils.randomID() };
  if (rest.type === "long") note.insertAdjacentHTML("afterend", draw("safe-rest", fields));
}

/** A long rest is the last moment at which dressing an injury spares its save against infection. */
function warnOfUndressed({ actor, config: rest }: RestDialog, element: HTMLElement): void {
  if (rest.type !== "long" || !isCreature(actor) || element.querySelector(".ow-undressed")) return;
  const warnings = undressedOf(actor).map(
    ({ text }) => `<div class="note warn ow-undressed">${escapeHtml(text)}</div>`,
  );
  element.querySelector(".note")?.insertAdjacentHTML("afterend", warnings.join(""));
}

export function watchRestDialogs(): void {
  listen("renderBaseRestDialog", (dialog, element) => {
    amendRestDialog(dialog, element);
    warnOfUndressed(dialog, element);
  });
}
