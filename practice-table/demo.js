/** The world that a visitor starts with: four heroes, five monsters, a fight between them and things to craft. */
import { builders, fixture } from "./builders.js";
import { CAST } from "./cast.js";
import { LEVELS } from "./world/permissions.js";

const MORNING = 9 * 3600;

const WARES = ["longsword", "shield", "leather", "chain-mail", "healers-kit", "potion-of-healing", "arrows"];
const PURSE = 100;

/** The schools of the cast's spells, apart from evocation. */
const SCHOOLS = { "Cure Wounds": "abj", "Flaming Sphere": "con" };

/** The fixtures leave out what only the rules of magic ask for: a pouch, and each spell's school and preparation. */
async function equipCaster(actor) {
  const spells = actor.items.filter(({ type }) => type === "spell");
  if (!spells.length) return;
  const prepared = ({ id, name }) => ({ _id: id, system: { prepared: 1, school: SCHOOLS[name] ?? "evo" } });
  await actor.updateEmbeddedDocuments("Item", spells.map(prepared));
  await actor.createEmbeddedDocuments("Item", [{ name: "Component Pouch", type: "loot" }]);
}

/** Adds one of the cast. Its token is marked with its role, which outlasts a change of name. */
export async function addToCast(role) {
  const { at, size = 1, owner, gear = [] } = CAST[role];
  const img = `dist/portraits/${role}.svg`;
  const hero = owner && { "system.currency.gp": PURSE, "system.attributes.inspiration": false };
  const actor = await builders.addActor(role, { owner, update: { img, "prototypeToken.texture.src": img, ...hero } });
  for (const item of owner ? [...gear, "rations"] : []) await builders.giveItem(actor, item);
  await equipCaster(fromUuidSync(actor));
  // The heroes and the monsters face each other.
  const side = owner ? { disposition: 1, rotation: 270 } : { rotation: 90 };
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
