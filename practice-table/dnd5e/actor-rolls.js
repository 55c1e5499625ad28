/** An actor's saves, checks and hit dice. */
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/seat.js";
import { mergeObject } from "../world/objects.js";
import { newModes } from "./applied-rules.js";
import { hasConditionEffect } from "./conditions.js";
import { DND5E, isModern } from "./config.js";
import {
  callTwins,
  modeOptions,
  namedParts,
  plainRoll,
  present,
  rollD20,
  rollProcess,
  withExhaustion,
} from "./roll-process.js";

export const hindered = (actor, effect) => ({ mode: hasConditionEffect(actor, effect) ? -1 : 0 });
export const checkModes = (actor, ability) => [
  actor.system.abilities[ability].check.roll,
  hindered(actor, "abilityCheckDisadvantage"),
  ...newModes(actor, "check", (rolls) => rolls.ability.check),
];
const saveModes = (actor, ability) => [
  actor.system.abilities[ability].save.roll,
  hindered(actor, "abilitySaveDisadvantage"),
  ...(ability === "dex" ? [hindered(actor, "dexteritySaveDisadvantage")] : []),
];
const partsOf = (actor, values) => namedParts(withExhaustion(actor, values), actor.getRollData());

/** Rolls a `death` or `concentration` save, which is a saving throw with that field's bonus and mode. */
export function saveWith(actor, field, config, dialog, message) {
  const { bonuses, roll } = actor.system.attributes[field];
  const own = { parts: present([roll.bonus ?? bonuses.save]), options: modeOptions([roll]) };
  const hookNames = [field === "death" ? "deathSave" : field];
  const data = mergeObject(isV14 ? { system: { type: field } } : {}, message.data ?? {});
  return actor.rollSavingThrow({ ...config, hookNames, rolls: [own] }, dialog, { ...message, data });
}

async function rollProficiency(actor, kind, entry, label, config, dialog, message) {
  const { abilities, attributes, bonuses } = actor.system;
  const ability = config.ability ?? entry.ability;
  const proficiency = Math.floor(entry.value * attributes.prof) || undefined;
  const rolls = await rollD20(actor, { ...config, ability }, dialog, message, {
    names: [kind, "abilityCheck"],
    abilities: Object.keys(abilities),
    own(abilityId) {
      const { parts, data } = partsOf(actor, {
        mod: abilities[abilityId].mod,
        prof: proficiency,
        entry: entry.bonuses.check,
        extra: config.bonus,
        own: abilities[abilityId].bonuses.check,
        kind: bonuses.abilities[kind],
        all: bonuses.abilities.check,
      });
      return { parts, data: { ...data, abilityId } };
    },
    modes: [entry.roll, ...checkModes(actor, ability), ...(isV14 ? [actor.system.rolls.ability[kind]] : [])],
    type: "check",
    flavor: `${label} check`,
  });
  if (rolls)
    callTwins(kind === "skill" ? "dnd5e.rollSkill" : "dnd5e.rollToolCheck", rolls, {
      ability,
      [kind]: config[kind],
      subject: actor,
    });
  return rolls;
}

export const actorRolls = {
  async rollSavingThrow(config = {}, dialog = {}, message = {}) {
    const { ability } = config;
    const { mod, proficient, bonuses } = this.system.abilities[ability] ?? {};
    const prof = proficient * this.system.attributes.prof || null;
    const rolls = await rollD20(this, config, dialog, message, {
      names: ["SavingThrow"],
      own: partsOf(this, { mod, prof, own: bonuses?.save, all: this.system.bonuses.abilities.save }),
      modes: [...(ability ? saveModes(this, ability) : []), ...newModes(this, "save", (all) => all.ability.save)],
      type: "save",
      system: { ability },
      flavor: `${DND5E.abilities[ability]?.label ?? "Death"} saving throw`,
    });
    if (rolls) Hooks.callAll("dnd5e.rollSavingThrow", rolls, { ability, subject: this });
    return rolls;
  },

  async rollAbilityCheck(config = {}, dialog = {}, message = {}) {
    const { ability } = config;
    const { mod, bonuses } = this.system.abilities[ability];
    const rolls = await rollD20(this, config, dialog, message, {
      names: ["AbilityCheck"],
      own: partsOf(this, { mod, own: bonuses.check, all: this.system.bonuses.abilities.check }),
      modes: checkModes(this, ability),
      type: "check",
      flavor: `${DND5E.abilities[ability].label} check`,
    });
    if (rolls) Hooks.callAll("dnd5e.rollAbilityCheck", rolls, { ability, subject: this });
    return rolls;
  },

  rollSkill(config = {}, dialog = {}, message = {}) {
    return rollProficiency(
      this,
      "skill",
      this.system.skills[config.skill],
      DND5E.skills[config.skill].label,
      config,
      dialog,
      message,
    );
  },

  rollToolCheck(config = {}, dialog = {}, message = {}) {
    const tool = this.system.tools[config.tool] ?? { ability: "int", value: 0, bonuses: {}, roll: { mode: 0 } };
    return rollProficiency(this, "tool", tool, "Tool", config, dialog, message);
  },

  async rollHitDie(given = {}, dialog = {}, message = {}) {
    const { hd, hp } = this.system.attributes;
    const owner = Object.values(this.classes).find(
      ({ system }) => system.hd.value && system.hd.denomination === (given.denomination ?? system.hd.denomination),
    );
    if (this.type === "npc" ? !hd.value : !owner) {
      ui.notifications.error(`${this.name} has no hit dice left.`);
      return null;
    }
    const denomination = owner?.system.hd.denomination ?? `d${hd.denomination}`;
    const roll = {
      parts: [`max(${Number(isModern())}, 1${denomination} + @abilities.con.mod)`],
      data: this.getRollData(),
      options: {},
    };
    const config = { ...given, denomination, subject: this, hookNames: ["hitDie"], rolls: [roll] };
    const rolls = await rollProcess(config, dialog, message, { make: plainRoll, type: "hitDie", flavor: "Hit die" });
    if (!rolls) return null;

    const updates = { actor: {}, class: {} };
    if (config.modifyHitDice !== false && owner) updates.class["system.hd.spent"] = owner.system.hd.spent + 1;
    else if (config.modifyHitDice !== false) updates.actor["system.attributes.hd.spent"] = hd.spent + 1;
    if (config.modifyHitPoints !== false) {
      const { amount = 0 } = this.calculateDamage([{ type: "healing", value: rolls[0].total }], {
        invertHealing: false,
      });
      updates.actor["system.attributes.hp.value"] = hp.value + Math.min(hp.damage, amount);
    }
    if (!callTwins("dnd5e.rollHitDie", rolls, { subject: this, updates })) return rolls;
    await this.update(updates.actor);
    await owner?.update(updates.class);
    Hooks.callAll("dnd5e.postRollHitDie", rolls, { subject: this });
    return rolls;
  },
};
