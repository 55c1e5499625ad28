/** A table with something in every part of the interface, and the ways into each part. */
import { GM } from "./support.js";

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
  treatment: (table, { fighter }) => openWindow(table, "treat", fighter.actor),
  "self-check": (table) => openWindow(table, "selfCheck"),
  lab: (table) => openWindow(table, "lab"),
  async "action form"(table, { fighter }) {
    const sheet = await table.openSheet(GM, fighter.actor, "openWounds");
    await table.click(sheet.locator('[data-id="configure"]'));
    return table.frame(GM).locator("#open-wounds-action");
  },
};
