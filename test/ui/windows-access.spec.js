import { expectAccessibleInThemes } from "../support/accessibility.js";
import { expect, GM, test } from "../support/table.js";
import { battlefield, call, closeWindows, deathbed, DEATHBED_SURFACES, SURFACES } from "../support/windows.js";

/** The log stays on the page behind every window, so it is checked once and last, when it holds all its cards. */
async function expectAccessible(table, world, { cards, ...windows }) {
  for (const [name, show] of Object.entries({ ...windows, cards })) {
    await expect((await show(table, world)).locator(".open-wounds").first()).toBeVisible();
    const exclude = show === cards ? [] : ["#chat-log .open-wounds"];
    await expectAccessibleInThemes(table, { include: [".open-wounds"], exclude }, name);
    await closeWindows(table);
  }
}

test("no part of the interface has a serious axe finding in either theme", async ({ table }) => {
  await expectAccessible(table, await battlefield(table), SURFACES);
});

test("nor has the tab, a card or the board with every rule on", async ({ table }) => {
  await expectAccessible(table, await deathbed(table, "deaths-door"), DEATHBED_SURFACES);
});

test("the tab works by keyboard, and keeps the focus as it is redrawn", async ({ table, page }) => {
  const fighter = await table.addFighter();
  const sheet = await table.openSheet(GM, fighter, "openWounds");
  await sheet.getByRole("button", { name: "Add Wound" }).focus();
  for (const key of ["Enter", "Space"]) {
    await page.keyboard.press(key);
    await table.settle();
  }
  expect((await call(table, GM, "status", fighter)).openWounds).toBe(2);
  await expect(sheet.getByRole("button", { name: "Add Wound" })).toBeFocused();
});

test("the body map marks each injury, and says the same in words", async ({ table }) => {
  const fighter = await table.addFighter();
  await call(table, GM, "rollInjury", fighter, { damageType: "slashing", result: 3 });
  await call(table, GM, "rollInjury", fighter, { damageType: "cold", result: 11 });
  const map = (await table.openSheet(GM, fighter, "openWounds")).getByRole("img", { name: /^Body map/ });
  await expect(map).toHaveAccessibleName(
    /Hamstrung \(crippling, (left|right) leg\) and Chill in the Marrow \(moderate, whole body\)/,
  );
  await expect(map.locator(".ow-spot")).toHaveCount(2);
});
