/** The stages that every dnd5e roll goes through. Only a d20 roll with `configure: true` has a dialog. */
import { Hooks } from "../core/hooks.js";
import { currentMode, Roll } from "../core/roll.js";
import { isV14 } from "../core/seat.js";
import { expandObject, mergeObject } from "../world/objects.js";
import { exhaustionReduction } from "./conditions.js";
import { titleCase } from "./config.js";
import { RollConfigurationDialog } from "./roll-dialog.js";

export const present = (parts) => parts.filter((part) => part !== undefined && part !== "").map(String);

/** Message data that ties a roll to its usage card, as a click on the card's button does. */
export const linkedTo = (card) => ({ data: { [isV14 ? "system.origin" : "flags.dnd5e.originatingMessage"]: card.id } });

export function callTwins(hook, ...args) {
  return Hooks.call(hook, ...args) && Hooks.call(`${hook}V2`, ...args);
}

/** `build` completes a roll's configuration after the first stage, as dnd5e does for attacks and skills. */
export async function rollProcess(config, dialog, message, { build, abilities, make, type, system, flavor }) {
  const names = [...config.hookNames, ""].map((name) => name && titleCase(name));
  if (!names.every((name) => callTwins(`dnd5e.preRoll${name}`, config, dialog, message))) return null;
  const buildAll = (app) =>
    config.rolls.map((given, index) => {
      const roll = app ? { ...given, parts: [...(given.parts ?? [])], options: { ...given.options } } : given;
      build?.(roll, app?.ability);
      for (const name of names)
        Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, config, roll, index, ...(app ? [{ app }] : []));
      return make(roll, config);
    });
  const asks = dialog.configure && make === d20Roll;
  const rolls = asks ? await RollConfigurationDialog.configure(config, message, buildAll, abilities) : buildAll();
  const allowed = names.every((name) =>
    Hooks.call(`dnd5e.post${name}RollConfiguration`, rolls, config, dialog, message),
  );
  if (!allowed || !rolls.length) return null;
  if (config.evaluate === false) return rolls;
  for (const roll of rolls) await roll.evaluate();

  const speaker = ChatMessage.getSpeaker({ actor: config.subject.actor ?? config.subject });
  const data = mergeObject(
    { rolls, flavor, speaker, ...(isV14 ? { type, system: { ...system } } : { flags: { dnd5e: { roll: { type } } } }) },
    message.data ?? {},
  );
  // dnd5e builds the message, and so validates it, even when it is not to be posted.
  if (isV14 && type === "save" && !data.system.ability && data.system.type !== "death")
    throw new Error("A saving throw message requires an ability unless it is a death saving throw.");
  if (message.create === false) return rolls;
  const origin = config.event?.target.closest("[data-message-id]")?.dataset.messageId;
  if (origin) mergeObject(data, linkedTo({ id: origin }).data);
  const card = await ChatMessage.create(data, { rollMode: message.rollMode ?? currentMode() });
  for (const roll of rolls) roll.parent = card;
  return rolls;
}

export const plainRoll = ({ parts, data, options }) => new Roll(parts.join(" + "), data, options);

export function d20Roll({ parts = [], data, options }, config) {
  const advantageMode =
    Number(Boolean(options.advantage || config.advantage)) -
    Number(Boolean(options.disadvantage || config.disadvantage));
  const die = ["1d20dis", "1d20", "1d20adv"][advantageMode + 1];
  return plainRoll({ parts: [die, ...parts], data, options: { target: config.target, ...options, advantageMode } });
}

/** Each value becomes a part such as `@mod`, so that a hook can find it by name. */
export function namedParts(values, rollData) {
  const given = Object.entries(values).filter(([, value]) => value || value === 0);
  const resolve = (value) =>
    typeof value === "string" ? Roll.replaceFormulaData(value, rollData, { missing: "0" }) : value;
  return {
    parts: given.map(([name]) => `@${name}`),
    data: { ...rollData, ...expandObject(Object.fromEntries(given.map(([name, value]) => [name, resolve(value)]))) },
  };
}

export const withExhaustion = (actor, values) => ({
  ...values,
  [isV14 ? "reductions.exhaustion" : "exhaustion"]: -exhaustionReduction(actor, "rolls") || null,
});

/** Whether these roll-mode fields give advantage, disadvantage or both. */
export function modeOptions(modes) {
  const sources = modes.flatMap((roll) => roll.sources ?? roll.mode);
  return { advantage: sources.includes(1), disadvantage: sources.includes(-1) };
}

/**
 * Rolls a d20 test. `own` holds the roll's parts and data. It may instead be a function of the ability in use, which
 * is called after the first stage; the dialog then offers a choice of `abilities`.
 */
export function rollD20(subject, given, dialog, message, { names, own, modes, ...card }) {
  const [extra = {}] = given.rolls ?? [];
  const options = { ...(given.attackMode && { attackMode: given.attackMode }), ...extra.options };
  for (const [mode, on] of Object.entries(modes ? modeOptions(modes) : {})) options[mode] ||= on;
  const joined = ({ parts = [], data }, more) => ({
    parts: [...parts, ...more.parts],
    data: { ...more.data, ...data },
  });
  const late = typeof own === "function";
  function build(roll, ability = given.ability) {
    const more = own(ability);
    Object.assign(roll, joined(roll, more), { options: { ...roll.options, ...more.options } });
  }
  const roll = { ...(late ? extra : joined(extra, own)), options };
  const config = { ...given, subject, hookNames: [...(given.hookNames ?? []), ...names, "d20Test"], rolls: [roll] };
  return rollProcess(config, dialog, message, { ...card, build: late ? build : undefined, make: d20Roll });
}
