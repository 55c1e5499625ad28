/** Shows hit points below 0 on dnd5e's sheets, and lets the user type changes to them, where a rule counts those. */

import { HP, type Actor5e } from "../../foundry/host/documents.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { signed } from "../../rules/engine/text.ts";
import { targetOf } from "../parts/press.ts";

const listening = new WeakSet<HTMLElement>();

/** Applies a typed `-9` or `+10` as damage or healing if it crosses 0, because dnd5e would stop or start at 0. */
function takeTypedChange(event: Event, actor: Actor5e): void {
  const input = targetOf(event);
  const typed = input.name === `${HP}.value` ? input.value.replace(/\s/g, "") : "";
  const hitPoints = /^[+-]\d+$/.test(typed) ? signedHitPoints(actor) : undefined;
  if (hitPoints === undefined || Math.min(hitPoints, hitPoints + Number(typed)) >= 0) return;
  event.stopPropagation();
  input.value = String(actor.system.attributes.hp.value);
  actor.applyDamage(-Number(typed)).catch((error) => reportFailure(error, "applyDamage"));
}

/** The hit points, which may be negative. It returns nothing if no rule counts hit points below 0. */
function signedHitPoints(actor: Actor5e): number | undefined {
  if (!config().index.knowing("deficit").length) return undefined;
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
