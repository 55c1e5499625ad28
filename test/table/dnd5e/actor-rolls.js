/** An actor's saves, checks and hit dice. */
import { Hooks } from "../core/hooks.js";
import { DND5E, suffers } from "./config.js";
import { callTwins, plainRoll, rollD20, rollProcess } from "./roll-process.js";

const hindered = (condition) => ({ mode: condition ? -1 : 0 });
const checkModes = (actor, ability) => [
  actor.system.abilities[ability].check.roll,
  hindered(suffers(actor, ["poisoned"], 1)),
];

async function rollProficiency(actor, kind, entry, label, config, dialog, message) {
  const { abilities, attributes, bonuses } = actor.system;
  const ability = config.ability ?? entry.ability;
  const { mod, bonuses: own } = abilities[ability];
  const proficiency = Math.floor(entry.value * attributes.prof) || undefined;
  const rolls = await rollD20(actor, { ...config, ability }, dialog, message, {
    names: [kind, "abilityCheck"],
    parts: [
      mod,
      proficiency,
      config.bonus,
      entry.bonuses.check,
      own.check,
      bonuses.abilities[kind],
      bonuses.abilities.check,
    ],
    modes: [entry.roll, ...checkModes(actor, ability)],
    late: true,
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
    const { mod, proficient, bonuses, save } = this.system.abilities[ability];
    const proficiency = proficient * this.system.attributes.prof;
    const rolls = await rollD20(this, config, dialog, message, {
      names: ["SavingThrow"],
      parts: [mod, proficiency || undefined, bonuses.save, this.system.bonuses.abilities.save],
      modes: [save.roll, hindered(suffers(this, ability === "dex" ? ["restrained"] : [], 3))],
      type: "save",
      flavor: `${DND5E.abilities[ability].label} saving throw`,
    });
    if (rolls) Hooks.callAll("dnd5e.rollSavingThrow", rolls, { ability, subject: this });
    return rolls;
  },

  async rollAbilityCheck(config = {}, dialog = {}, message = {}) {
    const { ability } = config;
    const { mod, bonuses } = this.system.abilities[ability];
    const rolls = await rollD20(this, config, dialog, message, {
      names: ["AbilityCheck"],
      parts: [mod, bonuses.check, this.system.bonuses.abilities.check],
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
    const roll = { parts: [`max(1, 1${denomination} + @abilities.con.mod)`], data: this.getRollData(), options: {} };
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
