/** An actor at 0 hit points: death saves, and the statuses that dnd5e 6 can apply by itself. */
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/seat.js";
import { saveWith } from "./actor-rolls.js";
import { callTwins } from "./roll-process.js";

const DEATH = "system.attributes.death";

function updatesFor(roll, { success, failure }) {
  const cleared = { [`${DEATH}.success`]: 0, [`${DEATH}.failure`]: 0 };
  if (roll.isFailure) return { [`${DEATH}.failure`]: Math.min(3, failure + (roll.isFumble ? 2 : 1)) };
  if (roll.isCritical) return { ...cleared, "system.attributes.hp.value": 1 };
  return success === 2 ? cleared : { [`${DEATH}.success`]: success + 1 };
}

function downedStatus({ type, system: { attributes, traits } }) {
  const reach = ["none", "deadOnly", "npcs", "all"].indexOf(game.settings.get("dnd5e", "autoApplyDowned"));
  const needed = type === "character" ? 3 : traits.important ? 2 : 1;
  if (reach < needed) return undefined;
  return needed === 1 || attributes.death.failure >= 3 ? "dead" : "unconscious";
}

export const dying = {
  async rollDeathSave(config = {}, dialog = {}, message = {}) {
    const { hp, death } = this.system.attributes;
    if (hp.value > 0 || death.success >= 3 || death.failure >= 3) {
      ui.notifications.warn(`${this.name} needs no death save.`);
      return null;
    }
    const rolls = await saveWith(this, "death", { target: 10, ...config }, dialog, message);
    if (!rolls) return null;
    const details = { subject: this, updates: updatesFor(rolls[0], death) };
    if (!callTwins("dnd5e.rollDeathSave", rolls, details)) return rolls;
    await this.update(details.updates);
    Hooks.callAll("dnd5e.postRollDeathSave", rolls, { subject: this });
    return rolls;
  },

  async updateDowned() {
    if (!isV14) return;
    if (this.system.attributes.hp.value > 0) {
      const applied = this.effects.filter(({ flags }) => flags.dnd5e?.autoDowned).map(({ id }) => id);
      await this.deleteEmbeddedDocuments("ActiveEffect", applied);
      return;
    }
    const fights = game.combat?.combatants.some(({ actor }) => actor === this);
    const status = fights && CONFIG.statusEffects[downedStatus(this)];
    if (!status || this.effects.has(status._id)) return;
    const { id, statuses, ...data } = status;
    const effect = { ...data, statuses: [id, ...statuses], flags: { dnd5e: { autoDowned: true } } };
    await ActiveEffect.create(effect, { parent: this, keepId: true });
  },
};
