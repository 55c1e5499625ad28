/** The stages that every dnd5e roll goes through. There is never a dialog. */
import { Hooks } from "../core/hooks.js";
import { Roll } from "../core/roll.js";
import { isV14 } from "../core/seat.js";
import { mergeObject } from "../world/objects.js";
import { isModern, titleCase } from "./config.js";

export const present = (parts) => parts.filter((part) => part !== undefined && part !== "").map(String);

export function callTwins(hook, ...args) {
  return Hooks.call(hook, ...args) && Hooks.call(`${hook}V2`, ...args);
}

/** `build` completes a roll's configuration after the first stage, as dnd5e does for attacks and skills. */
export async function rollProcess(config, dialog, message, { build, make, type, flavor }) {
  const names = [...config.hookNames, ""].map((name) => name && titleCase(name));
  if (!names.every((name) => callTwins(`dnd5e.preRoll${name}`, config, dialog, message))) return null;
  const rolls = config.rolls.map((roll, index) => {
    build?.(roll);
    for (const name of names) Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, config, roll, index);
    return make(roll, config);
  });
  if (!names.every((name) => Hooks.call(`dnd5e.post${name}RollConfiguration`, rolls, config, dialog, message)))
    return null;
  for (const roll of rolls) await roll.evaluate();
  if (message.create === false) return rolls;

  const speaker = ChatMessage.getSpeaker({ actor: config.subject.actor ?? config.subject });
  const data = mergeObject(
    { rolls, flavor, speaker, ...(isV14 ? { type } : { flags: { dnd5e: { roll: { type } } } }) },
    message.data,
  );
  const card = await ChatMessage.create(data, { rollMode: message.rollMode });
  for (const roll of rolls) roll.parent = card;
  return rolls;
}

export const plainRoll = ({ parts, data, options }) => new Roll(parts.join(" + "), data, options);

function d20Roll({ parts = [], data, options }, config) {
  const advantageMode =
    Number(Boolean(options.advantage || config.advantage)) -
    Number(Boolean(options.disadvantage || config.disadvantage));
  const die = ["1d20dis", "1d20", "1d20adv"][advantageMode + 1];
  return plainRoll({ parts: [die, ...parts], data, options: { target: config.target, ...options, advantageMode } });
}

/** `modes` are the roll-mode fields that apply; `late` holds the parts back until after the first stage. */
export function rollD20(actor, given, dialog, message, { subject = actor, names, parts, modes = [], late, ...card }) {
  const sources = modes.flatMap((roll) => roll.sources ?? roll.mode);
  const { exhaustion } = actor.system.attributes;
  const own = present([...parts, exhaustion && isModern() ? -2 * exhaustion : undefined]);
  const [extra = {}] = given.rolls ?? [];
  const options = {
    ...(modes.length && { advantage: sources.includes(1), disadvantage: sources.includes(-1) }),
    ...extra.options,
  };
  const roll = late
    ? { ...extra, options }
    : { parts: [...own, ...(extra.parts ?? [])], data: { ...actor.getRollData(), ...extra.data }, options };
  const build = (config) =>
    Object.assign(config, {
      parts: [...own, ...(config.parts ?? [])],
      data: { ...actor.getRollData(), ...config.data },
    });
  const config = { ...given, subject, hookNames: [...(given.hookNames ?? []), ...names, "d20Test"], rolls: [roll] };
  return rollProcess(config, dialog, message, { ...card, build: late && build, make: d20Roll });
}
