/** An actor's rests, of whichever types are configured. */
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/seat.js";
import { expandObject } from "../world/objects.js";
import { DND5E, isModern, titleCase } from "./config.js";
import { BaseRestDialog } from "./rest-dialog.js";

const HP = "system.attributes.hp";

function recoverHitDice(actor, { maxHitDice, fraction = isModern() ? 1 : 0.5 }, result) {
  const { hd } = actor.system.attributes;
  let allowed = maxHitDice ?? Math.max(1, Math.floor(hd.max * fraction));
  const take = (spent) => {
    const regained = Math.min(spent, allowed);
    allowed -= regained;
    result.deltas.hitDice += regained;
    return spent - regained;
  };
  if (actor.type === "npc") return void (result.updateData["system.attributes.hd.spent"] = take(hd.spent));
  const faces = ({ system }) => Number(system.hd.denomination.slice(1));
  for (const { id, system } of Object.values(actor.classes).sort((a, b) => faces(b) - faces(a)))
    if (allowed && system.hd.spent) result.updateItems.push({ _id: id, "system.hd.spent": take(system.hd.spent) });
}

/** Like dnd5e, this restores hit points to `max`, even if an effect has changed `effectiveMax`. */
function recoverHitPoints(actor, { recoverTemp, recoverTempMax }, { updateData, deltas }) {
  const { hp } = actor.system.attributes;
  const full = (updateData[`${HP}.value`] = recoverTempMax ? hp.max : hp.effectiveMax);
  if (recoverTemp) updateData[`${HP}.temp`] = 0;
  if (recoverTempMax) updateData[`${HP}.tempmax`] = 0;
  deltas.hitPoints += Math.max(0, full - hp.value);
}

function recover(actor, config, result) {
  const kind = DND5E.restTypes[config.type];
  if (kind.recoverHitDice) recoverHitDice(actor, config, result);
  if (kind.recoverHitPoints) recoverHitPoints(actor, config, result);
  for (const [id, { type, max }] of Object.entries(actor.system.spells))
    if (kind.recoverSpellSlotTypes.has(type)) result.updateData[`system.spells.${id}.value`] = max;
  if (!config.exhaustionDelta) return;
  const level = Math.max(0, result.clone.system.attributes.exhaustion + config.exhaustionDelta);
  // dnd5e adds this change with `mergeObject`, which also nests the dotted keys that the update already had.
  result.updateData = expandObject({ ...result.updateData, "system.attributes.exhaustion": level });
}

function summary(actor, { type }, { deltas }) {
  const { chat = `Takes a ${type} rest.` } = DND5E.restTypes[type];
  const [health, dice] = [`${deltas.hitPoints} hit points`, `${deltas.hitDice} Hit Dice`];
  return Handlebars.escapeExpression(game.i18n.format(chat, { name: actor.name, health, dice }));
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
    const { duration, newDay = false, recoverTemp, recoverTempMax, exhaustionDelta } = DND5E.restTypes[type];
    const minutes = duration[game.settings.get("dnd5e", "restVariant")];
    const defaults = { duration: minutes, newDay, recoverTemp, recoverTempMax, exhaustionDelta };
    const config = { dialog: true, chat: true, advanceTime: false, ...defaults, ...given };
    const clone = new Actor(this.toObject());
    if (!Hooks.call(`dnd5e.pre${titleCase(type)}Rest`, this, config)) return undefined;
    if (config.dialog && !(await BaseRestDialog.configure(this, config))) return undefined;
    if (!Hooks.call(`dnd5e.${type}Rest`, this, config)) return undefined;

    const gained = (key) => this.system.attributes[key].value - clone.system.attributes[key].value;
    const result = {
      type,
      clone,
      longRest: type === "long",
      newDay: config.newDay,
      rolls: [],
      deltas: { hitPoints: gained("hp"), hitDice: gained("hd") },
      updateData: {},
      updateItems: [],
      deleteItems: [],
    };
    recover(this, config, result);
    if (!Hooks.call("dnd5e.preRestCompleted", this, result, config)) return result;

    // On dnd5e 6 the stored level of exhaustion may be stale, and so equal to the new one.
    const diff = !(isV14 && config.exhaustionDelta && clone.system.attributes.exhaustion);
    await this.update(result.updateData, { isRest: true, diff });
    await this.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
    if (config.advanceTime && game.user.isGM) await game.time.advance(60 * config.duration);
    if (config.chat) {
      const speaker = ChatMessage.getSpeaker({ actor: this });
      result.message = await ChatMessage.create({ speaker, content: summary(this, config, result) });
    }
    Hooks.callAll("dnd5e.restCompleted", this, result, config);
    return result;
  },
};
