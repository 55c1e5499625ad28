/** Adds a button to the dnd5e card of a spell or an item that cures, for a use that had no target or the wrong one. */

import { dryRun } from "../../foundry/authority/dry-run.ts";
import { request } from "../../foundry/authority/requests.ts";
import { isCurative, isForUser, mostPatients, receipt } from "../../foundry/capture/cures.ts";
import { targetsOf } from "../../foundry/compat/dnd5e.ts";
import { isCreature, selectedActors, targetedActors, world } from "../../foundry/host/documents.ts";
import type { Message5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { notify } from "../../foundry/host/notices.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { newEntry } from "../../foundry/write/entries.ts";
import { unique } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { handleClicks } from "../../ui/parts/clicks.ts";
import { button } from "../../ui/parts/controls.ts";
import { mount } from "../../ui/parts/live.ts";
import { draw } from "../../ui/parts/templates.ts";

/** Applies the card's cure to the user's targets, or without any to the selected tokens. */
async function applyCure(card: Message5e): Promise<void> {
  const [activity, caster] = [card.getAssociatedActivity(), card.getAssociatedActor()];
  if (!activity || !caster) throw new Refusal(t("cures.card.gone"));
  const targets = targetedActors();
  const patients = unique(targets.length ? targets : selectedActors().filter(isCreature));
  if (!patients.length) throw new Refusal(t("cures.card.noPatient"));
  const count = mostPatients(activity);
  if (patients.length > count) throw new Refusal(t("cures.card.tooMany", { count }));
  for (const patient of patients) {
    const event = receipt(activity, caster, patient, card);
    if (dryRun(patient, newEntry(patient, event)).needs === "decide")
      await request(patient, event, { via: caster, card: card.id });
    else notify(t("cures.card.needless", { name: activity.item.name, patient: appearanceOf(patient).name }), "info");
  }
}

/** Whoever used it sees the button if it reached nobody. A GM always does. */
export function drawCureButton(card: Message5e, element: HTMLElement): void {
  if (card.type !== "usage" || !card.isContentVisible || !isOn("convalescence")) return;
  const [activity, content] = [card.getAssociatedActivity(), element.querySelector(".message-content")];
  if (!content || !activity || !isCurative(activity) || !card.getAssociatedActor()?.isOwner) return;
  const heals = activity.type === "heal";
  const [aimed, count] = [unique(targetsOf(card)).length, mostPatients(activity)];
  const isAimed = isForUser(activity) ? !heals : aimed > 0 && aimed <= count;
  if (isAimed && !world().user.isGM) return;

  const root = Object.assign(content.ownerDocument.createElement("div"), { className: "open-wounds ow-cure-offer" });
  content.append(root);
  const hint = say(t("cures.card.hint"));
  const apply = button({ ow: "applyCure" }, t("cures.card.apply"), { icon: "hand-holding-medical", hint });
  const missed = aimed > count ? t("cures.card.hadTooMany", { count }) : t("cures.card.noTarget");
  const text = say(heals ? t("cures.card.withHealing") : missed);
  mount(root, { render: () => (isAimed ? draw("button", apply) : draw("prompt", { text, buttons: [apply] })) });
  handleClicks(root, { applyCure: () => applyCure(card) });
}
