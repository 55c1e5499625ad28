/** Adds the rules' description of a rest, and the checkbox for a safe place, to dnd5e's rest dialog. */

import { listen, type RestDialog } from "../../foundry/host/hooks.ts";
import { say } from "../../foundry/host/language.ts";
import { config } from "../../foundry/settings/store.ts";
import { t } from "../../rules/engine/text.ts";
import { draw } from "../parts/templates.ts";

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

export const watchRestDialogs = (): void => listen("renderBaseRestDialog", amendRestDialog);
