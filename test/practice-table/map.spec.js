/** The practice table's map. */
import { GM, expect, test } from "../support/play.js";

test("a user moves their own tokens, targets any that they can see, and sees text float", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const ogre = await play.placeToken(await play.addActor("ogre"), { x: 500, y: 300 });
  await play.placeToken(await play.addActor("goblin"), { x: 900, hidden: true });
  const placeOf = async ({ token }) => [await play.get(token, "x"), await play.get(token, "y")];
  await play.show("Alice");
  const tokens = play.frame("Alice").locator(".map-token");
  await expect(tokens).toHaveCount(2);

  await tokens.first().focus();
  for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown"]) await play.page.keyboard.press(key);
  await expect(tokens.first()).toHaveAccessibleName("Fighter (Alice), column 3, row 2");
  const { x, y, width } = await tokens.first().boundingBox();
  await tokens.first().hover();
  await play.page.mouse.down();
  await play.page.mouse.move(x + 2.4 * width, y + 2.6 * width, { steps: 3 });
  await play.page.mouse.up();
  await play.settle();
  expect(await placeOf(fighter)).toEqual([400, 300]);

  await tokens.last().press("ArrowRight");
  await play.click(tokens.last());
  expect([await placeOf(ogre), await play.told()]).toEqual([[500, 300], ["You do not own Ogre."]]);
  const chosen = () => [...canvas.tokens.controlled, ...game.user.targets].map(({ name }) => name);
  expect(await play.run("Alice", chosen)).toEqual(["Fighter", "Ogre"]);

  // The text stays until its animation ends, so that is held back.
  await play.page.frame("Alice").addStyleTag({ content: ".floating-text { animation-play-state: paused }" });
  await play.damage(GM, ogre, 4, "fire");
  await play.run(GM, () => game.settings.set("core", "scrollingStatusText", false));
  await play.damage(GM, ogre, 5, "fire");
  await expect(play.frame("Alice").locator(".floating-text")).toHaveText(["−4"]);
});
