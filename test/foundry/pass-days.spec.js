/** Pass Days from its window and the API: the preview against the act, open questions, and interruptions. */

import { DAY, expect, GM, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const SECOND = "Second GM";

/** Two characters with 9 hit points and five levels of exhaustion. */
async function party(play) {
  const update = { "system.attributes.hp.value": 9 };
  const actors = [await play.addFighter({ update }), await play.addFighter({ owner: "Bob", update })];
  for (const actor of actors) await play.update(GM, actor, { "system.attributes.exhaustion": 5 });
  return actors;
}

const levels = (play, actors) => Promise.all(actors.map((actor) => play.exhaustion(actor)));

test("the preview gives the rests and the odds, and the days then do that", async ({ play }) => {
  const [fighter, other] = await party(play);
  await play.ownRow("Exposed: 8. Recovery: 30 days");
  await play.update(GM, other, { "system.attributes.exhaustion": 0, "system.attributes.hp.value": 40 });
  await play.injure(other, "generic", 10);
  const bonus = await play.get(other, "system.abilities.con.save.value");
  const window = await openWindow(play, "passDays");
  await window.getByLabel("Days", { exact: true }).fill("3");
  const lines = window.locator(".ow-preview li");
  await expect(lines.filter({ hasText: "is infected:" })).toContainText(
    `${Math.round(100 * (1 - ((13 + bonus) / 20) ** 3))}% chance`,
  );
  const promised = ["Hit points go from 9 to 40 of 40", "Exhaustion goes from level 5 to level 2"];
  await expect(lines).toContainText(promised);
  await play.click(window.getByRole("button", { name: "Pass Days" }));
  await expect((await play.card(GM)).locator(".ow-lines > li")).toContainText(promised);
  expect([await play.hp(fighter), await play.exhaustion(fighter), await play.now()]).toEqual([40, 2, 3 * DAY]);
});

test("under Gritty Realism a long rest takes seven of the days @both", async ({ play }) => {
  await play.run(GM, () => game.settings.set("dnd5e", "restVariant", "gritty"));
  const update = { "system.attributes.hp.value": 9, "system.spells.spell1.value": 0 };
  const wizard = await play.addActor("wizard", { owner: "Alice", update });
  await play.update(GM, wizard, { "system.attributes.exhaustion": 3 });
  const { max } = await play.get(wizard, "system.attributes.hp");
  async function after(days) {
    await play.api(GM, "passDays", days);
    return [await play.hp(wizard), await play.exhaustion(wizard), await play.get(wizard, "system.spells.spell1.value")];
  }
  expect(await after(6)).toEqual([9, 3, 0]);
  expect(await after(15)).toEqual([max, 1, 4]);
});

test("an open save is settled first, and a question for the GM holds the days up", async ({ play }) => {
  const fighter = await play.addFighter();
  await play.damage(GM, fighter, 20, "slashing");
  await play.ownRow("Terminal: 1 day. Recovery: 30 days");
  await play.injure(fighter, "generic", 10);
  expect(await play.prompts(fighter)).toEqual(["wound-save 13"]);
  await play.api(GM, "passDays", 2);
  expect(await play.prompts(fighter)).toEqual(["terminal"]);
  await expect(play.api(GM, "passDays", 2)).rejects.toThrow("until you have answered");
  expect(await play.now()).toBe(2 * DAY);
});

test("days that a second GM asks for are passed by the one who decides", async ({ play }) => {
  const actors = await party(play);
  await play.join(SECOND);
  await play.api(SECOND, "passDays", 2);
  expect([await play.now(), await levels(play, actors), (await play.cards()).length]).toEqual([2 * DAY, [3, 3], 1]);
});

for (const writes of [1, 3, 6, 10, 14]) {
  test(`days cut off after ${writes} writes are finished once, though the GM asks again`, async ({ play }) => {
    const actors = await party(play);
    await play.join("Alice");
    await play.dropAfter(GM, writes);
    await play.api(GM, "passDays", 2);
    expect(await play.connected()).toEqual(["Alice"]);
    await play.clearFaults();
    await play.join(writes % 2 ? GM : SECOND);
    const outcome = async () => [await play.now(), await levels(play, actors), (await play.cards()).length];
    await expect.poll(outcome).toEqual([2 * DAY, [3, 3], 1]);
    await play.join(GM);
    await play.api(GM, "passDays", 2);
    expect(await outcome()).toEqual([2 * DAY, [3, 3], 1]);
    expect(await play.told()).toContainEqual(expect.stringContaining("have now passed, once"));
    await play.api(GM, "passDays", 2);
    expect(await outcome()).toEqual([4 * DAY, [1, 1], 2]);
  });
}

test.describe("under 2014 rules", () => {
  test.use({ tableOptions: { rules: "legacy" } });

  test("the nights fill a maximum that exhaustion had halved", async ({ play }) => {
    const [fighter] = await party(play);
    expect(await play.maxHp(fighter)).toBe(20);
    await play.api(GM, "passDays", 3);
    expect([await play.hp(fighter), await play.exhaustion(fighter)]).toEqual([40, 2]);
  });
});

test("Undo All takes back the hit points, the exhaustion and the clock", async ({ play }) => {
  const actors = await party(play);
  await play.api(GM, "passDays", 2);
  await play.press(GM, "Undo All");
  expect([await play.now(), await play.hp(actors[0]), await levels(play, actors)]).toEqual([0, 9, [5, 5]]);
});
