/**
 * midi-qol's ways of applying damage, as of 14.6.5. It fires dnd5e's hooks without `applyDamage` and passes the options
 * to `update`. Its card stores a few of those options, for its Undo and Apply buttons and its multipliers.
 */
import { Hooks } from "../core/hooks.js";
import { hitPointUpdates } from "./damage.js";

const FAILURES = "system.attributes.death.failure";
const PERSISTED = ["midi", "ignore", "downgrade", "invertHealing", "multiplier", "midiIgnoreComputed", "ignoreTarget"];

async function write(actor, amount, updates, options) {
  const failures = updates[FAILURES];
  if (!Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options)) return;
  await actor.update(updates, options);
  Hooks.callAll("dnd5e.applyDamage", actor, amount, options);
  // midi-qol trusts its own count of failed death saves, even if a hook has changed the update.
  if (failures >= 3) await actor.toggleStatusEffect("dead", { active: true });
}

function deathSaveFailure(actor, amount, critical) {
  const { hp, death } = actor.system.attributes;
  if (actor.type !== "character" || hp.value > 0 || amount <= 0) return {};
  if (actor.getFlag("midi-qol", "noDeathSaveFailureFromDamage")) return {};
  return { [FAILURES]: amount >= hp.effectiveMax ? 3 : Math.min(3, death.failure + (critical ? 2 : 1)) };
}

/** Runs on the attacker's client. The result travels to a GM as JSON. `enforceDeathSaves` is midi-qol's setting. */
export function midiCalculate(actor, given, { enforceDeathSaves, ...midi } = {}) {
  const options = { midi: { targetUuid: actor.uuid, isHit: true, ...midi } };
  const damages = actor.calculateDamage(given, options);
  Hooks.callAll("midi-qol.dnd5eCalculateDamage", actor, damages, options);
  const { hp, death } = actor.system.attributes;
  const { "system.attributes.hp.tempmax": tempmax, ...totals } = hitPointUpdates(actor, damages);
  const failure = enforceDeathSaves ? deathSaveFailure(actor, damages.amount, midi.isCritical) : {};
  const before = {
    "system.attributes.hp.value": hp.value,
    "system.attributes.hp.temp": hp.temp,
    ...(damages.tempMax && { "system.attributes.hp.tempmax": hp.tempmax }),
    ...(FAILURES in failure && { [FAILURES]: death.failure }),
  };
  const after = { ...totals, ...(damages.tempMax && { "system.attributes.hp.tempmax": tempmax }), ...failure };
  const damageDetail = given.map(({ type, value }) => ({ type, value }));
  return { uuid: actor.uuid, amount: damages.amount, options, before, after, damageDetail };
}

const persisted = (options) => Object.fromEntries(Object.entries(options).filter(([key]) => PERSISTED.includes(key)));

/** Posts the card, and unless midi-qol is set to leave that to the card, applies the damage. */
export async function midiApply({ uuid, amount, after, options, damageDetail }, { automatic = true } = {}) {
  if (automatic) await write(fromUuidSync(uuid), amount, { ...after }, options);
  const { sourceActorUuid, targetUuid: _, ...midi } = options.midi;
  const row = { actorUuid: uuid, damageDetail, calcDamageOptions: { ...persisted(options), midi } };
  await ChatMessage.create({
    content: "<p>Damage applied by midi-qol</p>",
    whisper: ChatMessage.getWhisperRecipients("GM"),
    flags: { "midi-qol": { actorUuid: sourceActorUuid, undoDamage: [row] } },
  });
}

/**
 * Undo and Apply both write stored totals, and both report new minus old hit points. A number is a multiplier, which
 * sends the raw damage through dnd5e with none of midi-qol's options.
 */
export async function midiButton({ uuid, before, after, options, damageDetail }, button) {
  const actor = fromUuidSync(uuid);
  if (typeof button === "number") {
    const damages = damageDetail.filter(({ type }) => type !== "maximum");
    await actor.applyDamage(damages, { multiplier: button, midiVitalityHandled: true });
    return;
  }
  const amount = after["system.attributes.hp.value"] - before["system.attributes.hp.value"];
  await write(actor, amount, { ...(button === "undo" ? before : after) }, persisted(options));
}
