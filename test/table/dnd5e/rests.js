/** An actor's short and long rests. There is never a dialog. */
import { Hooks } from "../core/hooks.js";
import { mergeObject } from "../world/objects.js";
import { isModern, titleCase } from "./config.js";

function recoverAll(actor, result) {
  const { hp, hd, exhaustion } = actor.system.attributes;
  // Like dnd5e, this stores `max`, whatever an effect has done to `effectiveMax`.
  mergeObject(result.updateData, { "system.attributes.hp": { value: hp.max, temp: 0, tempmax: 0 } });
  result.deltas.hitPoints = hp.max - hp.value;
  if (exhaustion) result.updateData.system.attributes.exhaustion = exhaustion - 1;
  for (const [slot, { max }] of Object.entries(actor.system.spells))
    mergeObject(result.updateData, { [`system.spells.${slot}.value`]: max });
  const allowed = isModern() ? hd.max : Math.max(1, Math.floor(hd.max / 2));
  for (const { id, system } of Object.values(actor.classes)) {
    const regained = Math.min(system.hd.spent, allowed - result.deltas.hitDice);
    result.deltas.hitDice += regained;
    if (regained) result.updateItems.push({ _id: id, "system.hd.spent": system.hd.spent - regained });
  }
}

export const rests = {
  shortRest(config) {
    return this.initiateRest({ ...config, type: "short" });
  },

  longRest(config) {
    return this.initiateRest({ ...config, type: "long" });
  },

  async initiateRest(given) {
    const { type } = given;
    const long = type === "long";
    const config = { dialog: true, chat: true, duration: long ? 480 : 60, newDay: long, advanceTime: false, ...given };
    const clone = new Actor(this.toObject());
    if (!Hooks.call(`dnd5e.pre${titleCase(type)}Rest`, this, config) || !Hooks.call(`dnd5e.${type}Rest`, this, config))
      return undefined;
    const result = {
      type,
      clone,
      longRest: long,
      newDay: config.newDay,
      rolls: [],
      deltas: { hitPoints: 0, hitDice: 0 },
      updateData: {},
      updateItems: [],
      deleteItems: [],
    };
    if (long) recoverAll(this, result);
    if (!Hooks.call("dnd5e.preRestCompleted", this, result, config)) return result;

    await this.update(result.updateData, { isRest: true });
    await this.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
    if (config.advanceTime && game.user.isGM) await game.time.advance(60 * config.duration);
    if (config.chat)
      result.message = await ChatMessage.create({
        speaker: ChatMessage.getSpeaker({ actor: this }),
        content: `Takes a ${type} rest.`,
      });
    Hooks.callAll("dnd5e.restCompleted", this, result, config);
    return result;
  },
};
