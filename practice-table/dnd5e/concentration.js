/** An actor's concentration: one effect, which damage challenges. */
import { Hooks } from "../core/hooks.js";
import { html } from "../core/html.js";
import { saveWith } from "./actor-rolls.js";
import { callTwins } from "./roll-process.js";

const held = (actor) => actor.effects.filter(({ statuses }) => statuses.has("concentrating"));

export const concentration = {
  async beginConcentrating({ item }) {
    const earlier = held(this);
    await ActiveEffect.create({ name: `Concentrating: ${item.name}`, statuses: ["concentrating"] }, { parent: this });
    for (const effect of earlier) await this.endConcentration(effect);
  },

  async endConcentration(only) {
    const ended = only ? [only] : held(this);
    for (const effect of ended) {
      const dependents = effect.getDependents();
      await effect.delete();
      // In dnd5e the active GM deletes them, whoever ended the concentration.
      if (game.user.isGM) for (const dependent of dependents) await dependent.delete();
      Hooks.callAll("dnd5e.endConcentration", this, effect);
    }
    return ended;
  },

  async challengeConcentration({ dc }) {
    if (!held(this).length) return null;
    return ChatMessage.create({
      speaker: ChatMessage.getSpeaker({ actor: this }),
      whisper: game.users.filter((user) => this.testUserPermission(user, "OWNER")),
      content: String(html`<button type="button" data-concentration="${dc}">DC ${dc} Concentration</button>`),
    });
  },

  async rollConcentration(config = {}, dialog = {}, message = {}) {
    const given = { ability: "con", target: 10, ...config };
    const rolls = await saveWith(this, "concentration", given, dialog, message);
    if (rolls) callTwins("dnd5e.rollConcentration", rolls, { subject: this });
    return rolls;
  },
};
