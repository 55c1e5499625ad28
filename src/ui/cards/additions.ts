/** What the rules add to dnd5e's own damage cards, rest dialogs and hit point meters. */

import { nonlethalCards } from "../../foundry/capture/nonlethal.ts";
import type { RestDialog } from "../../foundry/host/hooks.ts";
import { HP, type Actor5e, type Message5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { signed, t } from "../../rules/engine/text.ts";
import { draw } from "../parts/templates.ts";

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

/** dnd5e stores no hit points below 0, so it would cut a typed `-9` short and add a typed `+10` to that 0. */
function takeTypedChange(event: Event, actor: Actor5e): void {
  const input = event.target as HTMLInputElement;
  const typed = input.name === `${HP}.value` ? input.value.replace(/\s/g, "") : "";
  const hitPoints = /^[+-]\d+$/.test(typed) ? signedHitPoints(actor) : undefined;
  if (hitPoints === undefined || Math.min(hitPoints, hitPoints + Number(typed)) >= 0) return;
  event.stopPropagation();
  input.value = String(actor.system.attributes.hp.value);
  actor.applyDamage(-Number(typed)).catch((error) => reportFailure(error, "applyDamage"));
}

/** Nothing where no rule keeps a deficit. */
function signedHitPoints(actor: Actor5e): number | undefined {
  const subject = subjectOf(actor);
  return subject.fact("deficit") === undefined ? undefined : subject.hitPoints;
}

export function showDeficit(sheet: HTMLElement, actor: Actor5e): void {
  const shown = sheet.querySelector(".hit-points .label > .value");
  const hitPoints = signedHitPoints(actor);
  if (!shown || hitPoints === undefined) return;
  shown.textContent = hitPoints < 0 ? signed(hitPoints) : String(hitPoints);
  if (!listening.has(sheet))
    sheet.addEventListener("change", (event) => takeTypedChange(event, actor), { capture: true });
  listening.add(sheet);
}
