/** Stored data: switched off, unreadable, orphaned and removed. */
import { GM, ID, expect, test } from "../support/play.js";

const TRIGGERS = {
  wounds: (play, { fighter }) => play.bigHit(fighter),
  injuries: (play, { ogre, fighter }) => play.club(ogre, fighter, 5, { face: 20 }),
  async durability(play, { fighter }) {
    await play.attack(GM, { attacker: fighter, item: "Longsword", face: 1 });
  },
};

for (const [rule, trigger] of Object.entries(TRIGGERS)) {
  test(`with ${rule} off, its trigger leaves no prompt or card`, async ({ play }) => {
    const duel = await play.duel();
    await play.giveItem(duel.fighter.actor, "longsword");
    await play.api(GM, "setRule", rule, "off");
    const writes = await play.extraWrites(() => trigger(play, duel));
    expect(JSON.stringify(writes)).not.toContain(`"${rule}":`);
    expect([await play.prompts(duel.fighter), await play.cards()]).toEqual([[], []]);
  });
}

test("with bleeding off a wound does not bleed, and with medicine off there is no First Aid", async ({ play }) => {
  for (const rule of ["bleeding", "medicine"]) await play.api(GM, "setRule", rule, "off");
  const { fighter, combat } = await play.duel();
  await play.giveItem(fighter.actor, "healers-kit");
  await play.bigHit(fighter);
  expect(await play.extraWrites(() => play.nextTurn(GM))).toEqual([]);
  expect([await play.hp(fighter), await play.effects(fighter)]).toEqual([6, ["Open Wounds: 1"]]);
  await play.remove(combat);
  expect(await play.api(GM, "act", fighter, "firstAid", { helper: fighter.actor })).toBe(false);
  expect(await play.told()).toEqual(["The Medicine rule is off."]);
});

test("with every rule off, a fight stores nothing", async ({ play }) => {
  await play.api(GM, "applyPreset", "off");
  const { ogre, fighter, combat } = await play.duel();
  await play.writes({ clear: true });
  await play.club(ogre, fighter, 60, { face: 20 });
  await play.nextTurn(GM);
  await play.remove(combat);
  await play.rest(GM, fighter, "long");
  expect(JSON.stringify(await play.writes())).not.toContain(ID);
});

test("a switch takes its effects away, keeps its data, and owes no turns", async ({ play }) => {
  const { fighter } = await play.duel();
  await play.injure(fighter, "slashing", 17);
  await play.api(GM, "addWounds", fighter, 1);
  await play.api(GM, "applyPreset", "off");
  for (let i = 0; i < 4; i++) await play.nextTurn(GM);
  expect([await play.effects(fighter), await play.speed(fighter)]).toEqual([[], 30]);
  await play.api(GM, "applyPreset", "standard");
  expect(await play.status(fighter)).toMatchObject({ openWounds: 1, bleeding: true, hitPoints: 40 });
  expect(await play.speed(fighter)).toBe(25);
});

test("state outlasts disabling the module, and cleaning up leaves nothing @both", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  const mail = await play.giveItem(fighter.actor, "chain-mail", { "system.equipped": true });
  const base = await play.get(fighter, "_source.system.attributes.movement");
  await play.club(ogre, fighter, 5, { face: 20 });
  await play.api(GM, "wear", mail);
  for (const target of [fighter, ogre]) await play.injure(target, "slashing", 9);
  const before = await play.status(fighter);

  await play.setModule(false);
  await expect(await play.openSheet(GM, fighter.actor)).toBeVisible();
  expect(await play.get(fighter, "_source.system.attributes.movement")).toEqual(base);
  await play.setModule(true);
  expect(await play.status(fighter)).toEqual(before);

  await play.api(GM, "cleanUp");
  await play.nextTurn(GM);
  const { settings: _, ...documents } = await play.world();
  expect(JSON.stringify(documents)).not.toContain(ID);
  expect([await play.speed(fighter), await play.ac(fighter), await play.maxHp(fighter)]).toEqual([30, 16, 40]);
  expect(await play.hp(fighter)).toBe(before.hitPoints);
});

const MALFORMED = {
  "a slice of the wrong shape": ["wounds", { v: 1, open: "three" }],
  "a slice from a newer version": ["wounds", { v: 99, open: [] }],
  "an unreadable journal": ["journal", [1, 2]],
  "an inbox that is text": ["inbox", "full"],
  "an unreadable inbox entry": ["inbox.old", { v: 1, event: { type: "hit", amount: -4 } }],
  "flags that are text": ["", "broken"],
};

for (const [name, [key, value]] of Object.entries(MALFORMED)) {
  test(`${name}: reported and kept, and damage still lands`, async ({ play }) => {
    const path = ["flags", ID].concat(key || []).join(".");
    const { fighter } = await play.duel({ update: { [path]: value } });
    await play.bigHit(fighter);
    expect([await play.hp(fighter), await play.get(fighter, `_source.${path}`)]).toEqual([6, value]);
    expect((await play.told()).filter((text) => text.includes(`cannot read ${path} on Fighter`))).toHaveLength(1);
    await expect((await play.openSheet(GM, fighter.actor, "openWounds")).locator(".ow-tab")).toContainText(path);
  });
}

test("a hit on a creature with an unreadable journal counts once it is mended", async ({ play }) => {
  const fighter = await play.fighter({ update: { "flags.open-wounds.journal": "torn" } });
  await play.damage(GM, fighter, 34, "slashing");
  await play.run(GM, (actor) => fromUuidSync(actor).unsetFlag("open-wounds", "journal"), fighter.actor);
  expect(await play.wounds(fighter)).toBe(1);
});

test("a formula that does not parse is refused, and a stored one is passed over", async ({ play }) => {
  const fighter = await play.fighter();
  await play.api(GM, "setOption", "thresholdFormula", "10");
  await expect(play.api(GM, "setOption", "thresholdFormula", "10 +* 2")).rejects.toThrow("cannot be read");
  expect((await play.status(fighter)).woundThreshold).toBe(10);
  await play.told();
  await play.run(GM, () => {
    const stored = game.settings.get("open-wounds", "config");
    return game.settings.set("open-wounds", "config", { ...stored, options: { thresholdFormula: "((" } });
  });
  await play.damage(GM, fighter, 20, "fire");
  expect(await play.status(fighter)).toMatchObject({ woundThreshold: 17, hitPoints: 20, prompts: [{ dc: 13 }] });
  expect(await play.told()).toEqual([expect.stringContaining("using a default")]);
});

test("a card outlives its actor and says so", async ({ play }) => {
  const fighter = await play.fighter();
  await play.damage(GM, fighter, 20, "fire");
  await play.remove(fighter.actor);
  const card = await play.card(GM);
  await expect(card).toContainText("no longer exists");
  await expect(card.getByRole("button", { name: /Undo|Save|Roll/ })).toHaveCount(0);
  await expect(play.api(GM, "undo", (await play.cards())[0])).rejects.toThrow("no longer exists");
});

test("deleting a wounded token in mid-turn troubles nobody", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await play.nextTurn(GM);
  await play.injure(ogre, "slashing", 17);
  await play.damage(GM, ogre, 40, "slashing");
  await play.remove(ogre.token);
  await expect(await play.card(GM)).toContainText("no longer exists");
  await play.nextTurn(GM);
  await play.advanceTime(GM, 4 * 86400);
  expect([await play.told(), await play.wounds(fighter)]).toEqual([[], 0]);
});

test("clearing the chat loses nothing, and brings no card back", async ({ play }) => {
  const fighter = await play.fighter();
  await play.api(GM, "addWounds", fighter, 1);
  await play.damage(GM, fighter, 20, "fire");
  await play.run(GM, () => ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id)));
  await play.reload(GM);
  expect([await play.cards(), await play.prompts(fighter)]).toEqual([[], ["wound-save 13"]]);
  await play.queueDice(GM, [2]);
  await play.click((await play.openSheet(GM, fighter.actor, "openWounds")).locator('[data-ow="answer"]'));
  expect(await play.wounds(fighter)).toBe(2);
});
