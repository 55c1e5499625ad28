/** Roll tables as GMs write them, from the editor's markup to the injury. */
import { tableDocuments } from "../../tools/build/packs.js";
import { importSource } from "../../tools/build/source.js";
import { DAY, GM, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const create = (play, type, data) =>
  play.run(GM, async ([name, given]) => (await globalThis[name].create(given)).uuid, [type, data]);

const stored = (play, { actor }) => play.get(actor, "flags.open-wounds.injuries.injuries");

async function drop(play, { actor }, type, uuid) {
  const sheet = await play.openSheet(GM, actor);
  await sheet.evaluate((element, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, JSON.stringify({ type, uuid }));
  await play.settle();
}

test("titles, links, inline rolls and linked documents are read as their words", async ({ play }) => {
  const fighter = await play.fighter();
  const system = { description: { value: "<p>It will not bend. Movement: Impaired.</p>" } };
  const documentUuid = await create(play, "Item", { name: "Stiff Knee", type: "feat", system });
  const descriptions = [
    "<p><strong>Cracked Rib</strong></p><p>Breathing hurts. Attack rolls suffer.</p>",
    '<h3>Gash</h3>You fall &amp;Reference[prone] on @UUID[Item.x]{your sword}. Bleeding: [[/r 1d4 # blood]]{blood}<section class="secret">Cursed.</section>',
    "<p><em><b>Limp.</b></em> It aches for [[1d4]] days.</p>",
  ];
  const results = descriptions.map((description, i) => ({
    range: [i + 1, i + 1],
    name: i ? "" : "Result",
    description,
  }));
  const table = await play.addTable("Cuts", [...results, { range: [4, 20], type: "document", documentUuid }]);
  await play.api(GM, "setOption", "slashingWorst", "low");
  await play.api(GM, "setOption", "slashingTable", table);
  expect(await play.told()).toEqual([expect.stringContaining('2 rows of 4 in "Cuts" carry no mechanics')]);
  for (const result of [1, 2, 3, 4]) await play.injure(fighter, "slashing", result);
  expect(await stored(play, fighter)).toMatchObject([
    { name: "Cracked Rib", description: "Breathing hurts. Attack rolls suffer.", healsAt: null },
    { name: "Gash", description: "You fall prone on your sword.", healsAt: DAY },
    { name: "Limp", description: "It aches for 1d4 days.", healsAt: null },
    { name: "Stiff Knee", description: "It will not bend.", grades: { movement: 1 } },
  ]);
  expect((await play.status(fighter)).bleeding).toBe(true);
});

test("Choose Rules asks which end of a d100 table is worst, and a player then rolls a d100", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const results = [
    { range: [1, 40], name: "Graze", description: "It stings." },
    { range: [41, 70], name: "Gash", description: "It gapes." },
    { range: [71, 100], name: "Severed Arm", description: "It is gone." },
  ];
  const uuid = await create(play, "RollTable", { name: "Grim", formula: "1d100", results });
  const window = await openWindow(play, "settings");
  await window.getByRole("searchbox").fill("slashing");
  await expect(window.locator("[name=slashingWorst]")).toHaveCount(0);
  await window.locator("[name=slashingTable]").selectOption(uuid);
  await expect(window).toContainText('Which end of "Grim" is worst: the low (Graze) or the high (Severed Arm)?');
  await window.getByLabel("Slashing Injuries: worst results").selectOption("Highest");
  await expect(window).not.toContainText("Which end");

  await play.damage(GM, fighter, 40, "slashing");
  await play.answer("Alice", fighter, 100);
  expect(await play.injuries(fighter)).toEqual(["Severed Arm"]);

  await play.api(GM, "setOption", "fireTable", uuid);
  await play.api(GM, "setOption", "slashingTable", await play.addTable("Other", results));
  expect(await play.api(GM, "getOptions")).toMatchObject({ fireWorst: "high", slashingWorst: "unsaid" });
  expect((await play.told()).at(-1)).toContain("set the option slashingWorst to low or high");
});

test("our slashing table, imported and chosen, gives the same injuries", async ({ play }) => {
  const { SOURCES } = await importSource("rules/wounds/injuries/built-in.ts");
  const { name, formula, results } = tableDocuments({ slashing: SOURCES.slashing })[0];
  const [first, second] = [await play.fighter(), await play.fighter()];
  const uuid = await create(play, "RollTable", { name, formula, results });
  await play.injure(first, "slashing", 17);
  await play.api(GM, "setOption", "slashingTable", uuid);
  await play.injure(second, "slashing", 17);
  const [[{ id: _, side: __, ...built }], [copied]] = [await stored(play, first), await stored(play, second)];
  expect([built.place, copied, await play.told()]).toMatchObject(["leg", built, []]);

  for (const die of [2, 6]) await play.injure(second, "slashing", 20, [die]);
  const scars = SOURCES.slashing.rows.slice(-6).map(({ id }) => id);
  expect((await stored(play, second)).slice(1).map(({ row }) => row)).toEqual([scars[1], scars[5]]);
});

test("a row of a table that is not chosen is that injury, but loot and a whole table are not", async ({ play }) => {
  const fighter = await play.fighter();
  const documentUuid = await create(play, "Item", { name: "Ruby", type: "loot", system: { quantity: 1 } });
  const table = await play.addTable("Mixed", [
    { range: [1, 1], name: "Graze", description: "It stings." },
    { range: [1, 2], name: "Lame", description: "Movement: Crippled." },
    { range: [3, 3], type: "document", name: "Ruby", documentUuid },
  ]);
  for (const i of [1, 2]) await drop(play, fighter, "TableResult", await play.get(table, `results.contents.${i}.uuid`));
  await drop(play, fighter, "RollTable", table);
  expect((await play.status(fighter)).injuries).toMatchObject([{ name: "Lame", severity: "moderate" }]);
  expect(await play.told()).toEqual([expect.stringContaining('"Mixed" is not one of your injury tables')]);
});
