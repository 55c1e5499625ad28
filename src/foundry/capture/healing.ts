/** Limits healing and temporary hit points to what the rules allow, before they are written. */

import type { Healing, Landed } from "../../rules/engine/events.ts";
import { HP, type Actor5e, type Data } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { isConcerned, subjectOf } from "../read/situation.ts";
import { mayInspect } from "../read/viewer.ts";

/** How much this update adds to maximum hit points. */
export function maximumGained(actor: Actor5e, updates: Data): number {
  const tempmax = actor._source.system.attributes.hp.tempmax ?? 0;
  return Number(updates[`${HP}.tempmax`] ?? tempmax) - tempmax;
}

/**
 * Changes the update so that it heals only what the rules allow. Returns the event for the healing that got through.
 */
export function heal(actor: Actor5e, healing: Healing, updates: Data): Landed {
  if (!isConcerned(actor)) return { type: "healed", ...healing };
  const subject = subjectOf(actor);
  const { amount, rise, reason } = subject.allowedHealing(healing);
  const { value, effectiveMax } = actor.system.attributes.hp;
  // Hit points may stand above a weakened maximum, and the sheet's maximum follows them down only a moment later.
  const weakened = subject.maxHp < subject.creature.maxHp;
  const ceiling = weakened
    ? Math.max(value, subject.maxHp + maximumGained(actor, updates))
    : Math.max(effectiveMax, Number(updates[`${HP}.value`]));
  if (weakened || rise !== healing.amount) updates[`${HP}.value`] = Math.min(value + rise, ceiling);
  if (reason && mayInspect(actor)) notify(reason, amount > healing.amount ? "info" : "warn");
  return { type: "healed", ...healing, amount };
}

/** Takes a gain of temporary hit points out of an update, if a rule forbids them. */
export function withholdTempHp(actor: Actor5e, changed: Data): void {
  const had = actor.system.attributes.hp.temp ?? 0;
  const rises = Number(foundry.utils.getProperty(changed, `${HP}.temp`)) > had;
  const reason = rises && isConcerned(actor) && subjectOf(actor).fact("noTempHp");
  if (!reason) return;
  foundry.utils.setProperty(changed, `${HP}.temp`, had);
  if (mayInspect(actor)) notify(reason);
}
