import { expect, GM, test } from "../support/table.js";
import { battlefield, call, openWindow } from "../support/windows.js";

const DAY = 86400;

test("the triage board follows the fight, and rolls every open prompt", async ({ table }) => {
  const { fighter, ogre } = await battlefield(table);
  await table.show(GM);
  await table.click(table.frame(GM).getByRole("button", { name: "Triage Board" }));
  const board = table.frame(GM).locator("#open-wounds-triage");
  const row = board.getByRole("region", { name: "Party" }).locator(".ow-patient");
  for (const text of [
    "2 of 8 Grit",
    /Would fall in about \d+ rounds/,
    "Permanent in 30 days",
    "Damaged",
    "3 toward a wound",
  ]) {
    await expect(row).toContainText(text);
  }
  await table.damage(GM, ogre, 8, "fire");
  await expect(board.getByRole("region", { name: "Others in the Combat" })).toContainText("60 / 68");

  await table.damage(GM, fighter, 15, "fire");
  await table.nextTurn(GM);
  await table.queueDice(GM, [20, 20]);
  await table.click(board.getByRole("button", { name: "Roll All 2 Prompts" }));
  expect((await call(table, GM, "status", fighter.actor)).prompts).toEqual([]);

  await table.click(board.getByRole("button", { name: "Award a point" }));
  await expect(board).toContainText("Party Inspiration: 1");
  await table.run(GM, () => game.combats.contents[0].delete().then(() => null));
  await table.click(board.getByRole("button", { name: "All Take a Breath" }));
  expect((await call(table, GM, "status", fighter.actor)).injuryModifier).toBe(5);
});

test("the GM's windows are refused to a player", async ({ table }) => {
  await table.join("Alice");
  await expect(call(table, "Alice", "open", "triage")).rejects.toThrow("Only a GM");
  await expect(call(table, GM, "open", "nothing")).rejects.toThrow('There is no window "nothing"');
});

test("Pass days previews what it then does", async ({ table }) => {
  const fighter = await table.addFighter();
  await call(table, GM, "rollInjury", fighter, { damageType: "cold", result: 11 });
  const window = await openWindow(table, "passDays");
  const [days, preview] = [window.getByLabel("Days", { exact: true }), window.getByRole("status")];
  await table.writes({ clear: true });
  for (const [typed, shown] of [
    ["6", /^\s*Fighter\s*Hit points go from 40 to (\d+) of \1\s*$/],
    ["soon", "a whole number from 1 to 365"],
    [" 7 ", "heals, leaving a scar"],
  ]) {
    await days.fill(typed);
    await expect(preview).toContainText(shown);
  }
  expect(await table.writes()).toEqual([]);
  await table.click(window.getByRole("button", { name: "Pass Days" }));
  expect(await call(table, GM, "status", fighter)).toMatchObject({
    injuries: [],
    scars: [{ name: "Chill in the Marrow" }],
  });
  expect(await table.run(GM, () => game.time.worldTime)).toBe(7 * DAY);
});

test("a player treats another's character from the treatment window", async ({ table }) => {
  await table.join("Bob");
  const [fighter, medic] = [
    await table.addFighter(),
    await table.addFighter({ owner: "Bob", update: { name: "Medic" } }),
  ];
  const kit = await table.giveItem(medic, "healers-kit");
  await call(table, GM, "addWounds", fighter, 1);
  const window = await openWindow(table, "treat", medic, "Bob");
  await table.queueDice("Bob", [10]);
  await table.click(window.getByRole("button", { name: "First Aid" }));
  expect(await call(table, "Bob", "status", fighter)).toMatchObject({ openWounds: 0, bleeding: false });
  expect(await table.read("Bob", kit, "system.uses.value")).toBe(9);
});

test("the injury browser gives the chosen row", async ({ table }) => {
  const fighter = await table.addFighter();
  const window = await openWindow(table, "injuries", fighter);
  await window.getByLabel("Damage type").selectOption("cold");
  await table.click(
    window.getByRole("listitem").filter({ hasText: "Chill in the Marrow" }).getByRole("button", { name: "Give to" }),
  );
  expect((await call(table, GM, "status", fighter)).injuries).toMatchObject([{ table: "cold", roll: 11 }]);
});

test("an action's form keeps what was typed until it is right", async ({ table }) => {
  const fighter = await table.addFighter();
  await table.click((await table.openSheet(GM, fighter, "openWounds")).getByRole("button", { name: "Configure" }));
  const form = table.frame(GM).locator("#open-wounds-action");
  await form.getByLabel("Grit").fill(" + 2");
  await form.getByLabel("Wound Threshold").fill("lots");
  await form.getByLabel("Wound Threshold").press("Enter");
  await expect(form.getByRole("alert")).toContainText('"lots" is neither a bonus');
  await form.getByLabel("Wound Threshold").fill("25");
  await table.click(form.getByRole("button", { name: "Confirm" }));
  await expect(form).toHaveCount(0);
  expect(await call(table, GM, "status", fighter)).toMatchObject({ woundThreshold: 25, injuryThreshold: 75, grit: 10 });
});
