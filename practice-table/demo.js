/** The world that a visitor starts with: four heroes, five monsters, a fight between them and things to craft. */
import { builders, fixture } from "./builders.js";
import { LEVELS } from "./world/permissions.js";

const MORNING = 9 * 3600;

/** By fixture, in the order of their turns. Places and sizes are in squares. */
const CAST = {
  ogre: { at: [5, 3], size: 2 },
  fighter: { at: [4, 3], owner: "Alice", gear: ["healers-kit"] },
  cleric: { at: [3, 4], owner: "Bob", gear: ["healers-kit"] },
  goblin: { at: [5, 1] },
  rogue: { at: [4, 1], owner: "Carol" },
  knight: { at: [7, 5] },
  wizard: { at: [1, 3], owner: "Carol", gear: ["flaming-sphere"] },
  wolf: { at: [5, 6] },
  "adult-red-dragon": { at: [9, 1], size: 3 },
};
const WARES = ["longsword", "shield", "leather", "chain-mail", "healers-kit", "potion-of-healing", "arrows"];
const PURSE = 100;

/** Adds one of the cast. Its token is marked with its role, which outlasts a change of name. */
export async function addToCast(role) {
  const { at, size = 1, owner, gear = [] } = CAST[role];
  const actor = await builders.addActor(role, { owner, update: owner && { "system.currency.gp": PURSE } });
  for (const item of owner ? [...gear, "rations"] : []) await builders.giveItem(actor, item);
  // The heroes and the monsters face each other.
  const side = owner ? { disposition: 1, rotation: 90 } : { rotation: 270 };
  const place = { x: 100 * at[0], y: 100 * at[1], width: size, height: size };
  return builders.placeToken(actor, { ...side, ...place, flags: { "practice-table": { role } } });
}

/** The members of the party's group, which are all the characters. */
export const partyMembers = () =>
  game.actors.filter(({ type }) => type === "character").map(({ id }) => ({ actor: id }));

/** With `guided`, the first fight's guide is showing. */
export async function setUpDemo({ guided = false } = {}) {
  await game.time.advance(MORNING);
  const tokens = [];
  for (const role of Object.keys(CAST)) tokens.push(await addToCast(role));
  const [items, ownership] = [await fixture("items"), { default: LEVELS.OBSERVER }];
  await Item.create(WARES.map((name) => ({ ...items[name], ownership })));
  await Actor.create({ name: "The Party", type: "group", system: { members: partyMembers() }, ownership });
  await game.scenes.contents[0].setFlag("practice-table", "demo", true);
  await builders.createCombat(tokens);
  if (guided) await game.scenes.contents[0].setFlag("practice-table", "step", 0);
}
