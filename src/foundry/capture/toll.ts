import { tollFor } from "../../rules/core/toll.ts";
import type { Incoming } from "../../rules/engine/events.ts";
import { t } from "../../rules/engine/text.ts";
import { HP, type Actor5e, type Data } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { mayInspect } from "../read/viewer.ts";

/** Returns the hit points that an update leaves, having put them into it if a rule fixes what a hit takes. */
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
