/** Puts actors, items, tokens and combats into the world. Runs on a GM's client and deals in UUIDs. */
import { readJson } from "./core/seat.js";
import { effectData } from "./dnd5e/active-effect.js";
import { mergeObject } from "./world/objects.js";
import { userId } from "./world/users.js";

export const fixture = (name) => readJson(`fixtures/${name}.json`);

const withEffects = (data) => ({ ...data, effects: (data.effects ?? []).map(effectData) });

async function createActor(data, { owner, update }) {
  const owners = [owner ?? []].flat();
  const ownership = {
    default: data.type === "character" ? 2 : 0,
    ...Object.fromEntries(owners.map((name) => [userId(name), 3])),
  };
  const actor = await Actor.create(
    mergeObject({ ...withEffects(data), items: data.items.map(withEffects), ownership }, update),
  );
  for (const user of owners.map((name) => game.users.getName(name)))
    if (!user.character) await user.update({ character: actor.id });
  return actor.uuid;
}

export const builders = {
  async addActor(name, options = {}) {
    return createActor(await fixture(`actors/${name}`), options);
  },

  /** Adds the fighter of the manual's worked examples: level 4, d10, Constitution 14, 40 hit points, and no gear. */
  addFighter({ owner = "Alice", update } = {}) {
    const _id = "fighterClass0000";
    const system = {
      abilities: { str: { value: 16 }, con: { value: 14 } },
      attributes: { hp: { value: 40, max: 40 }, movement: { walk: "30" } },
      details: { originalClass: _id },
    };
    const items = [
      {
        _id,
        name: "Fighter",
        type: "class",
        system: { identifier: "fighter", levels: 4, hd: { denomination: "d10" } },
      },
    ];
    return createActor({ name: "Fighter", type: "character", system, items }, { owner, update });
  },

  async giveItem(actor, name, update) {
    const items = await fixture("items");
    if (!items[name]) throw new Error(`There is no item "${name}". Choose from ${Object.keys(items).join(", ")}.`);
    return (await Item.create(mergeObject(items[name], update), { parent: fromUuidSync(actor) })).uuid;
  },

  async placeToken(uuid, { linked, ...data } = {}) {
    const { id, prototypeToken } = fromUuidSync(uuid);
    const token = await TokenDocument.create(
      { ...prototypeToken, actorId: id, actorLink: linked ?? prototypeToken.actorLink, ...data },
      { parent: game.scenes.contents[0] },
    );
    return { token: token.uuid, actor: token.actor.uuid };
  },

  /** Creates a combat in which the tokens act in the order given. */
  async createCombat(tokens, { start = true } = {}) {
    const combatants = tokens.map((entry, index) => {
      const { id, actorId, parent, name, hidden } = fromUuidSync(entry.token ?? entry);
      return { tokenId: id, sceneId: parent.id, actorId, name, hidden, initiative: 20 - index };
    });
    const combat = await Combat.create({ combatants });
    if (start) await combat.startCombat();
    return combat.uuid;
  },
};
