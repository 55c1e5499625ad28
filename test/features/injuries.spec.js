/** An injury's whole life. */
import { DAY, GM, expect, test } from "../support/play.js";

const figures = async (play, fighter) => [
  await play.speed(fighter),
  await play.formula(GM, fighter, "rollSavingThrow", { ability: "dex" }),
  await play.maxHp(fighter),
];

/** A slashing critical that hamstrings the fighter, with 8 of Weaken. */
async function hamstring(play) {
  await play.join("Alice", "Bob");
  const [knight, fighter] = [await play.place("knight"), await play.fighter()];
  const combat = await play.createCombat([knight, fighter]);
  await play.api(GM, "act", fighter, "configure", { inputs: { injuryModifier: "-3" } });
  await play.hit(GM, { attacker: knight, item: "Greatsword", targets: [fighter], face: 20, total: 10 });
  await play.queueDice(GM, [4, 4]);
  await play.answer("Alice", fighter, 1);
  expect(await play.prompts(fighter)).toEqual(["trauma 13"]);
  await play.answer("Alice", fighter, 15);
  expect(await play.status(fighter)).toMatchObject({
    injuries: [{ name: "Hamstrung" }],
    bleeding: true,
    hitPoints: 30,
  });
  expect(await figures(play, fighter)).toEqual([5, "1d20dis", 32]);
  return { fighter, combat };
}

test("a critical, a bandage, surgery and thirty days leave only a scar @both", async ({ play }) => {
  const { fighter, combat } = await hamstring(play);
  const cleric = await play.place("cleric", { owner: "Bob" });
  const kit = await play.giveItem(cleric.actor, "healers-kit");
  await play.nextTurn(GM);
  await play.queueDice(GM, [2, 3]);
  await play.nextTurn("Alice");
  expect(await play.hp(fighter)).toBe(25);

  await play.queueDice("Bob", [15]);
  await play.press("Bob", "Stop Bleeding");
  expect((await play.status(fighter)).bleeding).toBe(false);
  expect(await figures(play, fighter)).toEqual([5, "1d20dis", 32]);

  await play.remove(combat);
  const [{ id: target }] = (await play.status(fighter)).injuries;
  await play.queueDice("Bob", [15, 15, 15]);
  for (let i = 0; i < 3; i++) await play.api("Bob", "act", fighter, "surgery", { target, helper: cleric.actor });
  expect(await play.get(kit, "system.uses.spent")).toBe(3);
  expect([await figures(play, fighter), await play.hp(fighter)]).toEqual([[10, "1d20dis", 36], 25]);

  await play.api(GM, "passDays", 29);
  expect(await figures(play, fighter)).toEqual([10, "1d20dis", 36]);
  await play.api(GM, "passDays", 1);
  expect(await play.status(fighter)).toMatchObject({
    injuries: [],
    prompts: [],
    scars: [{ name: "Hamstrung" }],
    hitPoints: 40,
  });
  expect([await figures(play, fighter), await play.effects(fighter)]).toEqual([[30, "1d20", 40], []]);
});

test("untreated, it turns permanent once the GM confirms", async ({ play }) => {
  // Otherwise the fighter would adapt to it within these days.
  await play.api(GM, "setRule", "convalescence", "off");
  const { fighter, combat } = await hamstring(play);
  await play.api(GM, "setBleeding", fighter, false);
  await play.remove(combat);
  await play.api(GM, "passDays", 30);
  expect(await play.status(fighter)).toMatchObject({
    injuries: [{ permanent: false }],
    prompts: [{ kind: "permanence" }],
  });
  await expect(play.answer("Alice", fighter, "heal")).rejects.toThrow("Only a GM");
  await play.click((await play.card(GM)).locator('[data-target="permanent"]'));
  await play.api(GM, "passDays", 100);
  expect(await play.status(fighter)).toMatchObject({ injuries: [{ permanent: true }], prompts: [], scars: [] });
  expect(await figures(play, fighter)).toEqual([5, "1d20dis", 32]);
});

test("/injury rolls for the selected tokens", async ({ play }) => {
  const party = [await play.fighter(), await play.fighter()];
  await play.say(GM, "/injury");
  await play.select(GM, party);
  await play.say(GM, "/injury custard");
  expect(await play.told()).toEqual([expect.stringContaining("Select"), expect.stringContaining("no injury table")]);
  await play.queueDice(GM, [12, 14]);
  await play.say(GM, "/Injury  Slashing");
  expect(await Promise.all(party.map(play.injuries))).toEqual([["Clipped Heel"], ["Shaved Knuckle"]]);
  expect(await play.cards()).toHaveLength(1);
});

test("an injury or a row of the GM's table can be dropped on a sheet", async ({ play }) => {
  const fighter = await play.fighter();
  const results = [
    { range: [1, 10], name: "Singed", description: "" },
    { range: [11, 20], name: "Toasted", description: "" },
  ];
  const [own, other] = [await play.addTable("Burns", results), await play.addTable("Scalds", results)];
  await play.api(GM, "setOption", "fireTable", own);
  const sheet = await play.openSheet(GM, fighter.actor);
  const rowOf = async (table) => ({ type: "TableResult", uuid: await play.get(table, "results.contents.1.uuid") });
  for (const data of [
    { type: "OpenWoundsInjury", table: "slashing", result: 17 },
    await rowOf(own),
    await rowOf(other),
  ]) {
    await sheet.evaluate((element, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, JSON.stringify(data));
    await play.settle();
  }
  expect(await play.injuries(fighter)).toEqual(["Clipped Heel", "Toasted", "Toasted"]);
});

test("a GM's table works through editor markup and a rename, and falls back once deleted", async ({ play }) => {
  const fighter = await play.fighter();
  const description =
    "<p>It bites <em>deep</em>.</p><ul><li><strong>movement</strong>:&nbsp;damaged</li><li>Injury Modifier: &ndash;2<br>RECOVERY: 2 weeks</li></ul><p>Bleding: 1d4</p>";
  const table = await play.addTable("Cuts", [{ range: [1, 20], name: "Deep Bite", description }]);
  await play.api(GM, "setOption", "slashingTable", table);
  expect(await play.told()).toEqual([expect.stringMatching(/Cuts.*Deep Bite.*Bleding/)]);
  await play.update(GM, table, { name: "Gashes" });
  await play.injure(fighter, "slashing", 17);
  expect(await play.status(fighter)).toMatchObject({
    injuryModifier: 3,
    injuries: [{ name: "Deep Bite", healsAt: 14 * DAY }],
  });
  expect(await play.speed(fighter)).toBe(10);

  await play.remove(table);
  await play.told();
  for (const result of [17, 19]) await play.injure(fighter, "slashing", result);
  expect(await play.injuries(fighter)).toEqual(["Deep Bite", "Clipped Heel", "Shaved Knuckle"]);
  expect(await play.told()).toEqual([expect.stringContaining("built-in")]);
});

test("names in another language change neither the table nor the kit", async ({ play }) => {
  const [wizard, fighter] = [await play.place("wizard"), await play.fighter()];
  const item = await play.run(GM, (actor) => fromUuidSync(actor).items.getName("Fire Bolt").uuid, wizard.actor);
  await play.update(GM, item, { name: "Feuerpfeil" });
  const kit = await play.giveItem(fighter.actor, "healers-kit", { name: "Heilerausrüstung" });
  await play.hit(GM, { item, targets: [fighter], face: 20, total: 5 });
  await play.answer(GM, fighter, 20);
  await play.api(GM, "addWounds", fighter, 1);
  await play.queueDice(GM, [15, 15]);
  await play.api(GM, "act", fighter, "firstAid", { helper: fighter.actor });
  expect(await play.status(fighter)).toMatchObject({ injuries: [{ table: "fire" }], openWounds: 0 });
  expect(await play.get(kit, "system.uses.spent")).toBe(1);
});

for (const withGm of [true, false]) {
  test(`Inspiration softens an injury ${withGm ? "with" : "without"} a GM, and Undo returns it`, async ({ play }) => {
    await play.join("Alice");
    const fighter = await play.fighter({ update: { "system.attributes.hp.value": 1 } });
    await play.api(GM, "awardInspiration", 2);
    if (!withGm) await play.leave(GM);
    await play.damage("Alice", fighter, 1, "slashing");
    await play.answer("Alice", fighter, 10);
    await play.answer("Alice", fighter, "milder");
    expect([await play.api("Alice", "inspiration"), await play.injuries(fighter)]).toEqual([1, []]);
    await play.answer("Alice", fighter, "milder");
    await play.join(GM);
    expect([await play.api(GM, "inspiration"), await play.injuries(fighter)]).toEqual([0, ["Shaved Knuckle"]]);
    await play.press(GM, "Undo");
    expect([await play.api(GM, "inspiration"), await play.injuries(fighter)]).toEqual([2, []]);
  });
}

test("Pass days rests everyone, moves the clock once and posts one card", async ({ play }) => {
  const { ogre, fighter, combat } = await play.duel({ update: { "system.attributes.hp.value": 9 } });
  for (const target of [fighter, ogre]) await play.injure(target, "slashing", 17);
  await expect(play.api(GM, "passDays", 5)).rejects.toThrow("in combat");
  await play.remove(combat);
  const cards = (await play.cards()).length;
  await play.api(GM, "passDays", 5);
  expect([await play.now(), await play.hp(fighter), (await play.cards()).length]).toEqual([5 * DAY, 40, cards + 1]);
  expect([await play.injuries(fighter), await play.injuries(ogre)]).toEqual([[], []]);
});

test("the demo page plays a critical through to a card", async ({ page, tableUrl }) => {
  await page.goto(`${tableUrl}?unsaved`);
  const frame = page.frameLocator(`iframe[name="${GM}"]`);
  await frame.getByLabel("The d20").selectOption("20");
  await frame.getByRole("button", { name: "Attack", exact: true }).click();
  await expect(frame.locator(".ow-card").last()).toContainText("Risks an injury");
  expect(await page.evaluate(() => window.table.errors())).toEqual([]);
});

for (const user of [GM, "Alice"]) {
  test(`a healer who was never hurt spends the kit, when ${user} owns both, and Undo returns it`, async ({ play }) => {
    await play.join("Alice");
    const [fighter, cleric] = [await play.fighter(), await play.place("cleric", { owner: "Alice" })];
    const kit = await play.giveItem(cleric.actor, "healers-kit");
    await play.api(GM, "addWounds", fighter, 1);
    await play.queueDice(user, [15]);
    await play.api(user, "act", fighter, "firstAid", { helper: cleric.actor });
    expect([await play.wounds(fighter), await play.get(kit, "system.uses.spent")]).toEqual([0, 1]);
    await play.press(GM, "Undo");
    expect([await play.wounds(fighter), await play.get(kit, "system.uses.spent")]).toEqual([1, 0]);
  });
}

test("a card says which injury its countdown is for", async ({ play }) => {
  const fighter = await play.fighter();
  await play.ownRow("Movement: Impaired, Recovery 3 days");
  await play.injure(fighter, "", 1);
  await expect((await play.card(GM)).locator(".ow-following p")).toHaveText("House injury: Heals in 3 days");
  await play.injure(fighter, "", 1);
  await expect((await play.card(GM)).locator(".ow-following p")).toHaveText("House injury: Heals in 3 days");
});
