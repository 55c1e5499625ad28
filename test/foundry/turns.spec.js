/** Totals, turn ends and the clock. */
import { DAY, GM, expect, test } from "../support/play.js";

const onCombat = (play, fn, arg) => play.run(GM, `async (arg) => void (await (${fn})(game.combat, arg))`, arg);

/** The fighter on its own turn, bleeding 2 a turn from 30 hit points. */
async function bleedingFighter(play) {
  const duel = await play.duel({ update: { "system.attributes.hp.value": 30 } });
  await play.api(GM, "addWounds", duel.fighter, 4);
  await play.nextTurn(GM);
  return duel;
}

test("two attacks add up, and two applications of one are one attack", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  const { damage } = await play.club(ogre, fighter, 6);
  await play.applyCard(GM, damage);
  await play.club(ogre, fighter, 8);
  await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual(["wound-save 14"]);
  await expect(await play.card(GM)).toContainText("20 bludgeoning from 2 attacks, threshold 17");
});

test("late damage joins the turn in which it was rolled @both", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await play.club(ogre, fighter, 10);
  const swing = (total) => play.attack(GM, { attacker: ogre, item: "Greatclub", targets: [fighter], face: 19, total });
  const late = [await swing(8), await swing(2), await swing(14), await swing(1)];
  await play.nextTurn(GM);
  const seen = [];
  for (const { damage } of late) {
    await play.applyCard(GM, damage);
    seen.push([await play.wounds(fighter), ...(await play.prompts(fighter))]);
  }
  expect(seen).toEqual([[0, "wound-save 14"], [0, "wound-save 14"], [1], [1]]);
});

test("damage off its dealer's turn makes no wound, though a critical still risks an injury", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await play.nextTurn(GM);
  await play.club(ogre, fighter, 34, { face: 20 });
  await play.nextTurn(GM);
  expect([await play.wounds(fighter), await play.prompts(fighter)]).toEqual([0, ["injury"]]);
});

for (const inCombat of [true, false]) {
  test(`a fireball on six targets ${inCombat ? "in" : "out of"} combat is one card`, async ({ play }) => {
    const mage = await play.place("mage");
    const targets = [];
    for (let i = 0; i < 3; i++) targets.push(await play.fighter(), await play.place("ogre"));
    if (inCombat) await play.createCombat([mage, ...targets]);
    await play.hit(GM, { attacker: mage, item: "Fireball", targets, total: 28 });
    if (inCombat) await play.nextTurn(GM);
    expect(await play.cards()).toHaveLength(1);
    await expect((await play.card(GM)).locator(".ow-creature")).toHaveCount(6);
    expect(await play.prompts(targets[0])).toEqual(["wound-save 14"]);
    await play.press(GM, "Undo All");
    for (const target of targets) expect(await play.status(target)).toMatchObject({ openWounds: 0, prompts: [] });
  });
}

test("stepping back and forward bleeds once @both", async ({ play }) => {
  const { fighter } = await bleedingFighter(play);
  await play.nextTurn(GM);
  for (let i = 0; i < 2; i++) {
    await play.previousTurn(GM);
    await play.nextTurn(GM);
    await play.reload(GM);
  }
  expect(await play.hp(fighter)).toBe(28);
  await expect((await play.card(GM)).locator(".ow-part")).toHaveCount(1);
  expect(await play.cards()).toHaveLength(2);
});

test("reordering initiative does not end a turn twice", async ({ play }) => {
  const [fighter, ogre, wolf] = [await play.fighter(), await play.place("ogre"), await play.place("wolf")];
  await play.createCombat([fighter, ogre, wolf]);
  await play.api(GM, "addWounds", fighter, 4);
  await play.nextTurn(GM);
  await onCombat(play, (combat) => combat.setInitiative(combat.turns[0].id, 1));
  for (let i = 0; i < 3; i++) await play.nextTurn(GM);
  expect([await play.peek(() => game.combat.round), await play.hp(fighter)]).toEqual([2, 38]);
});

test("skipping a defeated combatant judges the open total once", async ({ play }) => {
  const [ogre, wolf, fighter] = [await play.place("ogre"), await play.place("wolf"), await play.fighter()];
  await play.createCombat([ogre, wolf, fighter]);
  await play.api(GM, "addWounds", wolf, 1);
  const before = await play.hp(wolf);
  await play.run(GM, () => game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
  await onCombat(play, (combat) => combat.turns[1].update({ defeated: true }));
  await play.bigHit(fighter);
  expect([await play.wounds(fighter), await play.hp(fighter), await play.hp(wolf)]).toEqual([1, 6, before]);
});

for (const ending of ["endCombat", "delete"]) {
  test(`${ending} judges the open total once and bleeds nobody`, async ({ play }) => {
    await play.join("Second GM");
    const { ogre, fighter } = await bleedingFighter(play);
    await play.damage(GM, ogre, 40, "slashing");
    await onCombat(play, (combat, method) => combat[method](), ending);
    await play.reload(GM);
    await play.advanceTime(GM, 600);
    expect([await play.wounds(ogre), await play.hp(ogre), await play.hp(fighter)]).toEqual([1, 28, 30]);
    await expect((await play.card(GM)).locator(".ow-creature")).toHaveCount(2);
  });
}

test("a total on somebody outside the combat is judged when the turn ends", async ({ play }) => {
  const { ogre } = await play.duel();
  const bystander = await play.fighter();
  await play.club(ogre, bystander, 34);
  await play.reload(GM);
  await play.nextTurn(GM);
  expect(await play.wounds(bystander)).toBe(1);
});

test("a second bleed adds its dice to the first", async ({ play }) => {
  const { fighter } = await play.duel();
  for (const dice of ["1d4", "2d4"]) {
    await play.ownRow(`Bleeding: ${dice}. Recovery: 3 days.`);
    await play.injure(fighter, "generic", 10);
  }
  await play.nextTurn(GM);
  await play.queueDice(GM, [1, 2, 3]);
  await play.nextTurn(GM);
  const injured = expect.stringMatching(/^Injured: House injury/);
  expect([await play.hp(fighter), await play.effects(fighter)]).toEqual([34, ["Bleeding", injured]]);
  await expect(await play.card(GM)).toContainText("3d4");
  await play.api(GM, "setBleeding", fighter, false);
  for (let i = 0; i < 2; i++) await play.nextTurn(GM);
  expect([await play.hp(fighter), await play.effects(fighter)]).toEqual([34, [injured]]);
});

test("Undo returns a bleed once and leaves a later hit alone", async ({ play }) => {
  const { fighter } = await bleedingFighter(play);
  await play.nextTurn(GM);
  await play.damage(GM, fighter, 5, "cold");
  await play.press(GM, "Undo");
  await play.api(GM, "undo", (await play.cards()).at(-1));
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 25, openWounds: 4, bleeding: true });
});

test("injuries outlast combat and rest, and only a timed one heals", async ({ play }) => {
  const { fighter, combat } = await play.duel();
  for (const row of ["Sight: Impaired. Recovery: permanent.", "Movement: Impaired. Recovery: 7 days."]) {
    await play.ownRow(row);
    await play.injure(fighter, "generic", 10);
  }
  await play.remove(combat);
  await play.rest(GM, fighter, "long");
  expect([(await play.injuries(fighter)).length, await play.speed(fighter)]).toEqual([2, 25]);
  for (const days of [30, -30, 30]) await play.advanceTime(GM, days * DAY);
  const { injuries, scars } = await play.status(fighter);
  expect([injuries.map(({ permanent }) => permanent), scars.length, await play.speed(fighter)]).toEqual([
    [true],
    1,
    30,
  ]);
  expect(await play.cards()).toHaveLength(3);
});

test("an unlinked token is hurt alone, and its timers run @both", async ({ play }) => {
  const goblin = await play.addActor("goblin");
  const tokens = [];
  for (let i = 0; i < 3; i++) tokens.push(await play.placeToken(goblin));
  await play.injure(tokens[1], "slashing", 17);
  tokens.push(await play.placeToken(goblin));
  const speeds = () => Promise.all([...tokens, goblin].map(play.speed));
  expect(await speeds()).toEqual([30, 25, 30, 30, 30]);
  await play.reload(GM);
  await play.advanceTime(GM, 3 * DAY);
  expect([await speeds(), await play.injuries(tokens[1])]).toEqual([[30, 30, 30, 30, 30], []]);
});

test("a party's rests move the clock once", async ({ play }) => {
  await play.join("Alice", "Bob");
  const party = [
    [GM, await play.fighter()],
    ["Alice", await play.fighter()],
    ["Bob", await play.fighter({ owner: "Bob" })],
  ];
  for (const [user, member] of party) await play.rest(user, member, "long");
  expect(await play.now()).toBe(8 * 3600);
  await play.leave(GM);
  for (const [user, member] of party.slice(1)) await play.rest(user, member, "short");
  await play.join(GM);
  expect(await play.now()).toBe(9 * 3600);
});

test("a party's rests move the clock once when dnd5e moves it for the last of them", async ({ play }) => {
  const party = [await play.fighter(), await play.fighter()];
  for (const member of party) await play.rest(GM, member, "long", { advanceTime: member === party.at(-1) });
  expect(await play.now()).toBe(8 * 3600);
});

test("a turn that ended under one kind of bleeding is not charged again under the other", async ({ play }) => {
  await play.api(GM, "setRule", "bleeding", "levels");
  const { ogre, fighter } = await play.duel();
  await play.api(GM, "setBleeding", fighter, true);
  for (let i = 0; i < 2; i++) await play.nextTurn(GM);
  await play.club(ogre, fighter, 3);
  await play.api(GM, "setRule", "bleeding", "wounds");
  expect(await play.hp(fighter)).toBe(37);
});
