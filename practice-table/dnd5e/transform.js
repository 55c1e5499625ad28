/**
 * Wild Shape. A linked actor's form is a new actor, which a GM deletes on reverting and a player leaves behind. An
 * unlinked token changes in place, and is replaced on reverting.
 */
import { Hooks } from "../core/hooks.js";
import { mergeObject } from "../world/objects.js";
import { isModern } from "./config.js";

function moveTokens(from, to) {
  const updates = from.getActiveTokens(true).map(({ id }) => ({ _id: id, actorId: to.id, name: to.name }));
  return game.scenes.find((scene) => scene.active).updateEmbeddedDocuments("Token", updates);
}

async function transformToken(actor, form) {
  const { items, effects: _, prototypeToken: __, ...data } = form;
  const { token } = actor;
  const { delta, name } = token.toObject();
  const kept = { previousActorData: delta, previousTokenData: { name } };
  await token.update({ name: data.name, ...(!token.flags.dnd5e?.previousActorData && { "flags.dnd5e": kept }) });
  const lost = actor.items.filter(({ id }) => !items.some(({ _id }) => _id === id)).map(({ id }) => id);
  await actor.deleteEmbeddedDocuments("Item", lost);
  const gained = items.filter(({ _id }) => !actor.items.has(_id));
  await actor.createEmbeddedDocuments("Item", gained, { keepId: true });
  return actor.update(data);
}

async function revertToken({ token }, update) {
  const data = { ...token.toObject(), ...token.getFlag("dnd5e", "previousTokenData") };
  data.delta = mergeObject(token.getFlag("dnd5e", "previousActorData"), update);
  delete data.flags.dnd5e;
  const created = await TokenDocument.create(data, { parent: token.parent });
  // Foundry hands the old token's place in a combat to its replacement.
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents))
    if (combatant.tokenId === token.id) await combatant.update({ tokenId: created.id });
  await token.delete({ replacements: { [token.id]: created.uuid } });
  return created.actor;
}

export const transforms = {
  async transformInto(source, settings = { keep: new Set(isModern() ? ["hp", "class"] : ["class"]) }, options = {}) {
    const [own, form] = [this.toObject(), source.toObject()];
    const { str, dex, con } = form.system.abilities;
    const { ac, movement, hp } = form.system.attributes;
    const name = `${own.name} (${form.name})`;
    const data = mergeObject(own, {
      name,
      "prototypeToken.name": name,
      "system.abilities": { str, dex, con },
      "system.attributes": { ac, movement, death: { success: 0, failure: 0 }, ...(!settings.keep.has("hp") && { hp }) },
      items: [...own.items.filter(({ type }) => settings.keep.has(type === "class" ? type : "items")), ...form.items],
      "flags.dnd5e": {
        isPolymorphed: true,
        originalActor: this.isPolymorphed ? this.getFlag("dnd5e", "originalActor") : this.id,
        previousActorIds: [...(this.getFlag("dnd5e", "previousActorIds") ?? []), this.id],
        transformOptions: { keep: [...settings.keep] },
      },
    });
    delete data._id;
    if (this.isToken) return transformToken(this, data);
    Hooks.callAll("dnd5e.transformActor", this, source, data, settings, options);
    Hooks.callAll("dnd5e.transformActorV2", this, source, data, settings, options);
    return moveTokens(this, await Actor.create(data, options));
  },

  async revertOriginalForm(options = {}) {
    if (!this.isPolymorphed) return undefined;
    Hooks.callAll("dnd5e.revertOriginalForm", this, options);
    const { originalActor, previousActorIds, transformOptions } = this.flags.dnd5e;
    const { value } = this.system.attributes.hp;
    const update = transformOptions.keep.includes("hp") ? { "system.attributes.hp.value": value } : {};
    if (this.isToken) return revertToken(this, update);
    const original = game.actors.get(originalActor);
    await moveTokens(this, original);
    const forms = [...previousActorIds.filter((id) => id !== originalActor && game.actors.has(id)), this.id];
    if (game.user.isGM) await Actor.deleteDocuments(forms);
    else {
      for (const form of forms.map((id) => game.actors.get(id)))
        for (const key of ["isPolymorphed", "previousActorIds"]) await form.unsetFlag("dnd5e", key);
    }
    await original.update(update, { dnd5e: { concentrationCheck: false } });
    return original;
  },
};
