/** Wild Shape for a linked actor: the form is a new actor, which is deleted on reverting. */
import { Hooks } from "../core/hooks.js";
import { mergeObject } from "../world/objects.js";
import { isModern } from "./config.js";

function moveTokens(from, to) {
  const updates = from.getActiveTokens(true).map(({ id }) => ({ _id: id, actorId: to.id, name: to.name }));
  return game.scenes.find((scene) => scene.active).updateEmbeddedDocuments("Token", updates);
}

export const transforms = {
  async transformInto(source, settings = { keep: new Set(isModern() ? ["hp", "class"] : ["class"]) }, options = {}) {
    if (this.isToken) throw new Error("The practice table transforms only linked actors");
    const [own, form] = [this.toObject(), source.toObject()];
    const { str, dex, con } = form.system.abilities;
    const { ac, movement, hp } = form.system.attributes;
    const name = `${own.name} (${form.name})`;
    const data = mergeObject(own, {
      name,
      "prototypeToken.name": name,
      "system.abilities": { str, dex, con },
      "system.attributes": { ac, movement, ...(!settings.keep.has("hp") && { hp }) },
      items: [...own.items.filter(({ type }) => type === "class"), ...form.items],
      "flags.dnd5e": {
        isPolymorphed: true,
        originalActor: this.getFlag("dnd5e", "originalActor") ?? this.id,
        previousActorIds: [...(this.getFlag("dnd5e", "previousActorIds") ?? []), this.id],
        transformOptions: { keep: [...settings.keep] },
      },
    });
    delete data._id;
    Hooks.callAll("dnd5e.transformActor", this, source, data, settings, options);
    Hooks.callAll("dnd5e.transformActorV2", this, source, data, settings, options);
    return moveTokens(this, await Actor.create(data, options));
  },

  async revertOriginalForm(options = {}) {
    if (!this.isPolymorphed) return undefined;
    Hooks.callAll("dnd5e.revertOriginalForm", this, options);
    const { originalActor, previousActorIds, transformOptions } = this.flags.dnd5e;
    const original = game.actors.get(originalActor);
    const { value } = this.system.attributes.hp;
    await moveTokens(this, original);
    if (game.user.isGM)
      await Actor.deleteDocuments([
        ...previousActorIds.filter((id) => id !== originalActor && game.actors.has(id)),
        this.id,
      ]);
    if (transformOptions.keep.includes("hp"))
      await original.update({ "system.attributes.hp.value": value }, { dnd5e: { concentrationCheck: false } });
    return original;
  },
};
