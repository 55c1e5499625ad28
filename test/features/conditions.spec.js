import { GM, expect, test } from "../support/play.js";

async function hud(play, user, { actor }) {
  const sheet = await play.openSheet(user, actor, "details");
  return async (name) => {
    await sheet.getByText("Token HUD").click();
    await play.click(sheet.getByRole("button", { name, exact: true }));
  };
}

test("a player's HUD toggle gives a condition, which ends concentration, and takes it away @both", async ({ play }) => {
  await play.only({ conditions: "on" });
  await play.join("Alice");
  const [wizard, ogre] = [await play.place("wizard", { owner: "Alice" }), await play.place("ogre")];
  const item = await play.giveItem(wizard.actor, "flaming-sphere");
  await play.attack("Alice", { item });
  expect(await play.statuses(wizard)).toEqual(["concentrating"]);
  const club = async () =>
    play.formulaOf((await play.attack(GM, { attacker: ogre, item: "Greatclub", targets: [wizard] })).attack);

  const toggle = await hud(play, "Alice", wizard);
  await toggle("Confused");
  expect([await play.statuses(wizard), await play.effects(wizard), await play.speed(wizard)]).toEqual([
    ["owConfused"],
    ["Confused"],
    15,
  ]);
  expect(await play.attack("Alice", { item })).toEqual({ hit: false });
  expect(await club()).toMatch(/^1d20adv/);
  await toggle("Confused");
  expect([await play.statuses(wizard), await play.speed(wizard)]).toEqual([[], 30]);
  expect(await club()).toMatch(/^1d20 /);
});

test("Already Dead shows to no player, not even the owner", async ({ play }) => {
  await play.only({ conditions: "on" });
  await play.join("Alice");
  const fighter = await play.fighter();
  await play.toggleStatus(GM, fighter, "owAlreadyDead");
  await expect(await play.openSheet(GM, fighter.actor, "openWounds")).toContainText("For the GM Only");
  await expect(await play.card(GM)).toContainText("Already Dead");

  const sheet = await play.openSheet("Alice", fighter.actor, "openWounds");
  await expect(sheet.getByRole("region", { name: "Conditions" })).toContainText("None");
  expect(await play.frame("Alice").locator("body").innerHTML()).not.toMatch(/already.?dead|GM Only/i);
  expect(JSON.stringify(await play.api("Alice", "status", fighter))).not.toMatch(/already.?dead/i);
  expect([await (await play.chat("Alice")).count(), await play.get(fighter, "effects")]).toEqual([0, []]);

  await play.take(GM, fighter, "endStory", { target: "owAlreadyDead" });
  expect(await play.statuses(fighter)).toContain("dead");
  expect(await play.frame("Alice").locator("body").innerHTML()).not.toMatch(/already.?dead/i);
});

test("a failed save from a Fireball's card offers Burned, which burns and bars healing", async ({ play }) => {
  await play.only({ conditions: "on" });
  await play.join("Alice");
  const [wizard, fighter] = [await play.place("wizard"), await play.fighter()];
  await play.createCombat([wizard, fighter]);
  const { card } = await play.attack(GM, { attacker: wizard, item: "Fireball", targets: [fighter] });
  const dc = await play.get(wizard, "system.attributes.spell.dc");
  await play.queueDice("Alice", [2]);
  await play.saveFromCard("Alice", card, fighter);
  await play.press(GM, "Ask for the Save");
  await play.answer("Alice", fighter, 2);

  await play.queueDice(GM, [7]);
  await play.nextTurn(GM);
  await play.heal("Alice", fighter, 5);
  await play.damage("Alice", fighter, 5, "temphp");
  expect(await play.get(fighter, "system.attributes.hp")).toMatchObject({ value: 33, temp: 0 });
  expect(await play.prompts(fighter)).toEqual([`burn-save ${dc}`]);
  await play.answer("Alice", fighter, 19);
  await play.heal("Alice", fighter, 5);
  expect([await play.hp(fighter), await play.effects(fighter)]).toEqual([38, []]);
});

test("Despondent drops proficiency, Doomed heals the least, and Gravely Wounded rests to half", async ({ play }) => {
  await play.only({ conditions: "on" });
  const fighter = await play.fighter({ update: { "system.attributes.hp.value": 5, "system.skills.ath.value": 1 } });
  await play.toggleStatus(GM, fighter, "owDespondent");
  expect(await play.formula(GM, fighter, "rollSkill", { skill: "ath" })).toBe("1d20 + 3");
  await play.toggleStatus(GM, fighter, "owDoomed");
  await play.queueDice(GM, [9]);
  await play.invoke(GM, fighter, "rollHitDie");
  expect(await play.hp(fighter)).toBe(8);
  await play.toggleStatus(GM, fighter, "owGrave");
  await play.rest(GM, fighter, "long");
  expect(await play.hp(fighter)).toBe(20);
});
