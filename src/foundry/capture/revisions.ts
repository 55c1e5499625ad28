/** When a roll is changed after the fact, what it set off is withdrawn, and the rules hear of it afresh. */

import { listen, type HostHooks } from "../host/hooks.ts";
import { isCreature, type Message5e, type Roll5e } from "../host/documents.ts";
import { config } from "../settings/store.ts";
import { report } from "../authority/dry-run.ts";
import { stampOn } from "./d20-tests.ts";

type ResultHook = "dnd5e.postRollAttack" | "dnd5e.rollSavingThrow";
type Listener<H extends ResultHook> = (...args: HostHooks[H]) => unknown;

const listeners: { [H in ResultHook]: Listener<H>[] } = { "dnd5e.postRollAttack": [], "dnd5e.rollSavingThrow": [] };

/**
 * Listens to a roll's result as `listen` does. The listener is called again with the new roll if the roll is changed.
 */
export function listenToResult<H extends ResultHook>(hook: H, listener: Listener<H>): void {
  listen(hook, listener);
  listeners[hook].push(listener);
}

const causeOn = ({ id }: Message5e) => `roll.${id}`;

/**
 * The field that ties an event to its roll, so that both are withdrawn together. It is left out while no rule can
 * change a roll.
 */
export const causedBy = ({ parent }: Roll5e): { rollCause?: string } =>
  parent && config().system.revisableRolls ? { rollCause: causeOn(parent) } : {};

const outcomeOf = ({ d20, isSuccess }: Roll5e) => `${d20?.total} ${isSuccess}`;

/** Reports that a message's roll has been changed. `before` is the roll that the message held until now. */
export async function reportRevision(message: Message5e, before: Roll5e): Promise<void> {
  const [actor, activity, [stored]] = [message.getAssociatedActor(), message.getAssociatedActivity(), message.rolls];
  const { own, save, attack } = stampOn(message) ?? {};
  if (!stored || !isCreature(actor) || own || !(save ?? attack) || outcomeOf(stored) === outcomeOf(before)) return;
  await report(actor, { type: "rollChanged", cause: causeOn(message) });
  const rolls = [Object.assign(stored, { parent: message })];
  if (save) for (const hear of listeners["dnd5e.rollSavingThrow"]) await hear(rolls, { subject: actor, ability: save });
  else if (activity) for (const hear of listeners["dnd5e.postRollAttack"]) await hear(rolls, { subject: activity });
}
