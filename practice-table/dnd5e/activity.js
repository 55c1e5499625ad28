/** dnd5e's activities: using an item, posting its card, and rolling its attack and damage. */
import { Hooks } from "../core/hooks.js";
import { html } from "../core/html.js";
import { Roll } from "../core/roll.js";
import { isV14 } from "../core/seat.js";
import { mergeObject } from "../world/objects.js";
import { newModes } from "./applied-rules.js";
import { callTwins, namedParts, plainRoll, present, rollD20, rollProcess, withExhaustion } from "./roll-process.js";

function damageRoll({ parts, data, options }, { isCritical = false, critical: { multiplier = 2 } = {} }) {
  const doubled = parts.map((part) => String(part).replace(/(\d+)d(?=\d)/g, (_, number) => `${multiplier * number}d`));
  return plainRoll({ parts: isCritical ? doubled : parts, data, options: { ...options, isCritical } });
}

const formulaOf = ({ custom, number, denomination, bonus, scaling }, increase) => {
  const dice = (number ?? 1) + (scaling?.mode === "whole" ? increase * (scaling.number ?? 1) : 0);
  return custom?.formula ?? present([denomination && `${dice}d${denomination}`, bonus]).join(" + ");
};

const numberOf = (formula) => (formula ? Roll.safeEval(String(formula)) : null);

/** An item's attack, saving throw or healing. */
export class Activity {
  #save;

  constructor({ _id, save, ...data }, item) {
    const { activation = { type: "action" }, properties, duration: span, target } = item.system;
    const duration = { value: numberOf(span?.value), concentration: properties.has("concentration") };
    const reach = { affects: { count: numberOf(target?.affects?.count) }, template: { ...target?.template } };
    const consumption = { spellSlot: true, targets: [] };
    Object.assign(this, { activation, duration, target: reach, consumption }, data, { id: _id, item });
    this.#save = save;
    const base = this.damage?.includeBase && item.system.damage?.base;
    if (base) this.damage = { ...this.damage, parts: [{ ...base, base: true }, ...(this.damage.parts ?? [])] };
  }

  get actor() {
    return this.item.actor;
  }
  get uuid() {
    return `${this.item.uuid}.Activity.${this.id}`;
  }
  get isSpell() {
    return this.item.type === "spell";
  }

  get spellcastingAbility() {
    return this.actor.system.attributes.spellcasting ?? null;
  }

  get ability() {
    const { abilities, attributes } = this.actor.system;
    if (this.attack?.ability in abilities) return this.attack.ability;
    if (this.item.type !== "weapon" || this.attack?.ability === "spellcasting") return attributes.spellcasting || "int";
    if (this.item.system.properties.has("fin")) return abilities.dex.mod > abilities.str.mod ? "dex" : "str";
    return this.item.system.type.value.endsWith("R") ? "dex" : "str";
  }

  get save() {
    if (!this.#save) return undefined;
    const { calculation, formula } = this.#save.dc ?? {};
    const value = calculation
      ? this.actor.system.abilities[calculation === "spellcasting" ? this.ability : calculation].dc
      : Number(formula);
    return { ability: new Set(this.#save.ability), dc: { ...this.#save.dc, value } };
  }

  get actionType() {
    return this.getActionType();
  }

  getActionType(attackMode = "") {
    if (this.type !== "attack") return this.type;
    const { value, classification } = this.attack?.type ?? {};
    const ranged = value ? value === "ranged" : this.isSpell || this.item.system.type.value.endsWith("R");
    return `${ranged || attackMode.startsWith("thrown") ? "r" : "m"}${this.isSpell || classification === "spell" ? "s" : "w"}ak`;
  }

  /** Only dnd5e 6 lets a roll name another ability. */
  getRollData(ability) {
    return { ...this.actor.getRollData(), mod: this.actor.system.abilities[(isV14 && ability) || this.ability].mod };
  }

  getAttackData({ ability, attackMode } = {}) {
    const { attributes, bonuses } = this.actor.system;
    const { bonus, flat } = this.attack ?? {};
    const data = this.getRollData(ability);
    if (flat) return namedParts({ toHit: bonus }, data);
    const actorBonus = bonuses[this.getActionType(attackMode)].attack;
    const values = {
      mod: data.mod,
      prof: attributes.prof,
      bonus,
      weaponMagic: this.item.system.magicalBonus,
      actorBonus,
    };
    return namedParts(withExhaustion(this.actor, values), data);
  }

  getDamageConfig(config = {}) {
    const { properties, damageBonus } = this.item.system;
    const rolls = (this.healing ? [this.healing] : (this.damage?.parts ?? [])).map((part, index) => ({
      parts: present([
        formulaOf(part, config.scaling ?? this.item.system.scalingIncrease ?? 0),
        ...(index ? [] : [this.actor.system.bonuses[this.actionType]?.damage, damageBonus]),
        part.base && "@mod",
      ]),
      data: this.getRollData(config.ability),
      options: {
        type: part.types?.[0],
        types: part.types,
        properties: [...properties].filter((id) => ["mgc", "ada", "sil"].includes(id)),
      },
    }));
    return { ...config, rolls: [...rolls, ...(config.rolls ?? [])] };
  }

  /** Adds this activity, its item and the user's targets to a message's data. */
  #card(message) {
    const { id, uuid, type, item } = this;
    const source = { activity: { id, uuid, type }, item: { id: item.id, uuid: item.uuid, type: item.type } };
    const targets = [...game.user.targets].map(({ name, actor, document }) => ({
      name,
      ac: actor.system.attributes.ac.value,
      ...(isV14 ? { actor: actor.uuid, token: document.uuid } : { uuid: actor.uuid }),
    }));
    const data = isV14 ? { system: { ...source, targets } } : { flags: { dnd5e: { ...source, targets } } };
    return { ...message, data: mergeObject(data, message.data) };
  }

  async use(given = {}, dialog = {}, options = {}) {
    const { level, canScale = level > 0 } = this.item.system;
    const usage = mergeObject(
      this.isSpell ? { consume: { spellSlot: canScale }, spell: { slot: `spell${level}` }, scaling: 0 } : {},
      given,
    );
    const message = this.#card(options);
    if (!Hooks.call("dnd5e.preUseActivity", this, usage, dialog, message)) return undefined;
    if (this.isSpell) usage.scaling = Number(usage.spell.slot.slice(5)) - level;
    if (!Hooks.call("dnd5e.preActivityConsumption", this, usage, message)) return undefined;
    // The table never runs out of spell slots: an empty one still casts.
    const slots = usage.consume?.spellSlot && this.actor.system.spells[usage.spell.slot]?.value;
    const updates = { actor: slots ? { [`system.spells.${usage.spell.slot}.value`]: slots - 1 } : {}, item: [] };
    if (!Hooks.call("dnd5e.activityConsumption", this, usage, message, updates)) return undefined;
    if (slots) await this.actor.update(updates.actor);
    const spendsUse = this.item.system.uses.max && usage.consume !== false;
    if (spendsUse) await this.item.update({ "system.uses.spent": this.item.system.uses.spent + 1 });
    const deltas = {
      ...(slots && { actor: [{ keyPath: `system.spells.${usage.spell.slot}.value`, delta: -1 }] }),
      ...(spendsUse && { item: { [this.item.id]: [{ keyPath: "system.uses.spent", delta: 1 }] } }),
    };
    // The table cannot refund a use, so only a spell's card says what it cost.
    if (this.isSpell && (slots || spendsUse)) mergeObject(message.data, { system: { deltas } });
    if (!Hooks.call("dnd5e.postActivityConsumption", this, usage, message, updates)) return undefined;

    if (this.duration.concentration && usage.concentration?.begin !== false) await this.actor.beginConcentrating(this);

    mergeObject(message.data, {
      type: "usage",
      speaker: ChatMessage.getSpeaker({ actor: this.actor }),
      content: String(html`${this.isSpell ? "Casts" : "Uses"} <strong>${this.item.name}</strong>.`),
      system: this.isSpell ? { [isV14 ? "level" : "spellLevel"]: Number(usage.spell.slot.slice(5)) } : {},
    });
    Hooks.callAll("dnd5e.preCreateUsageMessage", this, message);
    const results = {
      updates,
      message: message.create === false ? message.data : await ChatMessage.create(message.data),
    };
    Hooks.callAll("dnd5e.postCreateUsageMessage", this, results.message);
    Hooks.call("dnd5e.postUseActivity", this, usage, results);
    return results;
  }

  async rollAttack(config = {}, dialog = {}, message = {}) {
    const [target, other] = game.user.targets;
    const { actor } = this;
    const used = config.ability ?? this.ability;
    const kind = this.getActionType(config.attackMode);
    const modes = newModes(
      actor,
      "attack",
      (all) => all.attack,
      (all) => all.attack[kind],
    );
    const rolls = await rollD20(
      this,
      {
        target: other ? undefined : target?.actor.system.attributes.ac.value,
        ...(isV14 && { ability: used }),
        ...config,
      },
      dialog,
      this.#card(message),
      {
        names: ["attack"],
        own: (ability) => ({ ...this.getAttackData({ ...config, ability }), options: isV14 ? { ability } : {} }),
        abilities: isV14 && this.item.system.properties.has("fin") ? ["str", "dex"] : [],
        modes: isV14 && [actor.system.abilities[used].attack.roll, ...modes],
        type: "attack",
        flavor: String(html`${this.item.name}: attack`),
      },
    );
    if (!rolls) return null;
    callTwins("dnd5e.rollAttack", rolls, { subject: this, ammoUpdate: null });
    Hooks.callAll("dnd5e.postRollAttack", rolls, { subject: this });
    return rolls;
  }

  async rollDamage(given = {}, dialog = {}, message = {}) {
    const config = { ...this.getDamageConfig(given), subject: this, hookNames: ["damage"] };
    const type = this.healing ? "healing" : "damage";
    const rolls = await rollProcess(config, dialog, this.#card(message), {
      make: damageRoll,
      type,
      flavor: String(html`${this.item.name}: ${type}`),
    });
    if (rolls) callTwins("dnd5e.rollDamage", rolls, { subject: this });
    return rolls ?? undefined;
  }
}
