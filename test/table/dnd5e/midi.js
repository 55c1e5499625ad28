/** midi-qol's way of applying damage: dnd5e's hooks without `applyDamage`, and with the options passed to `update`. */
import { Hooks } from "../core/hooks.js";
import { hitPointUpdates } from "./damage.js";

async function write(actor, amount, updates, options) {
  if (!Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options)) return;
  await actor.update(updates, options);
  Hooks.callAll("dnd5e.applyDamage", actor, amount, options);
}

/** Runs on the attacker's client. The result travels to a GM as JSON. */
export function midiCalculate(actor, given, midi) {
  const options = { midi: { targetUuid: actor.uuid, isHit: true, ...midi } };
  const damages = actor.calculateDamage(given, options);
  Hooks.callAll("midi-qol.dnd5eCalculateDamage", actor, damages, options);
  const { value, temp } = actor.system.attributes.hp;
  const before = { "system.attributes.hp.value": value, "system.attributes.hp.temp": temp };
  return { uuid: actor.uuid, amount: damages.amount, options, before, after: hitPointUpdates(actor, damages) };
}

export const midiApply = ({ uuid, amount, after, options }) => write(fromUuidSync(uuid), amount, after, options);

/** The card's Undo and Apply buttons both write stored totals, and both report new minus old hit points. */
export function midiButton({ uuid, before, after, options }, button) {
  const amount = after["system.attributes.hp.value"] - before["system.attributes.hp.value"];
  return write(fromUuidSync(uuid), amount, button === "undo" ? before : after, options);
}
