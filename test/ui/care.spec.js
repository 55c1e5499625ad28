/** Care as the table meets it: the clock after surgery, the Stable status, and the triage board. */

import { expect, GM, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

test("three surgery checks move the clock three hours, and end the Bleeding", async ({ play }) => {
  const fighter = await play.addFighter({ update: { "system.currency.gp": 10 } });
  await play.ownRow("Bleeding: 1d4. Surgery(12/3). Recovery: 30 days");
  await play.injure(fighter, "generic", 10);
  const [{ id: target }] = (await play.status(fighter)).injuries;
  for (let i = 0; i < 3; i++) await play.take(GM, fighter, "hireSurgeon", { target, dice: [15] });
  await play.press(GM, /3 hours/);
  expect([await play.now(), (await play.status(fighter)).bleeding]).toEqual([3 * 3600, false]);
});

test("Stable ends at 1 hit point on a creature that the rules have never touched", async ({ play }) => {
  const fighter = await play.addFighter({ update: { "system.attributes.hp.value": 0 } });
  await play.toggleStatus(GM, fighter, "stable");
  await play.setHp(GM, fighter, 40);
  expect(await play.statuses(fighter)).not.toContain("stable");
});

test("Treat lists a member of the party whom only the GM owns", async ({ play }) => {
  await play.join("Alice");
  const [medic, squire] = [await play.addFighter(), await play.addActor("knight")];
  await play.run(
    "Alice",
    (uuid) => {
      const party = { system: { members: [{ actor: fromUuidSync(uuid) }] } };
      Object.defineProperty(game.actors, "party", { value: party });
    },
    squire,
  );
  const window = await openWindow(play, "treat", medic, "Alice");
  await expect(window.getByRole("region", { name: "Knight" })).toContainText("Treat Poison");
});

test("triage opens on the most urgent patient, and Roll All rolls what its rolls raise", async ({ play }) => {
  const fighter = await play.addFighter();
  await play.addFighter({ owner: "Bob", update: { name: "Zed", "system.attributes.hp.value": 0 } });
  await play.ownRow("Trauma: 10. Recovery: 3 days");
  await play.api(GM, "addWounds", fighter, 9);
  expect(await play.prompts(fighter)).toEqual(["injury"]);
  const board = await openWindow(play, "triage");
  await expect(board.locator(".ow-patient").first()).toContainText("Dying");
  await expect(board.getByRole("button", { name: "Zed" })).toBeFocused();
  await play.click(board.getByRole("button", { name: "Roll 1 Open Prompt" }));
  await expect(await play.card(GM)).toContainText("against DC 10");
  expect(await play.prompts(fighter)).toEqual([]);
});
