/** The warnings about undressed injuries that are shown before a long rest and before days pass. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { isDead } from "../../rules/engine/creature.ts";
import { t } from "../../rules/engine/text.ts";
import { awaitsDressing } from "../../rules/wounds/injuries/infection.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { actionButtons } from "./controls.ts";

/** The view models for `prompt.hbs`: one for each injury that could still be kept from infection, with its Dress button. */
export function undressedOf(actor: Actor5e) {
  const subject = subjectOf(actor);
  if (!subject.isOn(injuries.id) || isDead(subject.creature)) return [];
  return subject
    .view(injuries)
    .state.injuries.filter(awaitsDressing)
    .map(({ id, name }) => ({
      text: say(t("injuries.undressed", { name })),
      buttons: actionButtons(subject, injuries, actor.isOwner, id).filter((each) => each.id === "dress"),
    }));
}
