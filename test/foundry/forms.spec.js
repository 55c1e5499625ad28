/** Wild shape and polymorph: one creature in several actors. */
import { DAY, GM, ID, expect, test } from "../support/play.js";

const EDITIONS = { "2024 rules": {}, "2014 rules": { rules: "legacy" } };
const DEATH = "system.attributes.death";

/** The fighter with an injury that kills in a day, and a wolf to become. */
async function doomed(play, token) {
  const druid = await play.placeToken(await play.addFighter(), token);
  await play.injure(druid, "slashing", 1, [1, 1, 1, 1]);
  await play.answer(GM, druid, 20);
  await play.api(GM, "setBleeding", druid, false);
  return { druid, wolf: await play.addActor("wolf") };
}

/** Gives the UUID of the form, which for an unlinked token is the one that it had. */
async function transform(play, target, into) {
  const form = await play.transform(GM, target, into);
  return target.actor?.includes("Token") ? target.actor : form;
}

const askingCards = async (play) => (await play.chat(GM)).filter({ has: play.frame(GM).locator('[data-ow="answer"]') });

for (const [kind, token] of Object.entries({ linked: {}, unlinked: { linked: false } })) {
  for (const [name, tableOptions] of Object.entries(EDITIONS)) {
    test.describe(name, () => {
      test.use({ tableOptions });
      test(`${kind}: a deadline in another form is asked once, and the death comes home`, async ({ play }) => {
        const { druid, wolf } = await doomed(play, token);
        const form = await transform(play, druid, wolf);
        const cards = (await play.cards()).length;
        await play.advanceTime(GM, DAY);
        expect([await play.prompts(form), (await play.cards()).length]).toEqual([["terminal"], cards + 1]);
        await expect((await play.card(GM)).locator(".ow-creature")).toHaveCount(1);
        await play.answer(GM, form);
        const body = await play.revert(GM, form);
        expect([await play.hp(body), await play.prompts(body)]).toEqual([0, []]);
        expect(await play.statuses(body)).toContain("dead");
        await expect(await askingCards(play)).toHaveCount(0);
      });
    });
  }

  test(`${kind}: a change of form does not end the creature's combat`, async ({ play }) => {
    await play.api(GM, "setOption", "applyInjuries", "combatEnd");
    const [ogre, druid] = [await play.place("ogre"), await play.placeToken(await play.addFighter(), token)];
    const combat = await play.createCombat([ogre, druid]);
    await play.club(ogre, druid, 5, { face: 20 });
    await play.answer(GM, druid, 10);
    await play.setLatency(20);
    const body = await play.revert(GM, await transform(play, druid, await play.addActor("wolf")));
    expect(await play.injuries(body)).toEqual([]);
    await play.remove(combat);
    expect(await play.injuries(body)).toHaveLength(1);
  });

  test(`${kind}: wear on gear that the form kept comes home`, async ({ play }) => {
    const fighter = await play.addFighter();
    const mail = (await play.giveItem(fighter, "chain-mail", { "system.equipped": true })).split(".").at(-1);
    const druid = await play.placeToken(fighter, token);
    const keepingGear = ([uuid, into]) =>
      fromUuidSync(uuid).transformInto(fromUuidSync(into), { keep: new Set(["hp", "class", "items"]) });
    await play.run(GM, keepingGear, [druid.actor, await play.addActor("ogre")]);
    const form = await play.peek((uuid) => fromUuidSync(uuid).actor.uuid, druid.token);
    await play.api(GM, "wear", `${form}.Item.${mail}`);
    const worn = await play.api(GM, "itemStatus", `${form}.Item.${mail}`);
    expect(worn).not.toEqual(await play.api(GM, "itemStatus", `${fighter}.Item.${mail}`));
    expect(await play.api(GM, "itemStatus", `${await play.revert(GM, form)}.Item.${mail}`)).toEqual(worn);
  });

  for (const [name, tableOptions] of Object.entries(EDITIONS)) {
    test.describe(name, () => {
      test.use({ tableOptions });
      test(`${kind}: death saves, exhaustion and an open question come home`, async ({ play }) => {
        const druid = await play.placeToken(await play.addFighter(), token);
        const form = await transform(play, druid, await play.addActor("ogre"));
        await play.update(GM, form, { [DEATH]: { success: 1, failure: 2 }, "system.attributes.exhaustion": 2 });
        await play.api(GM, "setOption", "thresholdFormula", "10");
        await play.damage(GM, form, 12, "fire");
        const [asked, cards] = [await play.prompts(form), await play.cards()];
        const body = await play.revert(GM, form);
        expect(await play.get(body, DEATH)).toMatchObject({ success: 1, failure: 2 });
        expect([await play.exhaustion(body), await play.prompts(body), await play.cards()]).toEqual([2, asked, cards]);
        await play.reload(GM);
        await play.queueDice(GM, [1]);
        await play.click((await askingCards(play)).locator('[data-ow="answer"]'));
        expect([await play.wounds(body), await play.prompts(body)]).toEqual([1, []]);
      });
    });
  }
}

test.describe("2014 rules", () => {
  test.use({ tableOptions: { rules: "legacy" } });
  test("Undo does not give a character her form's hit points", async ({ play }) => {
    const druid = await play.fighter();
    await play.setHp(GM, druid, 30);
    const form = await play.transform(GM, druid, await play.addActor("ogre"));
    await play.api(GM, "setBleeding", form, true);
    const before = await play.hp(form);
    await play.take(GM, form, "bleedMinute", { dice: [4] });
    expect(await play.hp(form)).toBe(before - 4);
    await play.revert(GM, form);
    await play.undoLast();
    expect(await play.hp(druid)).toBe(30);
  });
});

test("a form that a player leaves behind asks nothing, and does not rest @both", async ({ play }) => {
  await play.join("Alice");
  const { druid, wolf } = await doomed(play);
  const form = await play.transform(GM, druid, wolf);
  await play.api(GM, "addWounds", form, 1);
  await play.revert("Alice", form);
  await play.reload(GM);
  const before = await play.get(form, `_source.flags.${ID}.journal`);
  await play.api(GM, "passDays", 1);
  expect([await play.prompts(druid), await play.prompts(form)]).toEqual([["terminal"], []]);
  expect(await play.get(form, `_source.flags.${ID}.journal`)).toEqual(before);
  await play.show(GM);
  await play.api(GM, "open", "triage");
  await expect(play.frame(GM).locator("#open-wounds-triage")).toContainText("Fighter");
  await expect(play.frame(GM).locator("#open-wounds-triage")).not.toContainText("(Wolf)");
  await expect(play.api(GM, "addWounds", form, 1)).rejects.toThrow("a form that has ended");
});

test("a player reverts with no GM there, and the question waits on the character", async ({ play }) => {
  await play.join("Alice");
  const { druid, wolf } = await doomed(play);
  const form = await play.transform(GM, druid, wolf);
  await play.advanceTime(GM, DAY);
  const cards = await play.cards();
  await play.leave(GM);
  await play.revert("Alice", form);
  await play.join(GM);
  expect([await play.prompts(druid), await play.prompts(form), await play.cards()]).toEqual([["terminal"], [], cards]);
  await play.click((await askingCards(play)).locator('[data-ow="answer"]').first());
  expect(await play.statuses(druid)).toContain("dead");
});

test("through forms upon forms, a question is asked of the latest and everything comes home once", async ({ play }) => {
  await play.join("Alice");
  const druid = await play.fighter();
  await play.damage(GM, druid, 20, "fire");
  const first = await play.transform(GM, druid, await play.addActor("wolf"));
  await play.injure(first, "bludgeoning", 17);
  const second = await play.transform(GM, first, await play.addActor("ogre"));
  const asked = () => Promise.all([druid, first, second].map(play.prompts));
  expect(await asked()).toEqual([[], [], ["wound-save 13"]]);
  await play.queueDice(GM, [1]);
  await play.click((await askingCards(play)).locator('[data-ow="answer"]'));
  await play.revert("Alice", second);
  expect([await asked(), await play.wounds(druid), (await play.injuries(druid)).length]).toEqual([[[], [], []], 1, 1]);
});

test("what is done to a transformed character's own sheet reaches her form", async ({ play }) => {
  await play.join("Alice");
  const druid = await play.fighter();
  const form = await play.transform(GM, druid, await play.addActor("wolf"));
  await play.api(GM, "addWounds", druid, 1);
  await play.damage("Alice", druid.actor, 20, "fire");
  expect([await play.wounds(form), await play.prompts(druid.actor)]).toEqual([1, []]);
  expect(await play.prompts(form)).toEqual([expect.stringMatching("wound-save")]);
  await play.revert(GM, form);
  expect([await play.wounds(druid), (await play.prompts(druid)).length]).toEqual([1, 1]);
});

test("a form that is deleted, or replaced by another, loses nothing", async ({ play }) => {
  const [druid, wolf] = [await play.addFighter(), await play.addActor("wolf")];
  await play.api(GM, "addWounds", await play.transform(GM, druid, wolf), 1);
  const second = await play.transform(GM, druid, wolf);
  await play.api(GM, "addWounds", second, 1);
  await play.remove(second);
  await play.remove(await play.peek(() => game.actors.find(({ isPolymorphed }) => isPolymorphed).uuid));
  expect(await play.wounds(druid)).toBe(2);
  await play.api(GM, "addWounds", druid, 1);
  expect(await play.wounds(druid)).toBe(3);
});

test("a duplicate of a form is a creature of its own", async ({ play }) => {
  const { druid, wolf } = await doomed(play);
  const form = await play.transform(GM, druid, wolf);
  const twin = await play.run(GM, async (uuid) => (await Actor.create(fromUuidSync(uuid).toObject())).uuid, form);
  await play.api(GM, "addWounds", twin, 1);
  await play.revert(GM, form);
  await play.advanceTime(GM, DAY);
  expect([await play.wounds(druid), await play.wounds(twin)]).toEqual([0, 1]);
  expect([await play.prompts(druid), await play.prompts(twin)]).toEqual([["terminal"], ["terminal"]]);
});
