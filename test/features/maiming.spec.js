/** Losing a part as the table meets it: the questions on the injury's card, and amputation in the surgery window. */

import { checkAccessibility } from "../support/accessibility.js";
import { expect, GM, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const lost = async (play, fighter) => (await play.status(fighter)).losses.map(({ part }) => part);

test("the GM confirms a loss and the owner may keep the part, on the injury's card", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.addFighter({ update: { "system.attributes.inspiration": false } });
  await play.run(
    GM,
    () => void Hooks.on("openWounds.loss", (_, { part, cause }) => (globalThis.heard = [part, cause])),
  );
  await play.ownRow("Lose: left foot. Recovery: 20 days");
  await play.api(GM, "awardInspiration", 1);
  await play.injure(fighter, "generic", 10);
  const messages = await play.peek(() => game.messages.size);
  await expect(await play.card("Alice")).toContainText(/take the left foot\?\s*Waiting for the GM/);
  await play.press(GM, "Lose It");
  await play.press("Alice", "Lose It");
  expect([await lost(play, fighter), await play.get(fighter, "system.attributes.movement.walk")]).toEqual([
    ["left-foot"],
    10,
  ]);
  expect(await play.run(GM, () => [game.messages.size, globalThis.heard])).toEqual([
    messages,
    ["left-foot", "keyword"],
  ]);
  await play.undoLast();
  expect([await lost(play, fighter), await play.get(fighter, "system.attributes.movement.walk")]).toEqual([[], 30]);
});

test("amputation is offered in Treat, and the owner chooses it in the surgery window", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.addFighter({
    update: { "system.currency.gp": 10, "system.attributes.inspiration": false },
  });
  await play.ownRow("Place: left leg. Movement: Crippled. Recovery: permanent");
  await play.injure(fighter, "generic", 10);
  const treat = await openWindow(play, "treat", fighter, "Alice");
  await play.click(treat.getByRole("button", { name: "Amputation" }));
  const window = play.frame("Alice").locator("#open-wounds-surgery");
  await expect(window).toContainText(/Amputation takes the left leg.*DC 12/s);
  await expect(window.getByRole("button", { name: "Roll It Through" })).toHaveCount(0);
  expect((await checkAccessibility(play, "#open-wounds-surgery", "Alice")).violations).toEqual([]);
  await play.click(window.getByRole("button", { name: "Choose Amputation" }));
  for (const user of [GM, "Alice"]) await play.queueDice(user, [15, 15]);
  await play.click(window.getByRole("button", { name: "Roll It Through" }));
  await expect(window).toContainText(/Successes: 2 of 2.*Loses the left leg/s);
  expect([await lost(play, fighter), await play.get(fighter, "system.currency.gp")]).toEqual([["left-leg"], 0]);
});
