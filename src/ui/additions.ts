/** What the rules add to dnd5e's own damage cards, rest dialogs and hit point meters. */

import { nonlethalCards } from "../foundry/capture/nonlethal.ts";
import type { RestDialog } from "../foundry/hooks.ts";
import { HP, type Actor5e, type Message5e } from "../foundry/host.ts";
import { say } from "../foundry/language.ts";
import { reportFailure } from "../foundry/notices.ts";
import { subjectOf } from "../foundry/read/situation.ts";
import { config } from "../foundry/settings.ts";
import { signed, t } from "../rules/engine/text.ts";
import { draw } from "./templates.ts";

const HEALING = ["healing", "temphp"];

export function drawNonlethal({ id, rolls }: Message5e, tray: Element): void {
  if (rolls.every(({ options }) => HEALING.includes(options.type ?? ""))) return;
  tray.insertAdjacentHTML("beforebegin", draw("nonlethal", { checked: nonlethalCards.has(id) }));
  const box = tray.previousElementSibling!.querySelector("input")!;
  box.addEventListener("change", () => nonlethalCards[box.checked ? "add" : "delete"](id));
}

export function amendRestDialog({ config: rest }: RestDialog, element: HTMLElement): void {
  const note = element.querySelector(".note");
  if (!note || element.querySelector("[name=safe]")) return;
  if (config().system.prolongedRests && ["short", "long", "prolonged"].includes(rest.type)) {
    note.textContent = say(t(`rests.about.${rest.type}`));
  }
  const fields = { checked: rest.safe !== false, disabled: !!rest.request, id: foundry.utils.randomID() };
  if (rest.type === "long") note.insertAdjacentHTML("afterend", draw("safe-rest", fields));
}

const listening = new WeakSet<HTMLElement>();

/** dnd5e stores no hit points below 0, and would add a typed `+10` to that 0. */
export function showDeficit(sheet: HTMLElement, actor: Actor5e): void {
  const { hitPoints } = subjectOf(actor);
  const shown = sheet.querySelector(".hit-points .label > .value");
  if (!shown || (hitPoints >= 0 && !listening.has(sheet))) return;
  shown.textContent = hitPoints < 0 ? signed(hitPoints) : String(hitPoints);
  if (listening.has(sheet)) return;
  listening.add(sheet);
  const onChange = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const change = input.name === `${HP}.value` && /^[+-]\d+$/.test(input.value.replace(/\s/g, ""));
    if (!change || subjectOf(actor).hitPoints >= 0) return;
    event.stopPropagation();
    actor.applyDamage(-Number(input.value.replace(/\s/g, ""))).catch((error) => reportFailure(error, "applyDamage"));
    input.value = "0";
  };
  sheet.addEventListener("change", onChange, { capture: true });
}
