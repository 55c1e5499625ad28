/**
 * A scene in which everything that a player should not know bears a telltale, and a watch on the players' pages.
 * Every secret number but a threat's Stealth is from 600 to 9999, and no other number in play is.
 * Functions given to `run` travel as text.
 */
import { GM, ID } from "../../support/play.js";

export const PLAYERS = ["Alice", "Bob"];
export const TELLTALE = /Zorgath|Lurker|Doomfang|Stealth 37|(?<![\w.,-])(?:[6-9]\d\d|[1-9]\d{3})(?!\w)/;

/** What Alice's own Analyze finds out is whispered to her. */
export const isEarned = (user, text) => user === "Alice" && text.startsWith("Learns its");

/** What is added to each of Alice's blind rolls, and to every check of the monsters'. */
const BONUS = 700;

const MONSTER = {
  name: "Zorgath",
  "system.attributes.hp": { value: 9871, max: 9871 },
  "system.attributes.ac": { calc: "flat", flat: 811 },
  "system.bonuses.abilities": { check: String(BONUS), save: "", skill: "" },
  "system.traits": { size: "med", important: true, ci: { value: ["prone", "blinded"] } },
  [`flags.${ID}.override`]: { woundThreshold: 771, injuryThreshold: 887 },
};

const HERO = {
  "system.attributes.hp": { value: 300, max: 300 },
  "system.abilities.int.value": 16,
  "system.skills": { ath: { value: 1 }, med: { value: 1 }, sur: { value: 1 }, prc: { value: 1 } },
  "system.currency.gp": 400,
  [`flags.${ID}.override`]: { woundThreshold: 17, injuryThreshold: 25 },
};

/** In a GM's frame: every save that the monster forces has DC 687, and every spell is of one school. */
async function arm(uuid) {
  const actor = fromUuidSync(uuid);
  for (const item of actor.items.contents) {
    const { activities = {} } = item._source.system;
    for (const [id, { type }] of Object.entries(activities))
      if (type === "save" && actor.type === "npc")
        await item.update({ [`system.activities.${id}.save.dc`]: { calculation: "", formula: "687" } });
    if (item.type === "spell") await item.update({ system: { school: "evo", prepared: 1 } });
    if (item.type === "spell" && actor.type === "npc") await item.update({ "system.method": "atwill" });
  }
  await actor.createEmbeddedDocuments("Item", [
    { name: "Component Pouch", type: "loot" },
    { name: "Extra Attack", type: "feat", system: { identifier: "extra-attack" } },
  ]);
}

/** In a frame: keeps every text and attribute that its page ever holds, however briefly. */
function watchPage() {
  const GEOMETRY = /^(style|d|viewBox|points|transform|[cr]?[xy]\d?|width|height|min|max|maxlength)$/;
  const seen = (window.everShown = new Set());
  const read = (node) => {
    // The host names whoever makes one of dnd5e's own rolls.
    if (node.classList?.contains("message-sender")) return;
    if (node.nodeType === Node.TEXT_NODE) seen.add(node.data.trim());
    for (const { name, value } of node.attributes ?? []) if (!GEOMETRY.test(name)) seen.add(`${name}="${value}"`);
    node.childNodes.forEach(read);
  };
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) (type === "childList" ? addedNodes : [target]).forEach(read);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  read(document.body);
}

/** In a frame: while this user rolls blind, each d20 test has a telltale total. */
function inflateBlindRolls(bonus) {
  Hooks.on("dnd5e.postBuildD20TestRollConfig", (_, roll) => {
    if (game.settings.get("core", "rollMode") === "blindroll") roll.parts = [...roll.parts, String(bonus)];
  });
}

/** Alice's wizard and Bob's fighter, beside a monster that they know as Stranger, and another that is hidden. */
export async function plantTelltales(play) {
  const hero = await play.place("wizard", { owner: "Alice", update: HERO }, { disposition: 1 });
  const ally = await play.placeToken(await play.addFighter({ owner: "Bob", update: HERO }), { x: 100, disposition: 1 });
  const monster = await play.addActor("adult-red-dragon", { update: MONSTER });
  const equipped = { "system.equipped": true };
  for (const actor of [hero.actor, ally.actor, monster]) {
    await play.run(GM, arm, actor);
    for (const item of ["chain-mail", "healers-kit", "rations"]) await play.giveItem(actor, item, equipped);
  }
  const sword = await play.giveItem(hero.actor, "longsword", { ...equipped, "system.properties": ["fin", "ver"] });
  await play.giveItem(monster, "longsword", { ...equipped, name: "Doomfang", "system.properties": ["mgc", "fin"] });
  const token = { y: 100, width: 1, height: 1, rotation: 180, disposition: -1 };
  const stranger = await play.placeToken(monster, { ...token, name: "Stranger" });
  const lurker = await play.placeToken(monster, { ...token, x: 100, name: "Lurker", hidden: true });
  await play.join(...PLAYERS);
  for (const user of [GM, ...PLAYERS]) await play.run(user, watchPage);
  await play.run("Alice", inflateBlindRolls, BONUS);
  return { hero, ally, stranger, lurker, sword };
}

/** All that a user's page has held, and all that the user has been told. */
export async function everShown(play, user) {
  const told = await play.notifications({ user });
  return [...(await play.run(user, () => [...window.everShown])), ...told.map(({ message }) => message)];
}
