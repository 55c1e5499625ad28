/** Hit points and temporary hit points on their way in, as far as the rules allow. */

import type { Healing, Incoming } from "../../rules/engine/events.ts";
import { HP, type Actor5e, type Data } from "../host.ts";
import { notify } from "../notices.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";

/** Puts into the update what the rules let through. */
export function heal(actor: Actor5e, healing: Healing, updates: Data): Incoming {
  if (!isConcerned(actor)) return { type: "healed", ...healing };
  const { amount, rise, reason } = subjectOf(actor).allowedHealing(healing);
  const { value, effectiveMax } = actor.system.attributes.hp;
  const ceiling = Math.max(effectiveMax, Number(updates[`${HP}.value`]));
  if (rise !== healing.amount) updates[`${HP}.value`] = Math.min(value + rise, ceiling);
  if (reason) notify(reason, amount > healing.amount ? "info" : "warn");
  return { type: "healed", ...healing, amount };
}

export function withholdTempHp(actor: Actor5e, changed: Data): void {
  const had = actor.system.attributes.hp.temp ?? 0;
  const rises = Number(foundry.utils.getProperty(changed, `${HP}.temp`)) > had;
  const reason = rises && isConcerned(actor) && subjectOf(actor).fact("noTempHp");
  if (!reason) return;
  foundry.utils.setProperty(changed, `${HP}.temp`, had);
  notify(reason);
}
