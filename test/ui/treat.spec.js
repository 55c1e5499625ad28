/** Treatment as the table meets it: the Treat window, reach and turn in combat, and the surgery window. */

import { checkAccessibility } from "../support/accessibility.js";
import { expect, GM, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

/** Alice's fighter, and Bob's cleric with a kit, three squares away. */
async function ward(play, update) {
  await play.join("Bob");
  const [fighter, cleric] = [await play.fighter({ update }), await play.place("cleric", { owner: "Bob" }, { x: 300 })];
  return { fighter, cleric, kit: await play.giveItem(cleric.actor, "healers-kit") };
}

test("a kit opens Treat, which gives the true odds and keeps an NPC's to itself @both", async ({ play }) => {
  const { fighter, cleric, kit } = await ward(play);
  const ogre = await play.place("ogre");
  for (const patient of [fighter, ogre]) await play.api(GM, "addWounds", patient, 4);
  await play.update(GM, cleric.actor, { "system.bonuses.abilities.check": "1d4" });
  await play.target("Bob", [ogre]);
  await play.show("Bob");
  await play.writes({ clear: true });
  await play.run("Bob", (uuid) => [...fromUuidSync(uuid).system.activities][0].use(), kit);
  const window = play.frame("Bob").locator("#open-wounds-treat");
  const firstAid = (patient) => patient.locator(".ow-treatment", { hasText: "First Aid" });
  const chance = 5 * (21 - 13 + 2.5 + (await play.get(cleric, "system.skills.med.total")));
  await expect(firstAid(window.getByRole("region").first())).toContainText(
    new RegExp(`DC 13(${Math.floor(chance)}|${Math.ceil(chance)})% chance10 minutesHealer's Kit, 10 uses left`),
  );
  const monster = window.getByRole("region", { name: "Ogre" });
  await expect(firstAid(monster)).toContainText("DC unknown");
  await expect(monster).not.toContainText(/%|DC \d|Grit|\d+ \/ \d+/);
  expect(await play.writes()).toEqual([]);
  expect((await checkAccessibility(play, "#open-wounds-treat", "Bob")).violations).toEqual([]);
  await monster.getByText("Other treatments").click();
  await play.click(monster.getByRole("button", { name: "Treat Disease" }));
  await expect(play.frame("Bob").getByRole("textbox", { name: "DC" })).toHaveValue("");
});

test("in combat a treatment needs reach and the healer's turn, unless the GM overrules", async ({ play }) => {
  const { fighter, cleric } = await ward(play);
  await play.api(GM, "setBleeding", fighter, true);
  await play.createCombat([fighter, cleric]);
  async function refusal(user = "Bob", options = {}) {
    await play.told();
    expect(await play.take(user, fighter, "stopBleeding", { helper: cleric, ...options })).toBe(false);
    return (await play.told()).join();
  }
  expect(await refusal("Bob", { overrule: true })).toMatch(/not .* turn\. .* is 15 ft from .* within 5 ft/);
  expect(await refusal(GM, { overrule: false })).toMatch(/15 ft/);
  await play.nextTurn(GM);
  await play.update(GM, cleric.token, { x: 100, elevation: 15 });
  expect(await refusal()).toMatch(/^(?!.*turn).*15 ft/);
  await play.update(GM, fighter.token, { width: 3, height: 3 });
  expect(await play.take("Bob", fighter, "stopBleeding", { helper: cleric, dice: [1] })).toBe(true);

  await play.nextTurn(GM);
  const window = await openWindow(play, "treat", cleric.actor, "Bob");
  await play.queueDice("Bob", [20]);
  await play.click(window.getByRole("button", { name: "Ask the GM" }));
  expect(await play.prompts(cleric)).toEqual(["overrule"]);
  await play.answer(GM, cleric, "allowTreatment");
  await expect.poll(async () => (await play.status(fighter)).bleeding).toBe(false);

  await play.nextTurn(GM);
  await play.api(GM, "setBleeding", fighter, true);
  await play.update(GM, cleric.token, { x: 900 });
  await play.press(GM, "Stop Bleeding");
  await play.click(play.frame(GM).locator("#open-wounds-action").getByRole("button", { name: "Confirm" }));
  await play.queueDice(GM, [20]);
  await play.click(play.frame(GM).locator("#open-wounds-overrule").getByRole("button", { name: "Treat Anyway" }));
  await expect.poll(async () => (await play.status(fighter)).bleeding).toBe(false);
});

test("surgery rolls through on one card, stops for Inspiration, and Undo turns its clock back", async ({ play }) => {
  const { fighter, kit } = await ward(play, { "system.attributes.inspiration": false });
  await play.ownRow("Surgery(15/3). Recovery: 30 days");
  await play.injure(fighter, "generic", 10);
  await play.api(GM, "awardInspiration", 1);
  const messages = () => play.peek(() => game.messages.size);
  const before = await messages();
  await play.queueDice("Bob", [20, 6, 20, 20]);
  await play.press("Bob", "Surgery");
  const window = play.frame("Bob").locator("#open-wounds-surgery");
  const rollThrough = () => play.click(window.getByRole("button", { name: "Roll It Through" }));
  await rollThrough();
  await expect(window).toContainText(/Successes: 1 of 3.*Misses: 0 of 3.*accept or reroll/s);
  expect((await checkAccessibility(play, "#open-wounds-surgery", "Bob")).violations).toEqual([]);
  await play.answer(GM, fighter, "accept");
  await rollThrough();
  await expect(window).toContainText(/Successes: 3 of 3.*Misses: 1 of 3/s);
  expect([(await messages()) - before, await play.get(kit, "system.uses.value")]).toEqual([1, 6]);

  await play.press(GM, /4 hours/);
  await play.undoLast();
  expect([await play.now(), await play.get(kit, "system.uses.value")]).toEqual([3 * 3600, 7]);

  // Once anything else has moved the clock, Undo leaves it alone.
  await play.show("Bob");
  await play.queueDice("Bob", [20]);
  await rollThrough();
  await play.press(GM, /1 hour/);
  await play.run(GM, () => game.time.advance(60));
  await play.undoLast();
  expect(await play.now()).toBe(4 * 3600 + 60);
});
