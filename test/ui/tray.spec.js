/** The tray beside the chat: its prompts, the turn's reminder, and whom the GM is waiting for. */
import { checkAccessibility } from "../support/accessibility.js";
import { GM, expect, test } from "../support/play.js";

const trayOf = (play, user) => play.show(user).then(() => play.frame(user).locator(".ow-tray"));
const news = (play, user) => play.frame(user).locator(".ow-tray-news[aria-live=polite]");

test("a prompt waits in the trays of its owner and the GM, and one key answers it @both", async ({ play }) => {
  await play.join("Alice", "Bob");
  const fighter = await play.fighter();
  let tray = await trayOf(play, "Alice");
  await expect(tray).toBeHidden();
  await play.frame("Alice").locator("#chat-message").focus();
  await play.damage(GM, fighter, 20, "slashing");
  await expect(tray).toContainText(/Waiting for you\s+Fighter: .*DC 13/);
  await expect(news(play, "Alice")).toContainText(/Fighter: .*DC 13/);
  await expect(play.frame("Alice").locator("#chat-message")).toBeFocused();
  await expect(await trayOf(play, "Bob")).toBeHidden();
  await expect(await trayOf(play, GM)).toContainText("Waiting for Alice connected");
  await play.leave("Alice");
  await expect(await trayOf(play, GM)).toContainText("Waiting for Alice not connected");

  await play.join("Alice");
  tray = await trayOf(play, "Alice");
  const log = play.frame("Alice").locator("#chat-scroll");
  await log.press("Alt+KeyO");
  await expect(tray.getByRole("button", { name: "Roll Save" })).toBeFocused();
  await play.page.keyboard.press("Escape");
  await expect(log).toBeFocused();
  await play.queueDice("Alice", [4]);
  await log.press("Alt+KeyO");
  await play.page.keyboard.press("Enter");
  await play.settle();
  expect(await play.wounds(fighter)).toBe(1);
  await expect(tray).toBeHidden();
  await expect(log).toBeFocused();
  await expect(await trayOf(play, GM)).toBeHidden();
});

test("thirty prompts of unlinked tokens keep the tray small, and the GM can roll them all", async ({ play }) => {
  const base = await play.addFighter({
    update: { name: "<b>{{x}}</b>", "system.attributes.hp": { value: 900, max: 900 } },
  });
  const tokens = [];
  for (let i = 0; i < 6; i++) tokens.push(await play.placeToken(base, { linked: false }));
  const hitAll = async (actors) => {
    for (const actor of actors) for (let i = 0; i < 5; i++) await actions.damage(actor, 17, "fire");
  };
  await play.run(GM, hitAll, tokens);
  await play.reload(GM);
  const tray = await trayOf(play, GM);
  await expect(tray.locator(".ow-asked:visible")).toHaveCount(3);
  await expect(tray).toContainText("<b>{{x}}</b>:");
  expect((await tray.boundingBox()).height).toBeLessThan(260);
  await expect(news(play, GM)).toHaveText("30 new prompts are waiting in the Open Wounds tray.");
  expect((await checkAccessibility(play, ".ow-tray")).violations).toEqual([]);

  await play.remove(tokens.pop().token);
  await expect(tray.locator("summary")).toHaveText("22 more");
  for (const { token } of tokens.splice(1)) await play.remove(token);
  await play.queueDice(GM, [2, 19, 19, 2, 19]);
  await play.click(tray.getByRole("button", { name: "Roll All 5" }));
  expect([await play.wounds(tokens[0]), await play.prompts(tokens[0])]).toEqual([2, []]);
  await expect(tray).toBeHidden();
});

test("a turn starts with a reminder for whoever plays it, which costs no write", async ({ play }) => {
  await play.join("Alice");
  const { ogre, fighter } = await play.duel();
  await play.ownRow("Movement: Impaired. Bleeding: 1d4. Recovery: 7 days.");
  await play.api(GM, "addWounds", ogre, 1);
  await expect(await trayOf(play, GM)).toContainText(/Ogre's turn\s+Bleeding costs 1 at the end of this turn/);
  await expect(await trayOf(play, "Alice")).toBeHidden();
  await play.api(GM, "act", ogre, "endBleeding");
  await play.injure(fighter, "", 10);
  expect(await play.extraWrites(() => play.nextTurn(GM))).toEqual([]);

  await expect(await trayOf(play, GM)).toBeHidden();
  const tray = await trayOf(play, "Alice");
  await expect(tray).toContainText(/Fighter's turn\s+Bleeding costs 1d4 .*DC 10 Medicine[^]*−5/);
  await expect(news(play, "Alice")).toContainText("Bleeding costs 1d4");
  expect((await checkAccessibility(play, ".ow-tray", "Alice")).violations).toEqual([]);

  // With the log out of view, the tray itself tells what came of the roll.
  await play.run("Alice", () => {
    document.body.append(document.querySelector("#ui-right-column-1"));
    document.querySelector("#chat").style.display = "none";
  });
  await play.queueDice("Alice", [15]);
  await play.click(tray.getByRole("button", { name: "Stop Bleeding" }));
  await expect(tray).toContainText("Fighter rolled 1d20 [15] = 15");
  await expect(tray).not.toContainText("Bleeding costs");
  await play.click(tray.getByRole("button", { name: "Close this result" }));
  await play.click(tray.getByRole("button", { name: "Close this turn's reminder" }));
  await expect(tray).toBeHidden();
  for (let i = 0; i < 2; i++) await play.nextTurn(GM);
  await expect(tray).toContainText("Fighter's turn");
  await play.leave("Alice");
  await expect(await trayOf(play, GM)).toContainText("Fighter's turn");
});
