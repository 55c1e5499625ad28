/** Crafting, Lores, companions and training, each from its button on the sheet to what it does to documents. */
import { GM, expect, test } from "../support/play.js";
import { openWindow } from "../support/windows.js";

const ALICE = "Alice";
const RICH = { "system.currency.gp": 500, "system.tools.smith.value": 1 };
const XP = "system.details.xp.value";

async function start(play, rules, update = {}) {
  await play.only(Object.fromEntries(rules.map((id) => [id, "on"])));
  await play.join(ALICE);
  return play.fighter({ update: { ...RICH, ...update } });
}

const worldItem = (play, fixture, update) =>
  play.run(
    GM,
    async ([name, changes]) => {
      const items = await (await fetch("fixtures/items.json")).json();
      return (await Item.create(foundry.utils.mergeObject(items[name], { ownership: { default: 2 }, ...changes })))
        .uuid;
    },
    [fixture, update],
  );

/** Presses a button on the Downtime page, and gives the dialog that it may open. */
async function press(play, user, { actor }, name) {
  const sheet = await play.openSheet(user, actor, "openWounds");
  await play.click(sheet.getByRole("button", { name }).first());
  return play.frame(user).locator("#open-wounds-action");
}

const confirm = (play, dialog) => play.click(dialog.locator("[type=submit]"));
const gold = (play, target) => play.get(target, "system.currency.gp");
const itemsOf = (play, { actor }) =>
  play.peek(
    (uuid) => fromUuidSync(uuid).items.contents.flatMap((item) => (item.type === "class" ? [] : item.uuid)),
    actor,
  );

async function passDays(play, days, dice = []) {
  await play.queueDice(GM, dice);
  await play.api(GM, "passDays", days);
}

test("a project is paid for, worked on at rests, and ends as a masterwork that Undo takes away @both", async ({
  play,
}) => {
  const fighter = await start(play, ["crafting"]);
  await worldItem(play, "longsword", { name: "<b>Long</b>sword" });
  const dialog = await press(play, ALICE, fighter, "New Project");
  await expect(dialog).toContainText("Choose the item to make");
  await dialog.getByLabel("Item to make").selectOption({ label: "<b>Long</b>sword" });
  await expect(dialog.locator(".ow-outlook")).toContainText(
    /<b>Long<\/b>sword, 3 successes at DC 14[^]*Parts cost 6 gp/,
  );
  await confirm(play, dialog);
  expect(await gold(play, fighter)).toBe(494);

  for (const face of [20, 20, 12]) {
    await play.rest(ALICE, fighter, "short");
    await play.queueDice(ALICE, [face]);
    await play.press(ALICE, "Work: DC 14");
  }
  await expect(await play.card(ALICE)).toContainText("Finishes <b>Long</b>sword: Masterwork");
  const [sword] = await itemsOf(play, fighter);
  const prices = async () => [
    await play.get(sword, "system.price.value"),
    await play.get(sword, "_source.system.price.value"),
  ];
  expect(await prices()).toEqual([30, 15]);
  const rolls = await play.attack(ALICE, { attacker: fighter, item: "<b>Long</b>sword", face: 10 });
  expect([await play.formulaOf(rolls.attack), await play.formulaOf(rolls.damage)]).toEqual([
    expect.stringMatching(/ \+ 1$/),
    expect.stringMatching(/ \+ 1$/),
  ]);
  await expect(await play.openSheet(ALICE, sword, "openWounds")).toContainText("Base price 15 gp, worth 30 gp");

  await play.api(GM, "setRule", "crafting", "off");
  expect(await prices()).toEqual([15, 15]);
  await play.api(GM, "setRule", "crafting", "on");
  expect(await prices()).toEqual([30, 15]);
  await play.undoLast();
  expect(await itemsOf(play, fighter)).toEqual([]);
});

test("an item is dropped or browsed for, and too little gold or a deleted item costs nothing", async ({ play }) => {
  const fighter = await start(play, ["crafting"], { "system.currency.gp": 10 });
  const [mail, shield] = [await worldItem(play, "chain-mail"), await worldItem(play, "shield")];
  const dialog = await press(play, ALICE, fighter, "New Project");
  await dialog.evaluate((form, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    form.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, mail);
  await expect(dialog.locator(".ow-outlook")).toContainText("That costs 30 gp, and Fighter has 10 gp");
  await play.click(dialog.getByRole("button", { name: "Browse" }));
  const browser = play.frame(ALICE).getByRole("dialog", { name: "Compendium Browser" });
  await browser.getByLabel("Item").selectOption("Shield");
  await play.click(browser.getByRole("button", { name: "Select" }));
  await expect(dialog.locator(".ow-outlook")).toContainText("New project: Shield");
  await play.invoke(GM, shield, "delete");
  await confirm(play, dialog);
  await expect(dialog.getByRole("alert")).toContainText("no longer exists");
  expect([await gold(play, fighter), await play.cards()]).toEqual([10, []]);
});

test("an unidentified item cannot be made, which would give its price away", async ({ play }) => {
  const fighter = await start(play, ["crafting"]);
  const craftItem = await worldItem(play, "shield", { "system.identified": false });
  await play.take(ALICE, fighter, "startProject", { inputs: { craftItem } });
  expect([await gold(play, fighter), await play.told()]).toEqual([
    500,
    [expect.stringMatching("not one that can be made")],
  ]);
});

test("shoddy armor has less AC, wears at a 16 and breaks at a 20; a shoddy trap has a lower DC", async ({ play }) => {
  const fighter = await start(play, ["crafting"]);
  await play.api(GM, "setRule", "durability", "levels");
  await play.take(ALICE, fighter, "startProject", { inputs: { craftItem: await worldItem(play, "chain-mail") } });
  await passDays(play, 5, [1, 1, 12, 12, 12]);
  const [mail] = await itemsOf(play, fighter);
  await play.update(ALICE, mail, { "system.equipped": true });
  const [ac, ogre] = [() => play.get(fighter, "system.attributes.ac.value"), await play.place("ogre")];
  expect([await ac(), await play.get(mail, "system.price.value")]).toEqual([15, 37.5]);
  await play.club(ogre, fighter, 1, { face: 16 });
  expect(await ac()).toBe(13);
  await play.club(ogre, fighter, 1, { face: 20 });
  expect([await ac(), await play.get(mail, "system.price.value")]).toEqual([10, 0]);

  const save = { _id: "dnd5eactivity000", type: "save", save: { ability: ["dex"], dc: { formula: "13" } } };
  const pattern = { name: "Trap", system: { identifier: "hunting-trap", activities: { [save._id]: save } } };
  await play.take(ALICE, fighter, "startProject", { inputs: { craftItem: await worldItem(play, "rations", pattern) } });
  await passDays(play, 4, [1, 1, 12, 12]);
  const trap = (await itemsOf(play, fighter)).at(-1);
  expect(await play.peek((uuid) => fromUuidSync(uuid).system.activities.contents[0].save.dc.value, trap)).toBe(11);
  await play.queueDice(GM, [3]);
  await play.run(
    ALICE,
    (uuid) =>
      fromUuidSync(uuid)
        .system.activities.contents[0].use()
        .then(() => null),
    trap,
  );
  await expect(await play.card(ALICE)).toContainText("Trap malfunctions");

  await play.api(GM, "cleanUp");
  expect(JSON.stringify((await play.world()).actors)).not.toContain("open-wounds");
});

test("the GM makes a sidebar item a masterwork, whose price follows the switch", async ({ play }) => {
  await play.only({ crafting: "on" });
  const shield = await worldItem(play, "shield");
  const dialog = await press(play, GM, { actor: shield }, "Set Workmanship");
  await dialog.getByLabel("Masterwork").check();
  await confirm(play, dialog);
  expect(await play.get(shield, "system.price.value")).toBe(20);
  for (const [value, price] of [
    ["off", 10],
    ["on", 20],
  ]) {
    await play.reload(GM);
    await play.api(GM, "setRule", "crafting", value);
    expect(await play.get(shield, "system.price.value")).toBe(price);
  }
});

test("a tool is traded for a Lore, which the roll dialog offers", async ({ play }) => {
  const fighter = await start(play, ["lores"]);
  const dialog = await press(play, ALICE, fighter, "Pick a Lore or Craft");
  await dialog.getByLabel("In exchange for").selectOption("smith");
  await confirm(play, dialog);
  expect(await play.get(fighter, "system.tools.smith.value")).toBe(0);
  await play.start(
    ALICE,
    (uuid) => void fromUuidSync(uuid).rollSkill({ skill: "sur" }, { configure: true }),
    fighter.actor,
  );
  const roll = play.frame(ALICE).locator("form.roll-configuration");
  await roll.getByLabel("Lore or Craft").selectOption({ label: "Hunting Lore" });
  await play.click(roll.getByRole("button", { name: "Normal" }));
  await expect(await play.lastRoll()).toContainText(/1d20 \+ 0 \+ 2[^]*Hunting Lore|1d20 \+ 2[^]*Hunting Lore/);
  await play.api(GM, "setRule", "lores", "off");
  expect(await play.get(fighter, "system.tools.smith.value")).toBe(1);
});

test("a companion grows with its owner, and learns a trick as days pass", async ({ play }) => {
  const fighter = await start(play, ["companions"]);
  const hp = { value: 11, max: 11, formula: "2d8 + 2" };
  const update = { "system.attributes.hp": hp, "system.abilities": { con: { value: 12 }, int: { value: 4 } } };
  const wolf = await play.place("wolf", { update }, { linked: true });
  const body = async () => {
    const { hp: now, hd } = await play.get(wolf, "system.attributes");
    return [now.value, now.max, now.formula, hd.max];
  };
  const taming = await press(play, GM, wolf, "Make It a Companion");
  await taming.getByLabel("Owner", { exact: true }).selectOption({ label: "Fighter" });
  await confirm(play, taming);
  expect(await body()).toEqual([17, 17, "3d8 + 3", 3]);
  await play.update(ALICE, `${fighter.actor}.Item.fighterClass0000`, { "system.levels": 5 });
  expect(await body()).toEqual([23, 23, "4d8 + 4", 4]);
  await play.undoLast();
  expect(await body()).toEqual([17, 17, "3d8 + 3", 3]);

  const lesson = await press(play, ALICE, wolf, "Teach a Trick");
  await lesson.getByLabel("Trick", { exact: true }).selectOption("perform");
  await confirm(play, lesson);
  await passDays(play, 13);
  expect([await gold(play, fighter), await play.get(wolf, "system.skills.prf.value")]).toEqual([487, 1]);
});

test("experience is held and released, a level is trained for, and an untrained one is warned of", async ({ play }) => {
  const fighter = await start(play, ["training"], { [XP]: 2700 });
  await play.update(GM, fighter.actor, { [XP]: 6500 });
  await play.rest(ALICE, fighter, "long", { safe: false });
  expect(await play.get(fighter, XP)).toBe(2700);
  await play.rest(ALICE, fighter, "long");
  expect(await play.get(fighter, XP)).toBe(6500);

  const dialog = await press(play, ALICE, fighter, "Train for a Level");
  await dialog.getByLabel("Or a mentor with no sheet").fill("Old Tom");
  await dialog.getByLabel("The mentor's level").fill("7");
  await expect(dialog.locator(".ow-outlook")).toContainText("35 days of training for level 5 (Fighter)");
  await confirm(play, dialog);
  await passDays(play, 35);
  for (const [levels, words] of [
    [5, "as trained"],
    [6, "without training"],
  ]) {
    await play.update(ALICE, `${fighter.actor}.Item.fighterClass0000`, { "system.levels": levels });
    await expect(await play.card(GM)).toContainText(words);
  }
  await play.update(GM, fighter.actor, { [XP]: 7000 });
  await play.api(GM, "cleanUp");
  expect(await play.get(fighter, XP)).toBe(7000);
});

test("the same total typed twice is held once, and the same award given twice is held twice", async ({ play }) => {
  const fighter = await start(play, ["training"], { [XP]: 2700 });
  const enter = (total, typed) =>
    play.run(
      GM,
      async ([uuid, name, value, text]) => {
        // The practice table's sheet has no such field, so this stands for dnd5e's.
        const input = document.body.appendChild(Object.assign(document.createElement("input"), { name, value: text }));
        if (text) input.dispatchEvent(new Event("change", { bubbles: true }));
        input.remove();
        await fromUuidSync(uuid).update({ [name]: value });
      },
      [fighter.actor, XP, total, typed],
    );
  const held = [];
  for (const typed of ["3000", "3000", "", "", "+300"]) {
    await enter(3000, typed);
    held.push(await play.get(fighter, "flags.open-wounds.training.held"));
  }
  expect(held).toEqual([300, 300, 600, 900, 1200]);
});

test("one of 2024's arrows is worth a twentieth of the bundle's price, however many are left", async ({ play }) => {
  const fighter = await start(play, ["crafting"]);
  const system = {
    identifier: "arrows",
    type: { value: "ammo" },
    quantity: 7,
    price: { value: 1, denomination: "gp" },
  };
  await play.run(
    GM,
    ([uuid, data]) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [data])
        .then(() => {}),
    [fighter.actor, { name: "Arrows", type: "consumable", system }],
  );
  await play.take(ALICE, fighter, "reverseEngineer");
  await passDays(play, 2, [15, 15]);
  expect(await play.get(fighter, "flags.open-wounds.crafting.salvage")).toBe(2);
});

test("switching training off hands over the experience that it held, once", async ({ play }) => {
  const fighter = await start(play, ["training"], { [XP]: 2700 });
  await play.update(GM, fighter.actor, { [XP]: 3000 });
  const after = async (training) => (await play.api(GM, "setRule", "training", training), play.get(fighter, XP));
  expect([await after("on"), await after("off"), await after("on")]).toEqual([2700, 3000, 3000]);
  await play.rest(ALICE, fighter, "long");
  expect(await play.get(fighter, XP)).toBe(3000);
});

test("a month of projects, income and training is one short card, with a sober preview", async ({ play }) => {
  const fighter = await start(play, ["crafting", "training"]);
  await play.take(ALICE, fighter, "startArtwork", { inputs: { artName: "Dawn", artPrice: 100 } });
  await play.take(ALICE, fighter, "takeJob");
  await play.take(GM, fighter, "trainProficiency", { inputs: { trainingTrait: "skills:ste", trainingDays: 30 } });
  const window = await openWindow(play, "passDays");
  await window.getByRole("textbox", { name: "Days" }).fill("30");
  await expect(window.locator(".ow-preview li")).toContainText([
    "Dawn: 5 days' work, 5 of 5 successes",
    "Finishes Dawn: Sound",
    "Lives by Armorsmithing: Modest lifestyle",
    "Becomes proficient: Stealth",
  ]);
  const before = (await play.cards()).length;
  await play.queueDice(GM, Array(25).fill(15));
  await play.click(window.getByRole("button", { name: "Pass" }));
  await expect((await play.card(ALICE)).locator(".ow-lines > li")).toHaveCount(5);
  expect([(await play.cards()).length - before, await gold(play, fighter)]).toEqual([1, 500]);
  const [art] = await itemsOf(play, fighter);
  expect([await play.get(art, "system.price.value"), await play.get(fighter, "system.skills.ste.value")]).toEqual([
    100, 1,
  ]);
});
