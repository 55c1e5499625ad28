/** A table with something in every part of the interface, and the ways into each part. */
import { GM, playAt } from "./play.js";

export const call = (table, user, method, ...args) =>
  table.run(user, ([name, values]) => game.modules.get("open-wounds").api[name](...values), [method, args]);

export async function openWindow(table, name, actor, user = GM) {
  await table.show(user);
  await call(table, user, "open", name, actor);
  return table.frame(user).locator(`#open-wounds-${name}`);
}

export const closeWindows = (table) =>
  table.run(GM, () =>
    Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => null),
  );

export async function battlefield(table) {
  const fighter = await table.placeToken(await table.addFighter());
  const ogre = await table.placeToken(await table.addActor("ogre"));
  const armor = await table.giveItem(fighter.actor, "chain-mail", { "system.equipped": true });
  await table.giveItem(fighter.actor, "healers-kit");
  await table.createCombat([ogre, fighter]);
  await call(table, GM, "addWounds", fighter.actor, 2);
  await call(table, GM, "rollInjury", fighter.actor, { damageType: "slashing", result: 3 });
  await call(table, GM, "wear", armor);
  await call(table, GM, "wear", armor);
  await table.damage(GM, fighter, 3, "fire");
  return { fighter, ogre, armor };
}

/** Every rule on, and a wizard on whom each has something to show. `dying` is the one switch with two kinds of panel. */
export async function deathbed(table, dying) {
  const play = playAt(table);
  const on = ["wounds", "injuries", "medicine", "thresholds", "injured", "field-healing", "starvation", "conditions"];
  const rules = { bleeding: "wounds", durability: "levels", dying, exhaustion: "light-heavy", rests: "wilds" };
  await play.only({ ...Object.fromEntries(on.map((id) => [id, "on"])), ...rules });
  const fighter = await play.place("wizard", { owner: "Alice", update: { "system.spells.spell1.value": 0 } });
  await play.rest(GM, fighter, "long", { safe: false });
  await play.answer(GM, fighter, 20);
  await play.answer(GM, fighter, "hungry");
  await play.take(GM, fighter, "addExhaustion", { inputs: { levels: 4 } });
  await play.damage(GM, fighter, 33, "lightning");
  await play.take(GM, fighter, "addNonlethal");
  await play.take(GM, fighter, "addDeathInjury", { inputs: { d12: 2 } });
  for (const id of ["owBurned", "owFear", "owGrave", "owAlreadyDead"]) await play.toggleStatus(GM, fighter, id);
  await play.attack(GM, { attacker: await play.place("ogre"), item: "Greatclub", targets: [fighter], face: 10 });
  return { fighter };
}

/** By name, a function that brings that part of the interface up and returns its locator. */
export const SURFACES = {
  "Wounds tab": (table, { fighter }) => table.openSheet(GM, fighter.actor, "openWounds"),
  "Condition tab": (table, { armor }) => table.openSheet(GM, armor, "openWounds"),
  cards: async (table) => (await table.show(GM), table.frame(GM).locator("#chat-log")),
  async settings(table) {
    const window = await openWindow(table, "settings");
    await window.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    return window;
  },
  triage: (table) => openWindow(table, "triage"),
  "Pass days": (table) => openWindow(table, "passDays"),
  "injury browser": (table, { fighter }) => openWindow(table, "injuries", fighter.actor),
  async "injury editor"(table, { fighter }) {
    const keywords = "Condition: deafened. Change: system.attributes.ac.bonus add -1. Recovery: 3 days.";
    const id = await call(table, GM, "addInjury", fighter.actor, { name: "Gored", keywords });
    await call(table, GM, "open", "injuryEditor", fighter.actor, id);
    const window = table.frame(GM).locator(".ow-injury-editor");
    await window.locator("details").evaluate((fold) => (fold.open = true));
    return window;
  },
  treatment: (table, { fighter }) => openWindow(table, "treat", fighter.actor),
  "self-check": (table) => openWindow(table, "selfCheck"),
  lab: (table) => openWindow(table, "lab"),
  async "action form"(table, { fighter }) {
    const sheet = await table.openSheet(GM, fighter.actor, "openWounds");
    await table.click(sheet.locator('[data-id="configure"]'));
    return table.frame(GM).locator("#open-wounds-action");
  },
};

/** The parts in which the rules of `deathbed` draw something of their own. */
export const DEATHBED_SURFACES = Object.fromEntries(
  ["Wounds tab", "cards", "triage"].map((name) => [name, SURFACES[name]]),
);
