import { checkAccessibility } from "../support/accessibility.js";
import { expect, GM, test } from "../support/table.js";
import { battlefield, call, closeWindows, deathbed, DEATHBED_SURFACES, SURFACES } from "../support/windows.js";

const setTheme = (table, theme) =>
  table.run(
    GM,
    (name) => void (document.body.className = document.body.className.replace(/theme-\w+/, `theme-${name}`)),
    theme,
  );

async function expectAccessible(table, world, surfaces) {
  for (const [name, show] of Object.entries(surfaces)) {
    await expect((await show(table, world)).locator(".open-wounds").first()).toBeVisible();
    const { violations, passes } = await checkAccessibility(table, ".open-wounds");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const findings = serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(findings, name).toEqual([]);
    expect(passes.length).toBeGreaterThan(0);
    await closeWindows(table);
  }
}

for (const theme of ["light", "dark"]) {
  test(`no part of the interface has a serious axe finding in the ${theme} theme`, async ({ table }) => {
    const world = await battlefield(table);
    await setTheme(table, theme);
    await expectAccessible(table, world, SURFACES);
  });

  test(`nor has the tab, a card or the board with every rule on, in the ${theme} theme`, async ({ table }) => {
    const world = await deathbed(table, "deaths-door");
    await setTheme(table, theme);
    await expectAccessible(table, world, DEATHBED_SURFACES);
  });
}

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
