/** What is drawn again when something changes, and what the user keeps when it is. */
import { expect, GM, test } from "../support/table.js";
import { call, openWindow } from "../support/windows.js";

/** In a frame: counts the renders of a preloaded template in `window.renders`. */
function countRenders(name) {
  const template = Handlebars.partials[`open-wounds.${name}`];
  window.renders = 0;
  Handlebars.registerPartial(`open-wounds.${name}`, (...args) => (window.renders++, template(...args)));
}
const renders = (table) => table.run(GM, () => window.renders);

test("the Wounds tab is drawn only while it is the active tab", async ({ table }) => {
  const fighter = await table.addFighter();
  await table.run(GM, countRenders, "wounds");
  const sheet = await table.openSheet(GM, fighter, "details");
  await call(table, GM, "addWounds", fighter, 1);
  expect(await renders(table)).toBe(0);

  const turnTo = (tab) => table.click(sheet.locator(`[data-action=tab][data-tab=${tab}]`));
  await turnTo("openWounds");
  await expect(sheet.locator(".ow-tab")).toContainText("1 of 8 Grit");
  expect(await renders(table)).toBe(1);
  await turnTo("details");
  await call(table, GM, "addWounds", fighter, 1);
  expect(await renders(table)).toBe(1);
  await turnTo("openWounds");
  await expect(sheet.locator(".ow-tab")).toContainText("2 of 8 Grit");
});

test("a write draws no more cards in a long chat log than in a short one", async ({ table }) => {
  const fighter = await table.addFighter();
  const addCards = async (count) => {
    for (let i = 0; i < count; i++) {
      await call(table, GM, "addWounds", fighter, 1);
      await table.run(GM, (uuid) => fromUuidSync(uuid).update({ name: "Renamed" }).then(Boolean), fighter);
    }
  };
  const rendersOfAWrite = async (name) => {
    const before = await renders(table);
    await table.run(GM, ([uuid, to]) => fromUuidSync(uuid).update({ name: to }).then(Boolean), [fighter, name]);
    return (await renders(table)) - before;
  };
  await table.run(GM, countRenders, "card");
  await addCards(1);
  const few = await rendersOfAWrite("Ana");
  await addCards(4);
  await expect(await table.chat(GM)).toHaveCount(5);
  expect(await rendersOfAWrite("Bo")).toBe(few);
});

test("a window keeps its scroll position, its folds and the focus on a fold's heading", async ({ table }) => {
  const window = await openWindow(table, "settings");
  const heading = window.locator(".ow-family > summary", { hasText: "Gear" });
  await heading.press("Enter");
  const content = window.locator(".window-content");
  const top = await content.evaluate((element) => ((element.scrollTop = 400), element.scrollTop));
  expect(top).toBeGreaterThan(0);
  await call(table, GM, "setOption", "masterFee", 123);
  await expect(window.locator("[name=masterFee]")).toHaveValue("123");
  await expect(heading).toBeFocused();
  await expect(window.getByLabel("Magic items wear")).toBeVisible();
  expect(await content.evaluate((element) => element.scrollTop)).toBe(top);
});

test("half-typed text survives a render, and is saved only when it is committed", async ({ table }) => {
  const window = await openWindow(table, "settings");
  await window.getByRole("searchbox").fill("hired master");
  await expect(window.locator(".ow-panel")).toHaveCount(1);
  const fee = window.locator("[name=masterFee]");
  const { masterFee } = await call(table, GM, "getOptions");
  await fee.fill("45");
  await call(table, GM, "setOption", "masterBonus", 12);
  await expect(window.locator("[name=masterBonus]")).toHaveValue("12");
  await expect(fee).toHaveValue("45");
  expect((await call(table, GM, "getOptions")).masterFee).toBe(masterFee);
  await fee.press("Enter");
  await expect.poll(async () => (await call(table, GM, "getOptions")).masterFee).toBe(45);
});

test("a list that is open stays open until the user has chosen", async ({ table, page }) => {
  const window = await openWindow(table, "settings");
  await window.getByRole("searchbox").fill("injur");
  await expect(window.locator("[name=masterFee]")).toBeVisible();
  await window.locator("[name=rule-injuries]").click();
  await call(table, GM, "setOption", "masterFee", 123);
  await expect(window.locator("select:open")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(window.locator("[name=masterFee]")).toHaveValue("123");
});
