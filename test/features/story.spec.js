/** One fighter's story through all three rules of the body, as her table would play it. */

import { DAY, GM, expect, test } from "../support/play.js";
import { closeWindows, openWindow } from "../support/windows.js";

const USERS = [GM, "Alice", "Bob"];

const REGENERATE = {
  name: "Regenerate",
  type: "spell",
  system: {
    identifier: "regenerate",
    level: 7,
    method: "atwill",
    activities: { cast: { _id: "cast", type: "heal", healing: { custom: { formula: "33" }, types: ["healing"] } } },
  },
};

test("a fighter loses her leg, walks again and is made whole, and everyone sees her speed", async ({ play }) => {
  test.setTimeout(90_000);
  await play.join("Alice", "Bob");
  const purse = { "system.currency.gp": 20, "system.attributes.inspiration": false };
  const [ogre, fighter] = [await play.place("ogre"), await play.fighter({ update: purse })];
  const cleric = await play.place("cleric", { owner: "Bob" });
  await play.giveItem(cleric.actor, "healers-kit");
  await play.invoke(GM, cleric, "createEmbeddedDocuments", "Item", [REGENERATE]);
  const keywords = "Place: left leg. Movement: Crippled. Recovery: 28 days. Surgery(14/3). Exposed: 14.";
  const table = await play.addTable("Blows", [{ range: [1, 20], name: "Crushed Knee", description: keywords }]);
  await play.api(GM, "setOption", "bludgeoningTable", table);

  async function expectSpeed(feet, step) {
    const seen = [];
    for (const user of USERS) seen.push(await play.read(user, fighter.actor, "system.attributes.movement.walk"));
    expect(seen, step).toEqual([feet, feet, feet]);
  }
  async function roll(face) {
    await play.queueDice("Alice", [face]);
    await play.show("Alice");
    await play.click(play.frame("Alice").locator(".ow-tray-row").getByRole("button").first());
  }
  async function passDays(days, regime) {
    const window = await openWindow(play, "passDays");
    await window.getByLabel("Days", { exact: true }).fill(String(days));
    if (regime) await window.getByRole("combobox", { name: "Fighter", exact: true }).selectOption(regime);
    await play.queueDice(GM, Array(40).fill(20));
    await play.click(window.getByRole("button", { name: "Pass Days" }));
    await play.clearDice(GM);
    await closeWindows(play);
  }
  async function getAid(name, button) {
    const sheet = await play.openSheet("Alice", fighter.actor, "openWounds");
    const head = sheet.locator('.ow-entry-head:has(strong:text-is("Lost left leg"))');
    if ((await head.getAttribute("aria-expanded")) === "false") await play.click(head);
    await play.click(sheet.locator(".ow-offers li:visible", { hasText: name }).getByRole("button", { name: button }));
    await play.run("Alice", (uuid) => fromUuidSync(uuid).sheet.close().then(Boolean), fighter.actor);
  }
  async function wear(name, equipped) {
    const item = await play.peek(([uuid, it]) => fromUuidSync(uuid).items.getName(it).uuid, [fighter.actor, name]);
    await play.update("Alice", item, { "system.equipped": equipped });
  }

  await expectSpeed(30, "unhurt");
  await play.club(ogre, fighter, 12, { face: 20 });
  await roll(2);
  await expectSpeed(5, "Crippled");

  // One failed save infects the wound, and two more at each stage worsen it.
  const stages = [];
  for (let night = 0; night < 5; night++) {
    await play.rest("Alice", fighter, "long");
    await roll(2);
    stages.push((await play.status(fighter)).injuries[0].infection.stage);
  }
  expect(stages).toEqual(["infected", "infected", "fever", "fever", "gangrene"]);
  expect(await play.exhaustion(fighter)).toBe(1);
  await expectSpeed(5, "with gangrene");

  const treat = await openWindow(play, "treat", fighter.actor, "Alice");
  await play.click(treat.getByRole("button", { name: "Amputation" }));
  const surgery = play.frame("Alice").locator("#open-wounds-surgery");
  await play.click(surgery.getByRole("button", { name: "Choose Amputation" }));
  await surgery.getByLabel("Surgeon").selectOption("apprentice");
  for (const user of [GM, "Alice"]) await play.queueDice(user, [15, 15]);
  await play.click(surgery.getByRole("button", { name: "Roll It Through" }));
  await expect(surgery).toContainText("Loses the left leg");
  for (const user of [GM, "Alice"]) await play.clearDice(user);
  await play.reload("Alice");
  const { injuries, losses } = await play.status(fighter);
  expect([injuries.length, losses.length, await play.exhaustion(fighter)]).toEqual([1, 1, 0]);
  await expectSpeed(5, "without the leg, which is Crippled");

  // Each day of nursing counts as two of the stump's 14.
  await passDays(4, "nursed");
  await expect(await play.card("Bob")).toContainText(/nursed by .* for 4 days/);
  await getAid("Crutch", "Buy");
  await expectSpeed(10, "Damaged on a crutch: half of 30, less 5");
  await getAid("Peg Leg", "Ask the GM");
  await play.press(GM, "Sell It");
  await wear("Crutch", false);
  await expectSpeed(5, "while the peg leg waits for the stump");
  await passDays(3);
  expect(await play.injuries(fighter)).toEqual([]);
  await expectSpeed(10, "Damaged on the peg leg");
  await wear("Crutch", true);
  await expectSpeed(10, "with both, of which one counts");
  await wear("Crutch", false);
  expect(await play.get(fighter, "system.currency")).toMatchObject({ gp: 7 });

  await passDays(22);
  expect(await play.prompts(fighter)).toEqual([]);
  await play.advanceTime(GM, DAY);
  await roll(15);
  await expectSpeed(25, "Impaired on the peg leg, once adapted");
  for (const user of USERS) await play.reload(user);
  await expectSpeed(25, "after a reload");
  await wear("Peg Leg", false);
  await expectSpeed(10, "Damaged without it");
  await wear("Peg Leg", true);

  const { damage } = await play.attack("Bob", { attacker: cleric, item: "Regenerate" });
  await play.applyCard(GM, damage, { targets: [fighter] });
  await expectSpeed(30, "whole");
  expect([(await play.status(fighter)).losses, await play.effects(fighter)]).toEqual([[], []]);
  await play.reload(GM);
  await expectSpeed(30, "whole, after a reload");
});
