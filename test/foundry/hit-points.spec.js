/** Every route by which hit points change, and what must not be taken for damage. */
import { GM, expect, test } from "../support/play.js";

const onActor = (play, target, fn) =>
  play.run(GM, `async (uuid) => void (await (${fn})(fromUuidSync(uuid)))`, target.actor);
const UNHURT = { openWounds: 0, bleeding: false, injuries: [], prompts: [] };

const ROUTES = {
  "the damage tray": (play, { ogre, fighter }) => play.club(ogre, fighter, 20),
  async "the context menu"(play, { ogre, fighter }) {
    const { damage } = await play.attack(GM, { attacker: ogre, item: "Greatclub", face: 19, total: 10 });
    await play.applyCard("Alice", damage, { targets: [fighter], menu: true, multiplier: 2 });
  },
  "a difference typed in the token bar": (play, { fighter }) =>
    onActor(play, fighter, (actor) => actor.modifyTokenAttribute("attributes.hp", -20, true)),
  "a total typed in the token bar": (play, { fighter }) =>
    onActor(play, fighter, (actor) => actor.modifyTokenAttribute("attributes.hp", 20, false)),
  "the sheet": (play, { fighter }) => play.setHp("Alice", fighter, 20),
  "a macro": (play, { fighter }) => play.damage("Alice", fighter, 20),
  "midi-qol": (play, { ogre, fighter }) => play.midi("Alice", fighter, 20, "slashing", { sourceActorUuid: ogre.actor }),
};

for (const [name, deal] of Object.entries(ROUTES)) {
  test(`20 damage by ${name} is one attack`, async ({ play }) => {
    await play.join("Alice");
    const duel = await play.duel();
    await deal(play, duel);
    expect(await play.prompts(duel.fighter)).toEqual([]);
    await play.nextTurn(GM);
    expect([await play.hp(duel.fighter), await play.prompts(duel.fighter)]).toEqual([20, ["wound-save 13"]]);
    await expect(await play.card("Alice")).toContainText("from 1 attack, threshold 17");
  });
}

test("midi-qol's Undo takes a hit out of the total, and its Apply puts it back once", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  const source = { sourceActorUuid: ogre.actor };
  await play.midiButton(GM, await play.midi(GM, fighter, 20, "slashing", source), "undo");
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject({ ...UNHURT, hitPoints: 40 });

  await play.nextTurn(GM);
  const record = await play.midi(GM, fighter, 20, "slashing", source);
  for (const button of ["undo", "apply", "apply"]) await play.midiButton(GM, record, button);
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject({ openWounds: 0, hitPoints: 20, prompts: [{ dc: 13 }] });
});

test("midi-qol's Undo of healing is not damage, and its Apply after Undo is no second critical", async ({ play }) => {
  const fighter = await play.fighter({ update: { "system.attributes.hp.value": 5 } });
  await play.midiButton(GM, await play.midi(GM, fighter, 35, "healing"), "undo");
  expect(await play.status(fighter)).toMatchObject({ ...UNHURT, hitPoints: 5 });
  const record = await play.midi(GM, fighter, 3, "fire", { isCritical: true });
  for (const button of ["undo", "apply"]) await play.midiButton(GM, record, button);
  expect(await play.prompts(fighter)).toEqual(["injury"]);
});

test("resistance comes off before the total", async ({ play }) => {
  const fighter = await play.fighter({ update: { "system.traits.dr.value": ["fire"] } });
  await play.damage(GM, fighter, 32, "fire");
  expect(await play.status(fighter)).toMatchObject({ ...UNHURT, hitPoints: 24 });
});

test("temporary hit points come and go unremarked", async ({ play }) => {
  const fighter = await play.fighter({ update: { "system.attributes.hp": { value: 20, temp: 7 } } });
  await play.damage(GM, fighter, 4, "slashing");
  await onActor(play, fighter, (actor) => actor.applyTempHP(10));
  await play.damage(GM, fighter, 30, "temphp");
  await play.update(GM, fighter.actor, { "system.attributes.hp.temp": 0 });
  expect(await play.status(fighter)).toMatchObject({ ...UNHURT, hitPoints: 20 });
  expect(await play.cards()).toEqual([]);
});

test("healing is never read as damage", async ({ play }) => {
  const [fighter, cleric, ogre] = [await play.fighter(), await play.place("cleric"), await play.place("ogre")];
  const mail = await play.giveItem(fighter.actor, "chain-mail", { "system.equipped": true });
  const routes = [
    () => play.hit(GM, { attacker: cleric, item: "Cure Wounds", targets: [fighter], total: 35 }),
    () => play.club(ogre, fighter, 35, { face: 20, multiplier: -1 }),
    () => onActor(play, fighter, (actor) => actor.modifyTokenAttribute("attributes.hp", 35, true)),
    () => play.damage(GM, fighter, -35),
    () => play.rest(GM, fighter, "long"),
  ];
  for (const heal of routes) {
    await play.update(GM, fighter.actor, { "system.attributes.hp.value": 5 }, { isAdvancement: true });
    await heal();
    expect(await play.status(fighter)).toMatchObject({ ...UNHURT, hitPoints: 40 });
  }
  expect(await play.get(mail, "flags.open-wounds")).toBeNull();
  expect(await play.cards()).toEqual([]);
});

test("a Hit Die heals, unless levels of Bleeding forbid it", async ({ play }) => {
  const fighter = await play.fighter({ update: { "system.attributes.hp.value": 20 } });
  await play.queueDice(GM, [6]);
  await onActor(play, fighter, (actor) => actor.rollHitDie());
  expect(await play.status(fighter)).toMatchObject({ ...UNHURT, hitPoints: 28 });
  await play.api(GM, "setRule", "bleeding", "levels");
  await play.api(GM, "setBleeding", fighter, true);
  await onActor(play, fighter, (actor) => actor.rollHitDie());
  await play.heal(GM, fighter, 5);
  await play.rest(GM, fighter, "long");
  expect([await play.hp(fighter), await play.get(fighter, "system.attributes.hd.value")]).toEqual([28, 4]);
});

test("a falling maximum is not damage", async ({ play }) => {
  const fighter = await play.fighter({ update: { "system.attributes.hp": { value: 60, tempmax: 20 } } });
  await play.update(GM, fighter.actor, { "system.attributes.hp": { value: 40, tempmax: 0 } });
  const ogre = await play.place("ogre");
  await play.update(GM, ogre.actor, { "system.attributes.hp": { value: 32, max: 32 } });
  expect(await play.cards()).toEqual([]);
  await play.ownRow("Weaken: 3d6. Recovery: 7 days.");
  await play.injure(fighter, "generic", 10, [6, 6, 6]);
  expect(await play.status(fighter)).toMatchObject({ openWounds: 0, prompts: [], hitPoints: 40 });
  await play.rest(GM, fighter, "short");
  expect(await play.status(fighter)).toMatchObject({ openWounds: 0, prompts: [], hitPoints: 22 });
  expect(await play.wounds(ogre)).toBe(0);
});

test("the end of Weaken heals nothing @both", async ({ play }) => {
  const [hurt, unhurt] = [await play.fighter(), await play.fighter()];
  await play.ownRow("Weaken: 2d6. Recovery: 7 days.");
  for (const fighter of [hurt, unhurt]) await play.injure(fighter, "generic", 10, [3, 4]);
  await play.damage(GM, hurt, 10, "cold");
  await play.rest(GM, unhurt, "long");
  await play.advanceTime(GM, 7 * 86400);
  expect([await play.hp(hurt), await play.hp(unhurt), await play.maxHp(hurt)]).toEqual([30, 33, 40]);
});

test("bands follow the true maximum, and tiny maximums trigger nothing", async ({ play }) => {
  const aided = await play.fighter({ update: { "system.attributes.hp": { value: 45, tempmax: 20 } } });
  expect((await play.status(aided)).band).toBe("grazed");
  for (const max of [1, 0]) {
    const prop = await play.place("goblin", { update: { "system.attributes.hp": { value: max, max } } });
    expect((await play.status(prop)).band).toBe("healthy");
    await play.damage(GM, prop, 50, "fire");
    expect(await play.status(prop)).toMatchObject(UNHURT);
  }
  expect(await play.cards()).toEqual([]);
});

test("a critical on 19 with no target is one injury roll, on whoever takes it @both", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  const { damage } = await play.attack(GM, { attacker: ogre, item: "Greatclub", face: 19, critical: true, total: 5 });
  await play.applyCard(GM, damage, { targets: [fighter] });
  await play.applyCard(GM, damage, { targets: [fighter] });
  expect([await play.prompts(fighter), await play.injuries(ogre)]).toEqual([["injury"], []]);

  const other = await play.fighter();
  await play.midi(GM, other, 5, "slashing", { isCritical: true, sourceActorUuid: ogre.actor });
  expect(await play.prompts(other)).toEqual(["injury"]);
});

test("previews in the damage tray record nothing", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  const damage = await play.rollCritical(ogre, fighter, 34);
  await play.writes({ clear: true });
  for (const multiplier of [0.5, 1, 2]) await play.previewCard(GM, damage, { multiplier });
  expect(await play.writes()).toEqual([]);
  await play.setHp(GM, fighter, 39);
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject(UNHURT);
});

test("an amount that is not a number is named, and the next hit counts", async ({ play }) => {
  const fighter = await play.fighter();
  await onActor(play, fighter, (actor) => actor.applyDamage([{ value: NaN, type: "fire" }]).catch(() => {}));
  expect(await play.told()).toEqual([expect.stringContaining("was not a number")]);
  await play.damage(GM, fighter, 34, "fire");
  expect(await play.status(fighter)).toMatchObject({ openWounds: 1, hitPoints: 6 });
});

for (const [name, tableOptions] of Object.entries({ "2024 rules": {}, "2014 rules": { rules: "legacy" } })) {
  test.describe(name, () => {
    test.use({ tableOptions });
    test("injuries pass into a wild shape and back", async ({ play }) => {
      const [druid, wolf] = [await play.fighter(), await play.addActor("wolf")];
      await play.injure(druid, "slashing", 17);
      const form = await play.transform(GM, druid, wolf);
      expect(await play.status(form)).toMatchObject({
        openWounds: 0,
        prompts: [],
        injuries: [{ name: "Clipped Heel" }],
      });
      // A wolf has no knuckle to shave, so this row is fitted to the nearest that suits it.
      await play.injure(form, "slashing", 19);
      await play.revert(GM, form);
      expect(await play.injuries(druid)).toEqual(["Clipped Heel", "Clipped Heel"]);
      expect(await play.status(druid)).toMatchObject({ openWounds: 0, prompts: [], hitPoints: 40 });
      expect([await play.speed(druid), (await play.effects(druid)).length, (await play.cards()).length]).toEqual([
        25, 2, 2,
      ]);
    });
  });
}

test("midi-qol's Undo of a critical takes back its injury roll", async ({ play }) => {
  const fighter = await play.fighter();
  const record = await play.midi(GM, fighter, 3, "fire", { isCritical: true });
  expect(await play.prompts(fighter)).toEqual(["injury"]);
  await play.midiButton(GM, record, "undo");
  expect(await play.status(fighter)).toMatchObject({ ...UNHURT, hitPoints: 40 });
});

test("a long rest reports only the hit points that a lowered maximum lets back", async ({ play }) => {
  const fighter = await play.fighter();
  await play.ownRow("Weaken 8, Recovery 30 days");
  await play.injure(fighter, "", 1);
  await play.setHp(GM, fighter, 29);
  const reported = await play.peek(async (uuid) => {
    const { dhp, updateData } = await fromUuidSync(uuid).longRest({ dialog: false });
    return [dhp, updateData.system.attributes.hp];
  }, fighter.actor);
  expect(reported).toEqual([3, { value: 32, temp: 0, tempmax: 0 }]);
});

test("a rest taken while bleeding says so, and offers to stop it", async ({ play }) => {
  const fighter = await play.fighter();
  await play.api(GM, "setBleeding", fighter, true);
  await play.rest(GM, fighter, "short");
  await expect(await play.card(GM)).toContainText(/Still bleeding.*Stop Bleeding/s);
});
