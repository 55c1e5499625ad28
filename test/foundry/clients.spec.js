/** Who decides, who is asked, and what each client does. */
import { GM, expect, test } from "../support/play.js";

test("five clients make one wound, one card and one bleed @both", async ({ play }) => {
  await play.join("Second GM", "Alice", "Bob", "Carol");
  const { fighter } = await play.duel();
  await play.bigHit(fighter);
  expect(await play.status(fighter)).toMatchObject({ openWounds: 1, bleeding: true, prompts: [], hitPoints: 6 });
  expect(await play.cards()).toHaveLength(1);
  await play.nextTurn("Alice");
  expect(await play.hp(fighter)).toBe(5);
  expect(await play.effects(fighter)).toEqual(["Bleeding", "Open Wounds: 1"]);
});

test("only an owner or a GM can roll the save, and the first roll settles it", async ({ play }) => {
  await play.join("Alice", "Bob");
  const { fighter } = await play.duel();
  const cleric = await play.place("cleric", { owner: "Bob" });
  await play.select("Bob", [cleric]);
  await play.damage(GM, fighter, 20, "slashing");
  await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual(["wound-save 13"]);
  const [{ id }] = (await play.status(fighter)).prompts;

  await expect(await play.card("Bob")).toContainText("13");
  await expect((await play.card("Bob")).locator('[data-ow="answer"]')).toHaveCount(0);
  await expect(play.api("Bob", "answer", fighter, id)).rejects.toThrow("Only an owner or a GM");
  await play.queueDice("Alice", [10]);
  await play.click((await play.card("Alice")).locator('[data-ow="answer"]'));
  await play.queueDice(GM, [20]);
  expect(await play.api(GM, "answer", fighter, id)).toBe(false);
  expect(await play.status(fighter)).toMatchObject({ openWounds: 1, prompts: [] });
  expect(await play.wounds(cleric)).toBe(0);
  expect(await play.cards()).toHaveLength(1);
});

test("two people who answer at the same moment give one result", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  await play.damage(GM, fighter, 20, "slashing");
  const [{ id }] = (await play.status(fighter)).prompts;
  for (const user of [GM, "Alice"]) await play.queueDice(user, [2]);
  await play.page.evaluate(
    (args) =>
      Promise.all(
        ["Gamemaster", "Alice"].map((user) =>
          window.table.run(user, '(args) => game.modules.get("open-wounds").api.answer(...args)', args),
        ),
      ),
    [fighter.actor, id],
  );
  expect(await play.status(fighter)).toMatchObject({ openWounds: 1, prompts: [] });
});

test("players' clients neither write nor warn when an NPC is wounded", async ({ play }) => {
  await play.join("Alice", "Bob");
  const ogre = await play.place("ogre");
  await play.damage(GM, ogre, 40, "slashing");
  expect(await play.wounds(ogre)).toBe(1);
  for (const user of ["Alice", "Bob"])
    for (const log of ["writes", "warnings", "notifications"]) expect(await play[log]({ user })).toEqual([]);
});

for (const { by, users } of [
  { by: GM, users: ["Alice"] },
  { by: "Alice", users: ["Alice"] },
  { by: GM, users: [] },
]) {
  test(`a fall by ${by}'s hand, with Alice ${users.length ? "on" : "off"}line, is one injury roll that survives a reload`, async ({
    play,
  }) => {
    await play.join(...users);
    const fighter = await play.fighter({ update: { "system.attributes.hp.value": 5 } });
    await play.damage(by, fighter, 5, "piercing");
    await play.reload(GM);
    await play.reload("Alice");
    expect(await play.prompts(fighter)).toEqual(["injury"]);
    await play.queueDice("Alice", [20]);
    await play.click((await play.card("Alice")).locator('[data-ow="answer"]'));
    expect(await play.status(fighter)).toMatchObject({ prompts: [], injuries: [{ table: "piercing", roll: 25 }] });
    expect(await play.cards()).toHaveLength(1);
  });
}

test("a GM who views another scene still decides a critical that a player applies", async ({ play }) => {
  await play.join("Alice");
  const { ogre, fighter } = await play.duel();
  const { damage } = await play.attack(GM, { attacker: ogre, item: "Greatclub", face: 20, total: 34 });
  await play.run(GM, () => {
    Object.defineProperty(game, "combat", { value: null });
    canvas.ready = false;
  });
  await play.applyCard("Alice", damage, { targets: [fighter], menu: true });
  await play.nextTurn("Alice");
  expect(await play.prompts(fighter)).toEqual(["injury"]);
  expect(await play.wounds(fighter)).toBe(1);
});

test("with no GM an owner decides, and the GM who returns repeats nothing @both", async ({ play }) => {
  await play.join("Alice", "Bob");
  const { fighter } = await play.duel({ owner: ["Alice", "Bob"] });
  await play.leave(GM);
  await play.damage("Bob", fighter, 20, "slashing");
  await play.nextTurn("Bob");
  await play.answer("Bob", fighter, 2);
  await play.nextTurn("Alice");
  const expected = { openWounds: 1, bleeding: true, hitPoints: 19, prompts: [] };
  expect(await play.status(fighter)).toMatchObject(expected);
  expect(await play.extraWrites(() => play.join(GM))).toEqual([]);
  expect(await play.status(fighter)).toMatchObject(expected);
  await play.api(GM, "undo", (await play.cards())[0]);
  expect(await play.wounds(fighter)).toBe(0);
});

test("an NPC's total waits for a GM", async ({ play }) => {
  await play.join("Alice");
  const [fighter, ogre] = [await play.fighter(), await play.place("ogre")];
  await play.createCombat([fighter, ogre]);
  await play.damage(GM, ogre, 40, "slashing");
  await play.leave(GM);
  await play.nextTurn("Alice");
  expect(await play.wounds(ogre)).toBe(0);
  await play.join(GM);
  expect(await play.wounds(ogre)).toBe(1);
});

for (const absent of [[], [GM], [GM, "Alice"]]) {
  test(`Bob gives Alice's fighter First Aid with ${absent.join(" and ") || "nobody"} away`, async ({ play }) => {
    await play.join("Alice", "Bob");
    const [fighter, cleric] = [await play.fighter(), await play.place("cleric", { owner: "Bob" })];
    const kit = await play.giveItem(cleric.actor, "healers-kit");
    await play.api(GM, "addWounds", fighter, 2);
    for (const user of absent) await play.leave(user);
    await play.queueDice("Bob", [8]);
    expect(await play.api("Bob", "act", fighter, "firstAid", { helper: cleric.actor })).toBe(true);
    if (absent.includes("Alice")) {
      expect(await play.told()).toEqual([expect.stringContaining("That is saved")]);
      expect(await play.wounds(fighter)).toBe(2);
      await play.join("Alice");
    }
    expect([await play.wounds(fighter), await play.get(kit, "system.uses.spent")]).toEqual([1, 1]);
    await play.join(GM);
    expect([await play.wounds(fighter), await play.get(kit, "system.uses.spent")]).toEqual([1, 1]);
    for (const actor of [fighter, cleric]) expect((await play.get(actor, "flags.open-wounds.inbox")) ?? {}).toEqual({});
  });
}

for (const writes of [1, 2, 3, 4]) {
  test(`the second GM finishes a commit that was cut off after write ${writes}`, async ({ play }) => {
    await play.join("Second GM");
    await play.api(GM, "setOption", "spareLevel", false);
    const { ogre, fighter } = await play.duel();
    const mail = await play.giveItem(fighter.actor, "chain-mail", { "system.equipped": true });
    await play.dropAfter(GM, writes);
    await play.hit("Second GM", {
      attacker: ogre,
      item: "Greatclub",
      targets: [fighter],
      face: 20,
      total: 5,
      applier: "Second GM",
    });
    expect(await play.connected()).toEqual(["Second GM"]);
    expect(await play.api("Second GM", "itemStatus", mail)).toMatchObject({ level: -1 });
    expect([await play.ac(fighter), await play.prompts(fighter), (await play.cards()).length]).toEqual([
      14,
      ["injury"],
      1,
    ]);
  });
}

for (const documentName of ["Actor", "ActiveEffect", "ChatMessage"]) {
  test(`a failed ${documentName} write is tried again`, async ({ play }) => {
    const { fighter } = await play.duel();
    await play.damage(GM, fighter, 34, "slashing");
    await play.failWrites(2, `(write) => write.documentName === "${documentName}"`);
    await play.nextTurn(GM);
    expect([await play.wounds(fighter), await play.effects(fighter), (await play.cards()).length]).toEqual([
      1,
      ["Bleeding", "Open Wounds: 1"],
      1,
    ]);
  });
}

test("a bleed and a hit that cross on the network both count", async ({ play }) => {
  await play.join("Alice");
  const { fighter } = await play.duel();
  await play.api(GM, "addWounds", fighter, 4);
  await play.nextTurn(GM);
  await play.run(
    "Alice",
    (actor) => void Hooks.once("combatTurnChange", () => actions.damage(actor, 5, "fire")),
    fighter.actor,
  );
  await play.nextTurn(GM);
  expect(await play.hp(fighter)).toBe(33);
});

test("a GM who takes over posts the line that was left, in a log that was once deleted", async ({ play }) => {
  await play.join("Second GM");
  const { fighter } = await play.duel();
  await play.api(GM, "addWounds", fighter, 1);
  for (let i = 0; i < 3; i++) await play.nextTurn(GM);
  await play.run(GM, () => ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id)));
  await play.dropAfter(GM, 1);
  await play.nextTurn("Second GM");
  expect([await play.connected(), await play.hp(fighter)]).toEqual([["Second GM"], 38]);
  expect(await play.cards()).toHaveLength(1);
});
