/**
 * The two ways to roll initiative. The tracker's fires only its own hook, while the sheet's fires all of the roll
 * hooks.
 */
import { Hooks } from "../core/hooks.js";
import { checkModes, hindered } from "./actor-rolls.js";
import { d20Roll, modeOptions, namedParts, rollProcess, withExhaustion } from "./roll-process.js";

export const initiative = {
  getInitiativeRollConfig() {
    const { abilities, attributes, bonuses } = this.system;
    const ability = attributes.init.ability || "dex";
    const { mod, bonuses: own } = abilities[ability];
    const values = { mod, initiativeBonus: attributes.init.bonus, own: own.check, all: bonuses.abilities.check };
    const modes = [attributes.init.roll, hindered(this, "initiativeDisadvantage"), ...checkModes(this, ability)];
    const config = { ...namedParts(withExhaustion(this, values), this.getRollData()), options: modeOptions(modes) };
    Hooks.callAll("dnd5e.preConfigureInitiative", this, config);
    return config;
  },

  getInitiativeRoll() {
    return this._cachedInitiativeRoll ?? d20Roll(this.getInitiativeRollConfig(), {});
  },

  async rollInitiativeDialog() {
    const hookNames = ["initiativeDialog", "abilityCheck", "d20Test"];
    const config = { evaluate: false, hookNames, subject: this, rolls: [this.getInitiativeRollConfig()] };
    const rolls = await rollProcess(config, {}, {}, { make: d20Roll });
    if (!rolls) return;
    const seats = game.combat?.combatants.filter(({ actor }) => actor === this) ?? [];
    if (!seats.length) return void ui.notifications.warn(`${this.name} is not in a combat.`);
    [this._cachedInitiativeRoll] = rolls;
    await game.combat.rollInitiative([seats[0].id]).finally(() => delete this._cachedInitiativeRoll);
  },
};
