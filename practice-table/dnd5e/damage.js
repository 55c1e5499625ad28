/** An actor's methods for taking damage and healing. */
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/seat.js";
import { deepClone } from "../world/objects.js";
import { DND5E } from "./config.js";
import { simplify } from "./prepare.js";

const TRAITS = { immunity: "di", resistance: "dr", vulnerability: "dv" };

function adjust(entry, { traits }, { ignore, only, multiplier = 1, invertHealing, originatingMessage }) {
  const { type } = entry;
  const heals = type in DND5E.healingTypes;
  const ignored = (category) => ignore === true || ignore?.[category] === true || ignore?.[category]?.has?.(type);
  const has = (category) => {
    const { value, bypasses } = traits[TRAITS[category]];
    if (
      ignored(category) ||
      (DND5E.damageTypes[type]?.isPhysical && bypasses.some((id) => entry.properties?.has?.(id)))
    )
      return false;
    return value.has(type) || (!heals && value.has("ALL"));
  };
  if (has("immunity") || only === (heals ? "damage" : "healing")) return { value: 0, active: { multiplier: 0 } };

  const modified = entry.value + (ignored("modification") ? 0 : simplify(traits.dm.amount[type]));
  const base = modified * entry.value < 0 ? 0 : modified;
  const raisesMaximum = type === "maximum" && (originatingMessage?.rollType ?? only) === "healing";
  const sign = invertHealing !== false && (type === "healing" || raisesMaximum) ? -1 : 1;
  const factor = sign * (has("vulnerability") ? 2 : 1);
  const special = Object.entries(isV14 ? (DND5E.damageResistanceTypes ?? {}) : {}).find(
    ([key, { filter }]) => !ignored("resistance") && traits.dr.value.has(key) && filter.check(entry),
  )?.[0];
  const halved = has("resistance") || !!special;
  return {
    value: (halved ? Math.trunc((base * multiplier) / 2) : base * multiplier) * factor,
    active: {
      multiplier: multiplier * factor * (halved ? 0.5 : 1),
      type: { resistance: has("resistance"), vulnerability: has("vulnerability") },
      ...(special && !has("resistance") && { special: { [special]: { resistance: true } } }),
    },
  };
}

/** The update to an actor's hit points that these calculated damages make. */
export function hitPointUpdates(actor, { amount, temp, tempMax }) {
  const { hp } = actor.system.attributes;
  const absorbed = amount > 0 ? Math.min(hp.temp, amount) : 0;
  const lost = Math.min(Math.max(amount - absorbed, tempMax - hp.damage), hp.value - tempMax);
  return {
    "system.attributes.hp.temp": Math.max(hp.temp - absorbed, temp),
    "system.attributes.hp.tempmax": actor._source.system.attributes.hp.tempmax - tempMax,
    "system.attributes.hp.value": hp.value - lost,
  };
}

export const damage = {
  calculateDamage(given, options = {}) {
    const damages = Object.assign(deepClone(given), { amount: 0, temp: 0, tempMax: 0 });
    if (!Hooks.call("dnd5e.preCalculateDamage", this, damages, options)) return false;
    for (const entry of damages) {
      Object.assign(entry, adjust(entry, this.system, options));
      damages[{ temphp: "temp", maximum: "tempMax" }[entry.type] ?? "amount"] += entry.value;
    }
    damages.amount = Math.trunc(damages.amount + Math.min(damages.tempMax, 0));
    return Hooks.call("dnd5e.calculateDamage", this, damages, options) && damages;
  },

  async applyDamage(given, options = {}) {
    if (!Array.isArray(given)) options.ignore ??= true;
    const damages = this.calculateDamage(Array.isArray(given) ? given : [{ value: given }], options);
    if (!damages) return this;
    const { amount } = damages;
    const updates = hitPointUpdates(this, damages);
    if (!Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options)) return this;
    if (
      !Hooks.call(
        "modifyTokenAttribute",
        { attribute: "attributes.hp", value: amount, isDelta: false, isBar: true },
        updates,
      )
    )
      return this;
    await this.update(updates);
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
    return this;
  },

  modifyTokenAttribute(attribute, value, isDelta) {
    if (attribute !== "attributes.hp") throw new Error(`The practice table has no token bar for ${attribute}`);
    const { hp } = this.system.attributes;
    return this.applyDamage(isDelta ? -value : hp.value + hp.temp - value, { isDelta });
  },

  async applyTempHP(amount = 0) {
    return amount > this.system.attributes.hp.temp ? this.update({ "system.attributes.hp.temp": amount }) : this;
  },
};
