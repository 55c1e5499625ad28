/** The injury editor, its part of the API, and the injury browser. */
import { DAY, GM, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const editorIn = (table) => table.frame(GM).locator(".ow-injury-editor");
const stored = (play, { actor }) => play.get(actor, "flags.open-wounds.injuries.injuries");
const tables = (play) => play.run(GM, () => game.tables.contents.map(({ name, results }) => [name, results.size]));

async function addEffect(table, name, fields = {}) {
  const editor = editorIn(table);
  await editor.getByLabel("Choose an effect").selectOption({ label: name });
  await table.click(editor.getByRole("button", { name: "Add", exact: true }));
  const entry = editor.getByRole("group", { name, exact: true }).last();
  for (const [label, value] of Object.entries(fields)) await entry.getByLabel(label, { exact: true }).fill(value);
  return entry;
}

for (const generation of [13, 14]) {
  test.describe(`in Foundry ${generation}`, () => {
    test.use({ generation });

    test("the editor previews an injury, names a mistake, and gives what it showed", async ({ play, table }) => {
      const fighter = await play.fighter();
      const sheet = await play.openSheet(GM, fighter.actor, "openWounds");
      await table.click(sheet.getByRole("button", { name: "Add Injury" }));
      const editor = editorIn(table);
      await editor.getByLabel("Name", { exact: true }).fill("<b>Gored</b>");
      await (await addEffect(table, "Movement")).getByLabel("Grade").selectOption("damaged");
      const score = await play.get(fighter.actor, "system.abilities.str.value");
      await addEffect(table, "Effect change", { "Attribute key": "system.abilities.str.value", Value: "-4" });
      const weaken = await addEffect(table, "Weaken", { "Dice or number": "lots" });
      await table.click(editor.getByRole("button", { name: "Add Injury" }));
      await expect(weaken).toContainText("Type dice or a whole number");
      await expect(weaken.getByRole("textbox")).toBeFocused();

      await weaken.getByRole("textbox").fill("2d6");
      const preview = editor.getByRole("region", { name: "Preview" });
      for (const text of [
        "40 → 28–38",
        /Speed\s*30( ft)? → 10/,
        `${score} → ${score - 4}`,
        "Dex saves",
        "Heals in 7 days",
      ])
        await expect(preview).toContainText(text);
      await weaken.getByRole("textbox").press("Enter");
      await expect(editor).toHaveCount(0);
      expect(await play.injuries(fighter)).toEqual(["<b>Gored</b>"]);
      expect(await play.get(fighter.actor, "system.abilities.str.value")).toBe(score - 4);
      await play.undoLast();
      expect(await play.get(fighter.actor, "system.abilities.str.value")).toBe(score);
    });
  });
}

test("an open editor follows its injury, and keeps what was typed when that heals", async ({ play, table }) => {
  const fighter = await play.fighter();
  const keywords = "Weaken: 2d6. Sight: Impaired. Recovery: 9 days.";
  const id = await play.api(GM, "addInjury", fighter.actor, { name: "Gored", keywords });
  const [before] = await stored(play, fighter);
  await table.click((await play.openSheet(GM, fighter.actor, "openWounds")).locator("[data-id=editInjury]"));
  const editor = editorIn(table);
  await editor.getByLabel("Name", { exact: true }).fill("Mauled");
  await play.run(GM, (seconds) => game.time.advance(seconds), 2.5 * DAY);
  await expect(editor.getByLabel("Time left")).toHaveValue("7");
  await table.click(editor.getByRole("button", { name: "Save Changes" }));
  expect(await stored(play, fighter)).toEqual([
    { ...before, name: "Mauled", keywords: expect.stringContaining(keywords) },
  ]);

  await play.api(GM, "open", "injuryEditor", fighter.actor, id);
  await editor.getByLabel("Time left").fill("2");
  await table.click(editor.getByRole("button", { name: "Save Changes" }));
  expect(await stored(play, fighter)).toMatchObject([{ healsAt: before.healsAt - 4.5 * DAY, weaken: before.weaken }]);

  await play.api(GM, "open", "injuryEditor", fighter.actor, id);
  await editor.getByLabel("Text").fill("It will not close.");
  await play.run(GM, (seconds) => game.time.advance(seconds), 7 * DAY);
  await expect(editor.getByRole("alert").first()).toContainText("has healed");
  await table.click(editor.getByRole("button", { name: "Add Injury" }));
  expect(await stored(play, fighter)).toMatchObject([{ name: "Mauled", description: "It will not close." }]);
});

test("a saved row is found in the browser, gives the same injury, and can be undone", async ({ play, table }) => {
  const [fighter, other] = [await play.fighter(), await play.fighter()];
  const keywords =
    'Severity: severe. Place: left leg. Weaken: 2d6. Change: system.bonuses.mwak.damage add "-1d4 * 2". Recovery: 14 days.';
  const text = { name: "Épée <Wound>", description: "Thin & deep.", keywords };
  await play.api(GM, "open", "injuryEditor", fighter.actor, await play.api(GM, "addInjury", fighter.actor, text));
  await table.show(GM);
  const editor = editorIn(table);
  await editor.getByText("Save as a row").click();
  await editor.getByLabel("Roll on it for").selectOption("piercing");
  await editor.getByLabel("Text").fill("Thin. Bleeding: 1d4.");
  await table.click(editor.getByRole("button", { name: "Save Row" }));
  await expect(editor).toContainText("would take part of this text for a keyword");
  await editor.getByLabel("Text").fill(text.description);
  await table.click(editor.getByRole("button", { name: "Save Row" }));
  await expect(editor).toContainText("Saved, with these keywords");
  expect([await tables(play), await play.told()]).toEqual([[["My Injuries", 28]], []]);
  const card = (await play.cards()).at(-1);
  expect(await play.get(`ChatMessage.${card}`, "whisper")).toContain(await play.run(GM, () => game.user.id));

  await editor.press("Escape");
  const browser = await openWindow(table, "injuries", other.actor);
  await browser.getByRole("searchbox").fill("EPEE deep");
  await expect(browser.getByRole("status")).toContainText(/^\s*1 of \d{3} rows/);
  await browser.getByLabel("Severity").selectOption("light");
  await expect(browser.getByRole("status")).toContainText("No injury matches");
  for (const [label, value] of Object.entries({
    Severity: "severe",
    Place: "leg",
    Effect: "weaken",
    "Damage type": "piercing",
  }))
    await browser.getByLabel(label, { exact: true }).selectOption(value);
  await table.click(browser.getByRole("button", { name: "Give to" }));
  expect((await play.status(other)).injuries).toMatchObject([{ ...text, table: "piercing" }]);

  await table.click(browser.getByRole("button", { name: "Start an injury" }));
  await expect(editor.getByLabel("Dice or number")).toHaveValue("2d6");
  await play.api(GM, "undo", card);
  expect([await tables(play), (await play.api(GM, "getOptions")).piercingTable]).toEqual([[], ""]);
  await expect(browser.getByRole("status")).toContainText("No injury matches");
});

test("the editor and the browser know the creature's body", async ({ play, table }) => {
  const fighter = await play.fighter();
  await play.api(GM, "open", "injuryEditor", fighter.actor);
  await table.show(GM);
  const editor = editorIn(table);
  const [places, preview] = [
    editor.getByLabel("Place", { exact: true }),
    editor.getByRole("region", { name: "Preview" }),
  ];
  const loss = await addEffect(table, "Lose a part");
  await loss.getByLabel("Part", { exact: true }).selectOption("hand");
  await loss.getByLabel("Side").selectOption("right");
  await expect(preview).toContainText("once the loss is confirmed");
  await expect(preview).toContainText(/One-handed attacks with\s*right hand → /);
  await expect(places).not.toContainText("tail");

  await play.api(GM, "act", fighter.actor, "configure", { inputs: { bodyPlan: "quadruped" } });
  await expect(preview).toContainText("has no right hand to lose");
  await expect(places).toContainText("tail");
  await expect(places).not.toContainText("arm");
  await editor.getByLabel("Name", { exact: true }).press("Escape");

  const browser = await openWindow(table, "injuries", fighter.actor);
  await expect(browser.getByLabel("Body")).toHaveValue("quadruped");
  await expect(browser.getByText("Gashed Tail")).toBeVisible();
  await expect(browser.getByText("Severed Tendons")).toBeHidden();
  await play.api(GM, "setRule", "anatomy", "off");
  await expect(browser.getByRole("status")).toContainText("352 rows");
  await expect(browser.getByText("Severed Tendons")).toBeVisible();
});

test("the API rejects a bad argument and a player, and resolves to false when there is nothing to do", async ({
  play,
}) => {
  const { actor } = await play.fighter();
  const id = await play.api(GM, "addInjury", actor, { name: "Limp" });
  await play.join("Alice");
  await expect(play.api("Alice", "addInjury", actor, { name: "Limp" })).rejects.toThrow(/GM/);
  await expect(play.api("Alice", "editInjury", actor, id, { name: "Fine" })).rejects.toThrow(/GM/);
  await expect(play.api(GM, "addInjury", actor, {})).rejects.toThrow("needs a name");
  await expect(play.api(GM, "addInjury", actor, { name: "A", keyword: "Drop" })).rejects.toThrow("name, description");
  await expect(play.api(GM, "editInjury", actor, id, { keywords: "Bleding: 1d4" })).rejects.toThrow("Bleding");
  await expect(play.api(GM, "editInjury", actor, "nope", { name: "A" })).rejects.toThrow(
    'no injury with the id "nope"',
  );
  expect(await play.api(GM, "editInjury", actor, id, { name: "Limp" })).toBe(false);
  expect(await play.api(GM, "editInjury", actor, id, { keywords: "movement: impaired" })).toBe(true);
  await play.api(GM, "setRule", "injuries", "off");
  expect(await play.api(GM, "addInjury", actor, { name: "Limp" })).toBe(false);
  expect(await play.api(GM, "editInjury", actor, id, { name: "Fine" })).toBe(false);
});
