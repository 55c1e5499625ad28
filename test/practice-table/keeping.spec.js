/** The page that `npm start` opens keeps its world. This test has a browser profile of its own. */
import { GM, expect, test } from "../support/table.js";

const KEY = "open-wounds.practice-table.world";
const frameOf = (page) => page.frameLocator(`iframe[name="${GM}"]`);
const press = (within, name) => within.getByRole("button", { name }).click();
const clock = (page) => frameOf(page).locator("#clock time");

test("the world outlasts a reload, moves between tabs, and is deleted only on request", async ({
  browser,
  tableUrl,
}) => {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  await page.goto(tableUrl);
  await press(frameOf(page), "Do it for me");
  await expect(frameOf(page).locator("#guide")).toContainText("2 of 6");
  await press(frameOf(page), "+1m");
  await expect(clock(page)).toHaveText("09:01:00");
  await page.reload();
  await expect(clock(page)).toHaveText("09:01:00");
  await expect(frameOf(page).locator("#guide")).toContainText("2 of 6");

  await test.step("an open sheet covers nothing but the middle of the table", async () => {
    await press(frameOf(page).locator("#tracker"), "Randal");
    const box = (selector) => frameOf(page).locator(selector).boundingBox();
    const [left, sheet, chat] = [await box("#left"), await box(".application.sheet"), await box("#chat")];
    expect(sheet.x).toBeGreaterThanOrEqual(left.x + left.width);
    expect(sheet.x + sheet.width).toBeLessThanOrEqual(chat.x);
    expect(Math.max(sheet.y + sheet.height, chat.y + chat.height)).toBeLessThanOrEqual(800);
  });

  const other = await context.newPage();
  await other.goto(tableUrl);
  await press(other, "Play here");
  await expect(page.getByText("The table is open in another tab")).toBeVisible();
  await expect(clock(other)).toHaveText("09:01:00");

  await test.step("what cannot be read is left as it is", async () => {
    await other.close();
    await page.evaluate((key) => localStorage.setItem(key, '{"format":1,"wor'), KEY);
    await press(page, "Play here");
    await expect(page.getByRole("alert")).toContainText("It is damaged or cut short.");
    await press(page.getByRole("alert"), "Start again");
    await press(page, "Keep this world");
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"format":1,"wor');
  });

  await press(page.getByRole("banner"), "Start again");
  await press(page, "Delete it and start again");
  await expect(clock(page)).toHaveText("09:00:00");
  await press(frameOf(page), "Skip");
  await expect(frameOf(page).locator("#guide")).toBeHidden();
  expect(await page.evaluate(() => window.table.errors())).toEqual([]);
  await context.close();
});
