import { readFileSync } from "node:fs";
import { expect, GM, test } from "../support/table.js";
import { call, openWindow } from "../support/windows.js";

const choose = (window, text) =>
  window
    .locator("[type=file]")
    .setInputFiles({ name: "rules.json", mimeType: "application/json", buffer: Buffer.from(text) });

test.describe("a new world", () => {
  test.use({ tableOptions: { settings: { "open-wounds.welcomed": false } } });

  test("welcomes its GMs once, with a way to the set-up", async ({ table }) => {
    await table.join("Second GM", "Alice");
    await table.reload(GM);
    await expect(await table.chat("Alice")).toHaveCount(0);
    await expect(await table.chat(GM)).toHaveCount(1);
    await table.click((await table.chat(GM)).getByRole("button", { name: "Set Up" }));
    await expect(table.frame(GM).getByRole("radio", { name: /^Standard Big hits wound and bleed/ })).toBeChecked();
  });
});

test("a preset sets every switch, and only rules that are on show their options", async ({ table }) => {
  const window = await table.openMenu(GM, "open-wounds.settings");
  await table.click(window.locator(".ow-family > summary", { hasText: "Gear" }));
  await expect(window.getByLabel("Magic items wear")).toBeVisible();
  await table.click(window.getByRole("button", { name: /^Wounds Only/ }));
  expect(await call(table, GM, "getRules")).toMatchObject({ wounds: "on", injuries: "off", durability: "off" });
  await expect(window.getByLabel("Magic items wear")).toHaveCount(0);
  await window.getByRole("combobox", { name: "Durability" }).selectOption("notches");
  await expect(window).toContainText("Your own mix");
  expect((await call(table, GM, "getRules")).durability).toBe("notches");
});

test("search finds an option inside a fold, in any case, and keeps the caret", async ({ table }) => {
  const window = await openWindow(table, "settings");
  await window.getByRole("searchbox").pressSequentially("  SMITH fee");
  await expect(window.getByRole("searchbox")).toHaveValue("  SMITH fee");
  await expect(window.getByLabel(/Smith's fee/)).toBeVisible();
  await expect(window.locator(".ow-panel")).toHaveCount(1);
  await window.getByRole("searchbox").fill("zzz");
  await expect(window).toContainText("No setting matches");
});

test("a bad value stays as typed beside its reason, and changes nothing", async ({ table }) => {
  const window = await openWindow(table, "settings");
  const formula = window.getByLabel("Wound Threshold formula");
  await formula.fill("10 + @luck");
  await formula.press("Tab");
  await expect(window.getByRole("alert")).toContainText('cannot be read at "@luck"');
  await expect(formula).toHaveValue("10 + @luck");
  expect((await call(table, GM, "getOptions")).thresholdFormula).toBe("");
});

test("an export comes back whole, with a byte-order mark and CRLF, after a preview", async ({ table, page }) => {
  await call(table, GM, "setRule", "bleeding", "levels");
  await call(table, GM, "setOption", "critMinimum", "50%");
  const exported = [await call(table, GM, "getRules"), await call(table, GM, "getOptions")];
  const window = await openWindow(table, "settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    window.getByRole("button", { name: "Export" }).click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  await call(table, GM, "applyPreset", "standard");
  await call(table, GM, "setOption", "critMinimum", "");

  await choose(window, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expect(window.getByRole("status").getByRole("listitem")).toHaveText([
    "Bleeding: By Open Wounds → In stacking levels",
    "Least critical that counts: None → 50%",
  ]);
  expect((await call(table, GM, "getRules")).bleeding).toBe("wounds");
  await table.click(window.getByRole("button", { name: "Apply These Changes" }));
  expect([await call(table, GM, "getRules"), await call(table, GM, "getOptions")]).toEqual(exported);
});

test("a bad file names its fault and cannot be applied", async ({ table }) => {
  const window = await openWindow(table, "settings");
  const ours = (content) => JSON.stringify({ "open-wounds-settings": 1, ...content });
  const files = [
    ["{ rules", "not valid JSON"],
    ["[]", "not a settings file"],
    ['{"open-wounds-settings": 2}', "A newer Open Wounds"],
    [ours({ rules: [] }), "must each be an object"],
    [ours({ rules: { wounds: "off", bleeding: "lots" } }), 'Bleeding cannot be "lots"'],
    [ours({ options: { luck: 1 } }), 'There is no option "luck"'],
    [" ".repeat(100_001), "larger than 100 kB"],
  ];
  await table.writes({ clear: true });
  for (const [text, fault] of files) {
    await choose(window, text);
    await expect(window.getByRole("status")).toContainText(fault);
    await expect(window.getByRole("button", { name: "Apply These Changes" })).toHaveCount(0);
  }
  expect(await table.writes()).toEqual([]);
});

test("a roll table from another world is left out of an import, and said so", async ({ table }) => {
  const window = await openWindow(table, "settings");
  await choose(
    window,
    JSON.stringify({ "open-wounds-settings": 1, options: { fireTable: "RollTable.gone", MODE: "Auto" } }),
  );
  await expect(window.getByRole("status")).toContainText("There is no roll table RollTable.gone");
  await table.click(window.getByRole("button", { name: "Apply These Changes" }));
  expect(await call(table, GM, "getOptions")).toMatchObject({ fireTable: "", mode: "auto" });
});

test.describe("at 400 ms latency", () => {
  test.use({ tableOptions: { latency: 400 } });

  test("Export, pressed straight after typing, writes what was typed", async ({ table, page }) => {
    const window = await openWindow(table, "settings");
    await window.getByRole("searchbox").fill("masterFee");
    await window.locator("[name=masterFee]").fill("1,000");
    const download = page.waitForEvent("download");
    await window.getByRole("button", { name: "Export" }).click();
    expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).options.masterFee).toBe(1000);
  });

  test("a field that is typed in while another is being saved is saved too", async ({ table }) => {
    const window = await openWindow(table, "settings");
    await window.getByRole("searchbox").fill("hired master");
    await window.locator("[name=masterBonus]").fill("+12");
    await window.locator("[name=masterFee]").fill("300");
    await expect(window.locator("[name=masterBonus]")).toHaveValue("12");
    await window.locator("[name=masterFee]").blur();
    await expect.poll(() => call(table, GM, "getOptions")).toMatchObject({ masterBonus: 12, masterFee: 300 });
  });
});

for (const typed of ["300", "lots"]) {
  test(`the first click after typing ${typed} counts`, async ({ table }) => {
    const window = await openWindow(table, "settings");
    await window.getByRole("searchbox").fill("injur");
    await window.locator("[name=masterFee]").fill(typed);
    await window.locator("[name=everyCause]").click({ delay: 150 });
    await table.settle();
    expect((await call(table, GM, "getOptions")).everyCause).toBe(true);
  });
}
