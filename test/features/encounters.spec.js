import { GM, ID, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const sheetOf = async (play, { actor }) => {
  const { attributes, details } = await play.get(actor, "system");
  return [attributes.hp.value, attributes.hp.max, attributes.hp.formula, details.cr];
};

const mark = (play, target, minion) => play.take(GM, target, "configure", { inputs: { minion } });

test("the budget follows the combat, and Health and Scale up change one token and come back @both", async ({
  play,
}) => {
  await play.only({ "encounter-tools": "on", minions: "on", wounds: "on", injured: "on" });
  await play.join("Alice");
  const party = [await play.fighter(), await play.fighter(), await play.fighter(), await play.fighter()];
  const hp = { value: 59, max: 59, formula: "7d10 + 21" };
  const base = await play.addActor("ogre", { update: { "system.attributes.hp": hp, "system.details.cr": 3 } });
  const [grub, snag] = [await play.placeToken(base, { name: "Grub" }), await play.placeToken(base, { name: "Snag" })];
  await play.createCombat([grub, snag, ...party], { start: false });
  await play.damage(GM, snag, 4, "fire");

  await play.show("Alice");
  await expect(play.frame("Alice").locator("#tracker")).toContainText("Grub");
  await expect(play.frame("Alice").locator(".ow-launcher")).toHaveCount(0);
  await expect(play.api("Alice", "open", "encounter")).rejects.toThrow("Only a GM");
  await play.show(GM);
  await play.click(play.frame(GM).getByRole("button", { name: "Deadly: CR 6, on a budget of 4" }));
  const tools = play.frame(GM).locator("#open-wounds-encounter");
  const press = (name) => play.click(tools.getByRole("button", { name }));

  const hooks = await play.trace(GM, () => press("Set Health"));
  expect(hooks.filter((hook) => /damageActor|healActor/.test(hook))).toEqual([]);
  await press("Scale Grub up");
  expect(await sheetOf(play, grub)).toEqual([98, 98, "10d10 + 30", 4]);
  expect(await sheetOf(play, snag)).toEqual([65, 69, "7d10 + 21", 3]);
  expect(await sheetOf(play, { actor: base })).toEqual([59, 59, "7d10 + 21", 3]);
  await tools.getByRole("group", { name: "Snag" }).getByLabel("Minion").selectOption("Minion");
  await expect(play.frame(GM).locator("#tracker")).toContainText("Deadly: CR 4 1/2, on a budget of 4");

  await press("Take back the changes to Snag");
  expect([await sheetOf(play, snag), await play.cards()]).toEqual([[55, 59, "7d10 + 21", 3], []]);
  await play.api(GM, "cleanUp");
  expect(await sheetOf(play, grub)).toEqual([59, 59, "7d10 + 21", 3]);
  expect(JSON.stringify((await play.world()).scenes)).not.toContain(ID);
});

test("the tracker's budget comes and goes with the rule, and drops a defeated monster", async ({ play }) => {
  const { ogre } = await play.duel();
  const line = play.frame(GM).locator("#tracker .ow-launcher");
  await play.show(GM);
  await play.only({ "encounter-tools": "on" });
  await expect(line).toHaveText("CR 2 in all");
  await play.setHp(GM, ogre, 0);
  await expect(line).toHaveText("CR 0 in all");
  await play.only({});
  await expect(line).toHaveCount(0);
});

test("a monster without a formula is named, and the rest get their Health", async ({ play }) => {
  await play.only({ "encounter-tools": "on" });
  const odd = await play.place("goblin", { update: { "system.attributes.hp.formula": "" } }, { name: "<i>Odd</i>" });
  const plain = await play.place("goblin", { update: { "system.attributes.hp.formula": "2d6" } });
  await play.createCombat([odd, plain, await play.fighter()]);
  const tools = await openWindow(play, "encounter");
  await expect(tools).toContainText(/four or more characters, and this fight has 1.*have 2 actions.*<i>Odd<\/i>/s);
  await play.click(tools.getByRole("button", { name: "Set Health" }));
  expect([await play.maxHp(plain), await play.told()]).toEqual([
    12,
    [expect.stringContaining("needs a hit point formula")],
  ]);
});

test("a minion falls to every route of damage, in the write of its hit points @both", async ({ play }) => {
  await play.only({ minions: "on" });
  const [base, attacker] = [await play.addActor("ogre"), await play.place("ogre")];
  await mark(play, base, "minion");
  const routes = [
    (target) => play.club(attacker, target, 8),
    (target) => play.damage(GM, target, 1, "fire"),
    (target) => play.invoke(GM, target, "modifyTokenAttribute", "attributes.hp", -2, true),
    (target) => play.setHp(GM, target, 50),
    (target) => play.midi(GM, target, 3, "cold"),
  ];
  for (const route of routes) {
    const minion = await play.placeToken(base);
    const extra = await play.extraWrites(() => route(minion));
    expect([await play.hp(minion), extra]).toEqual([0, []]);
  }
  const spared = await play.placeToken(base);
  await play.only({});
  await play.damage(GM, spared, 1, "fire");
  expect(await play.hp(spared)).toBe((await play.maxHp(spared)) - 1);
});

test("a tough minion loses half to each source, however large, and once to one applied twice", async ({ play }) => {
  await play.only({ minions: "on" });
  const tough = await play.place("ogre", { update: { "system.attributes.hp": { value: 11, max: 11 } } });
  await mark(play, tough, "tough");
  const { damage } = await play.club(await play.place("ogre"), tough, 18);
  expect(await play.told()).toEqual(["Ogre (Tough minion) loses 6 hit points to 18 damage."]);
  await play.applyCard(GM, damage, { targets: [tough] });
  expect(await play.hp(tough)).toBe(5);
  await play.damage(GM, tough, 1, "fire");
  expect(await play.hp(tough)).toBe(0);
});
