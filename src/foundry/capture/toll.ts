/** Applies a rule that fixes how many hit points a hit takes, whatever its damage, as for minions. */

import { tollFor } from "../../rules/core/toll.ts";
import type { Incoming } from "../../rules/engine/events.ts";
import { t } from "../../rules/engine/text.ts";
import { HP, type Actor5e, type Data } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { mayInspect } from "../read/viewer.ts";

/** Puts the fixed loss into the update, if there is one. Returns the hit points that the update then leaves. */
export function applyToll(actor: Actor5e, changed: Data, event: Incoming | undefined, value: number): number {
  const subject = event?.type === "hit" && event.amount > 0 && isConcerned(actor) && subjectOf(actor);
  const toll = subject && tollFor(subject, event.attack);
  if (!toll) return value;
  const { name, vitals } = subject.creature;
  const left = vitals.hp - toll.hp;
  foundry.utils.setProperty(changed, `${HP}.value`, left);
  if (left !== value && mayInspect(actor))
    notify(t("toll.taken", { name, cause: toll.cause, damage: event.amount, count: toll.hp }), "info");
  return left;
}
