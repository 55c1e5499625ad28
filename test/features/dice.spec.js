import { GM, expect, test } from "../support/play.js";

const MODE = "system.abilities.dex.save.roll.mode";

const effect = (play, target, key, value) =>
  play.run(
    GM,
    async ([uuid, change]) => {
      const changes = game.release.generation < 14 ? { changes: [change] } : { system: { changes: [change] } };
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", ...changes }]);
    },
    [target.actor, { key, value, mode: 2, type: "add" }],
  );

const lastRoll = (play) =>
  play.peek(() => {
    const { formula, total, isSuccess } = game.messages.contents.findLast(({ rolls }) => rolls.length).rolls[0];
    return { formula: formula.replaceAll(" + 0", ""), total, isSuccess };
  });

/** Rolls through dnd5e's dialog, with a choice from each named list. */
async function throughDialog(play, target, method, config, choices, button, dice) {
  await play.queueDice("Alice", dice);
  await play.show("Alice");
  await play.run("Alice", ([uuid, name, given]) => void fromUuidSync(uuid)[name](given, { configure: true }), [
    target.actor,
    method,
    config,
  ]);
  const dialog = play.frame("Alice").locator(".roll-configuration");
  for (const [list, label] of Object.entries(choices)) await dialog.getByLabel(list).selectOption({ label });
  await play.click(dialog.getByRole("button", { name: button, exact: true }));
  return lastRoll(play);
}

test("sources stack, and both sides together keep the middle die @both", async ({ play }) => {
  await play.only({ "stacked-advantage": "on", "mid-vantage": "on" });
  await play.join("Alice");
  const fighter = await play.fighter({ update: { "system.abilities.dex.value": 10 } });
  const save = (...how) => throughDialog(play, fighter, "rollSavingThrow", { ability: "dex" }, ...how);
  const both = { Circumstances: "Advantage and disadvantage" };
  expect(await save(both, "Normal", [20, 3, 11])).toMatchObject({ formula: "3d20dh1dl1", total: 11 });
  await expect(await play.lastRoll()).toContainText("Mid-vantage (the middle of three d20s)");

  await effect(play, fighter, MODE, "1");
  await effect(play, fighter, MODE, "1");
  expect(await save({}, "Advantage", [4, 9])).toMatchObject({ formula: "1d20adv + 2", total: 11 });
  expect(await save({}, "Disadvantage", [7, 7, 19])).toMatchObject({ formula: "3d20dh1dl1 + 2", total: 9 });
  await expect(await play.lastRoll()).toContainText("2 advantages (+2)");

  await play.only({});
  expect(await save({}, "Advantage", [4, 9])).toMatchObject({ formula: "1d20adv", total: 9 });
});

test("a disadvantage of ours counts once, though an effect carries it", async ({ play }) => {
  await play.only({ "stacked-advantage": "on", conditions: "on" });
  const fighter = await play.fighter({ update: { "system.abilities.dex.value": 10 } });
  await play.toggleStatus(GM, fighter, "owFear");
  expect(await play.formula(GM, fighter, "rollSavingThrow", { ability: "dex" })).toBe("1d20dis");
  await effect(play, fighter, MODE, "-1");
  expect(await play.formula(GM, fighter, "rollSavingThrow", { ability: "dex" })).toBe("1d20dis - 2");
  const barred = { ability: "str", advantage: true, openWoundsNoAdvantage: true, openWoundsRiders: ["advantage2"] };
  expect(await play.formula(GM, fighter, "rollAbilityCheck", barred)).toBe("1d20dis + 3");
});

test("initiative has its mid-vantage and its bonus once, by either route", async ({ play }) => {
  await play.only({ "stacked-advantage": "on", "mid-vantage": "on" });
  const { fighter } = await play.duel({ update: { "system.abilities.dex.value": 10 } });
  for (const mode of ["1", "1", "-1"]) await effect(play, fighter, "system.attributes.init.roll.mode", mode);
  await play.queueDice(GM, [15, 7, 20]);
  await play.run(GM, () => game.combat.rollInitiative([game.combat.turns[1].id]));
  expect(await lastRoll(play)).toMatchObject({ formula: "1d20min7max15 + 2", total: 17 });
  await play.invoke(GM, fighter, "rollInitiativeDialog");
  expect((await lastRoll(play)).formula).toBe("3d20dh1dl1 + 2");
  await expect(await play.lastRoll()).toContainText("Mid-vantage");
});

test("a second resistance takes 10 more, and the wound rules see what is left @both", async ({ play }) => {
  await play.only({ "stacked-resistance": "on", wounds: "on" });
  const fighter = await play.fighter({ update: { "system.traits.dr.value": ["fire"] } });
  await effect(play, fighter, "system.traits.dr.value", "fire");
  await play.damage(GM, fighter, 35, "fire");
  expect([await play.hp(fighter), await play.prompts(fighter)]).toEqual([33, []]);
  expect((await play.told()).join()).toContain("takes 7 damage in place of 17");
});

test("both hands add Strength twice, and the off hand needs no bonus action", async ({ play }) => {
  await play.only({ "heavy-blows": "on", "dual-wield": "on", exhaustion: "light-heavy" });
  const { fighter } = await play.duel();
  const item = await play.giveItem(fighter.actor, "longsword", { "system.properties": ["two"] });
  const light = { "system.properties": ["lgt"], "system.activation": { type: "bonus" } };
  const offhand = await play.giveItem(fighter.actor, "longsword", light);
  await play.nextTurn(GM);
  await play.update(GM, fighter.actor, { "system.attributes.exhaustion": 4 });
  expect(await play.formulaOf((await play.attack(GM, { item, face: 10 })).damage)).toBe("1d8 + 3 + 3");
  expect(await play.formulaOf((await play.attack(GM, { item: offhand, face: 10 })).damage)).toBe("1d8 + 3");
  await play.api(GM, "setRule", "dual-wield", "off");
  expect(await play.attack(GM, { item: offhand, face: 10 })).toEqual({ hit: false });
});

test("a natural 20 succeeds, and only the GM is shown the mark of a natural 1", async ({ play }) => {
  await play.only({ "natural-extremes": "on" });
  await play.join("Alice");
  const fighter = await play.fighter();
  await play.queueDice("Alice", [20, 1]);
  await play.invoke("Alice", fighter, "rollSavingThrow", { ability: "int", target: 30 });
  expect((await lastRoll(play)).isSuccess).toBe(true);
  await play.invoke("Alice", fighter, "rollAbilityCheck", { ability: "int" });
  await expect(await play.lastRoll()).toContainText("Natural 1");
  await expect((await play.chat("Alice")).last()).not.toContainText("Natural 1");
});

test.describe("hero points", () => {
  async function party(play, rules = {}) {
    await play.only({ "hero-points": "on", ...rules });
    await play.join("Alice", "Bob");
    return [await play.fighter(), await play.fighter({ owner: "Bob", update: { name: "Bran" } })];
  }
  async function spend(play, user, name, dice = []) {
    await play.queueDice(user, dice);
    await play.click((await play.chat(user)).locator(".ow-hero").last().getByRole("button", { name }));
  }

  test("an ally's point turns a failed wound save, and Undo turns it back @both", async ({ play }) => {
    const [fighter] = await party(play, { wounds: "on", bleeding: "wounds" });
    await play.damage(GM, fighter, 30, "slashing");
    await play.answer("Alice", fighter, 7);
    expect([await play.wounds(fighter), (await lastRoll(play)).isSuccess]).toEqual([1, false]);
    await spend(play, "Bob", "+1d6", [6]);
    expect(await lastRoll(play)).toMatchObject({ formula: expect.stringMatching(/\+ 1d6$/), isSuccess: true });
    expect([await play.wounds(fighter), await play.effects(fighter)]).toEqual([0, []]);
    await expect(await play.card("Alice")).toContainText(/Bran[^]*8 left/);
    await expect((await play.chat("Alice")).locator(".ow-hero")).toHaveCount(0);
    await play.undoLast();
    expect([await play.wounds(fighter), (await lastRoll(play)).isSuccess]).toEqual([1, false]);
    await expect((await play.chat("Bob")).locator(".ow-hero")).toContainText("Bran: 9 hero points");
  });

  test("a save that is rolled without asking takes a point too @both", async ({ play }) => {
    const [fighter] = await party(play, { wounds: "on" });
    await play.api(GM, "setOption", "mode", "auto");
    await play.queueDice(GM, [7]);
    await play.damage(GM, fighter, 30, "slashing");
    expect([await play.wounds(fighter), await play.prompts(fighter)]).toEqual([1, []]);
    await spend(play, "Alice", "+1d6", [6]);
    expect(await play.wounds(fighter)).toBe(0);
  });

  test("a reroll takes back the wear of a natural 1, and Undo brings it again", async ({ play }) => {
    const [fighter] = await party(play, { durability: "levels" });
    const item = await play.giveItem(fighter.actor, "longsword");
    const wear = () =>
      play.peek((uuid) => fromUuidSync(uuid).flags["open-wounds"]?.durability?.marks.length ?? 0, item);
    await play.attack("Alice", { item, face: 1, onlyOnHit: true });
    expect(await wear()).toBe(1);
    await spend(play, "Alice", "Reroll", [12]);
    expect(await wear()).toBe(0);
    const spent = await play.peek(() => game.messages.contents.findLast(({ flags }) => flags["open-wounds"]?.card).id);
    await play.api(GM, "undo", spent);
    expect(await wear()).toBe(1);
  });

  test("a point that saves against a spell withdraws what the failure brought", async ({ play }) => {
    const [[fighter], mage] = [await party(play, { conditions: "on" }), await play.place("mage")];
    const card = await play.run(
      GM,
      async (uuid) =>
        (await fromUuidSync(uuid).items.getName("Fireball").system.activities.contents[0].use()).message.id,
      mage.actor,
    );
    await play.queueDice("Alice", [2]);
    await play.saveFromCard("Alice", card, fighter);
    expect(await play.prompts(fighter)).toHaveLength(1);
    await spend(play, "Alice", "Reroll", [19]);
    expect(await play.prompts(fighter)).toEqual([]);
  });

  test("buttons follow the points, and leave a roll once it is too old", async ({ play }) => {
    const [fighter] = await party(play);
    const offers = (await play.chat("Alice")).locator(".ow-hero");
    for (let i = 0; i < 4; i++) await play.invoke("Alice", fighter, "rollAbilityCheck", { ability: "int" });
    await expect(offers).toHaveCount(3);
    await play.run(
      GM,
      (uuid) =>
        game.modules.get("open-wounds").api.act(fromUuidSync(uuid), "setHeroPoints", { inputs: { heroPoints: 2 } }),
      fighter.actor,
    );
    await expect(offers).toHaveText(Array(3).fill(/2 hero points/));
    const chatter = Array.from({ length: 60 }, () => ({ content: "Later" }));
    await play.run(GM, (list) => ChatMessage.createDocuments(list).then(() => null), chatter);
    await expect(offers).toHaveCount(0);
  });

  test("Undo restores a roll that is far up the log", async ({ play }) => {
    const [fighter] = await party(play);
    await play.queueDice("Alice", [4]);
    await play.invoke("Alice", fighter, "rollAbilityCheck", { ability: "int" });
    await spend(play, "Alice", "+1d6", [6]);
    expect((await lastRoll(play)).total).toBe(10);
    const chatter = Array.from({ length: 70 }, () => ({ content: "Later" }));
    await play.run(GM, (list) => ChatMessage.createDocuments(list).then(() => null), chatter);
    await play.undoLast();
    expect((await lastRoll(play)).total).toBe(4);
  });

  test("with no GM, a death save is passed and its counters corrected", async ({ play }) => {
    const [fighter] = await party(play);
    await play.setHp(GM, fighter, 0);
    await play.leave(GM);
    await play.queueDice("Alice", [1]);
    await play.invoke("Alice", fighter, "rollDeathSave");
    await spend(play, "Bob", "Pass");
    expect(await play.get(fighter, "system.attributes.death")).toMatchObject({ success: 1, failure: 0 });
    expect((await lastRoll(play)).isSuccess).toBe(true);
  });

  test("a rerolled initiative moves in the tracker, and a foe's roll takes no point", async ({ play }) => {
    const [[fighter], ogre] = [await party(play), await play.place("ogre")];
    await play.createCombat([ogre, fighter], { start: false });
    await play.invoke(GM, ogre, "rollSavingThrow", { ability: "dex" });
    await expect((await play.chat("Alice")).locator(".ow-hero")).toHaveCount(0);
    await play.queueDice("Alice", [2]);
    await play.invoke("Alice", fighter, "rollInitiativeDialog");
    const before = (await lastRoll(play)).total;
    await spend(play, "Alice", "Reroll", [19]);
    const stored = await play.peek(
      (uuid) => game.combat.turns.find(({ actor }) => actor.uuid === uuid).initiative,
      fighter.actor,
    );
    expect([stored, (await lastRoll(play)).total]).toEqual([before + 17, before + 17]);
  });
});

test("the turn goes round the seats that the GM has set, with a timer for all", async ({ play }) => {
  await play.only({ "table-order": "on" }, { turnSeconds: 90 });
  await play.join("Alice");
  const [alice, bob] = [await play.fighter(), await play.fighter({ owner: "Bob", update: { name: "Bran" } })];
  const ogre = await play.place("ogre");
  await play.show(GM);
  await play.run(GM, () => void game.modules.get("open-wounds").api.open("seating"));
  await play.click(play.frame(GM).getByRole("button", { name: "Move Alice down" }));
  await play.createCombat([alice, bob, ogre]);
  const order = () => play.peek(() => game.combat.turns.map(({ actor }) => actor.uuid));
  expect(await order()).toEqual([alice.actor, ogre.actor, bob.actor]);
  await play.api(GM, "setOption", "seatingOrder", " ALICE; bob, GM, Nobody");
  await play.run(GM, () => game.combat.endCombat().then(() => {}));
  await play.createCombat([alice, ogre, bob]);
  expect(await order()).toEqual([alice.actor, bob.actor, ogre.actor]);
  expect((await play.told()).join()).toContain('lists "nobody"');

  await play.show("Alice");
  await expect(play.frame("Alice").getByRole("timer")).toHaveText(/Turn 1:[23]\d/);
  await play.api(GM, "cleanUp");
  expect(await play.peek(() => game.combat.flags["open-wounds"] ?? null)).toBe(null);
  await play.only({});
  await expect(play.frame("Alice").getByRole("timer")).toHaveCount(0);
});

test("picks and language points reach the sheet and the roll dialog, and leave with their rules @both", async ({
  play,
}) => {
  await play.only({ languages: "on", "int-proficiencies": "on", "dim-darkvision": "on" });
  await play.join("Alice");
  const update = {
    "system.abilities": { int: { value: 14 }, wis: { value: 10 } },
    "system.traits.languages.value": ["common", "elvish"],
    "system.attributes.senses": { ranges: { darkvision: 60 }, units: "ft" },
  };
  const fighter = await play.fighter({ update });
  await play.take("Alice", fighter, "pickProficiency", { inputs: { pick: "skills:arc" } });
  await play.take("Alice", fighter, "setFluency", { target: "elvish", inputs: { fluency: "unknown" } });
  await play.take("Alice", fighter, "learnLanguage", { inputs: { language: "orc" } });
  const sheet = async () => [
    await play.get(fighter, "system.traits.languages.value"),
    await play.get(fighter, "system.skills.arc.value"),
  ];
  expect(await sheet()).toEqual([["common", "orc"], 1]);
  const check = async (skill, choices) =>
    (await throughDialog(play, fighter, "rollSkill", { skill }, choices, "Normal", [])).formula;
  expect(await check("arc", { Language: "Orc, as a beginner" })).toBe("1d20dis + 2 + 2");
  expect(await check("prc", { Sight: "By darkvision, in full darkness" })).toMatch(/^1d20dis/);
  await play.only({});
  expect(await sheet()).toEqual([["common", "elvish"], 0]);
});
