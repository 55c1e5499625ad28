/** Duplicates, imports and new tokens, and what is left of tokens that have no actor. */
import { DAY, GM, ID, expect, test } from "../support/play.js";

const exported = (play, uuid) => play.run(GM, (document) => fromUuidSync(document).toObject(), uuid);
const create = (play, data, options = {}) =>
  play.run(GM, async ([source, given]) => (await Actor.create(source, given)).uuid, [data, options]);
const duplicate = async (play, uuid) => create(play, await exported(play, uuid));
const paste = (play, data) =>
  play.run(
    GM,
    async (source) => (await game.scenes.contents[0].createEmbeddedDocuments("Token", [source]))[0].actor.uuid,
    data,
  );
const setDay = async (play, day) => play.advanceTime(GM, day * DAY - (await play.now()));

/** An injury that kills in a day, heals in 60 and needs surgery. */
async function injureMortally(play, target) {
  await play.injure(target, "slashing", 1, [1, 1, 1, 1]);
  if ((await play.prompts(target)).length) await play.answer(GM, target, 20);
  await play.api(GM, "setBleeding", target, false);
}

async function daysLeft(play, target) {
  const [now, { injuries }] = [await play.now(), await play.status(target)];
  return injuries.flatMap(({ healsAt, diesAt }) =>
    [healsAt, diesAt].flatMap((at) => (at === null ? [] : (at - now) / DAY)),
  );
}

test("a duplicate asks on its own card whether its injury is fatal", async ({ play }) => {
  const fighter = await play.addFighter();
  await injureMortally(play, fighter);
  await play.advanceTime(GM, DAY);
  const cards = await play.cards();
  const twin = await duplicate(play, fighter);
  await play.reload(GM);
  expect([await play.prompts(twin), (await play.cards()).length]).toEqual([["terminal"], cards.length + 1]);
  await play.click((await play.card(GM)).locator('[data-ow="answer"]').first());
  expect(await play.statuses(twin)).toContain("dead");
  expect([await play.prompts(fighter), await play.hp(fighter)]).toEqual([["terminal"], 40]);
});

test("a duplicate made during a surgery choice makes its own, and can be operated on", async ({ play }) => {
  const fighter = await play.addFighter({ update: { "system.currency.gp": 900 } });
  await injureMortally(play, fighter);
  await play.api(GM, "awardInspiration", 1);
  const hire = { target: (await play.status(fighter)).injuries[0].id, inputs: { surgeon: "master" } };
  await play.take(GM, fighter, "hireSurgeon", { ...hire, dice: [4] });
  const twin = await duplicate(play, fighter);
  expect(await play.prompts(twin)).toEqual(["surgery-choice"]);
  await play.answer(GM, twin, "accept");
  expect(await play.take(GM, twin, "hireSurgeon", { ...hire, dice: [20] })).toBe(true);
  expect(await play.prompts(fighter)).toEqual(["surgery-choice"]);
});

test("a new token and a pasted one each roll their own save, and take no other's result", async ({ play }) => {
  const fighter = await play.addFighter();
  await play.damage(GM, fighter, 20, "fire");
  const placed = await play.placeToken(fighter, { linked: false });
  const pasted = await paste(play, await exported(play, placed.token));
  expect(await play.cards()).toHaveLength(3);
  await play.answer(GM, fighter, 1);
  await play.answer(GM, placed, 20);
  await play.answer(GM, pasted, 1);
  expect(await Promise.all([fighter, placed, pasted].map(play.wounds))).toEqual([1, 0, 1]);
});

test("what lasts to the end of a combat ends for a copy that is not in it", async ({ play }) => {
  await play.api(GM, "setOption", "applyInjuries", "combatEnd");
  const { ogre, fighter } = await play.duel();
  await play.club(ogre, fighter, 5, { face: 20 });
  await play.answer(GM, fighter, 10);
  const twin = await duplicate(play, fighter.actor);
  expect([(await play.injuries(fighter)).length, (await play.injuries(twin)).length]).toEqual([0, 1]);
});

for (const day of [0, 2000]) {
  test(`an export of day 1000 has the same time left when it is imported on day ${day} @both`, async ({ play }) => {
    const [fighter, blank] = [await play.addFighter(), await play.addFighter()];
    const ogre = await play.place("ogre", { update: { "system.traits.important": true } });
    await setDay(play, 997);
    await play.ownRow("Movement: Impaired. Recovery: 9 days. Terminal: 4 days.");
    for (const target of [fighter, ogre]) await play.injure(target, "generic", 10);
    expect(await play.ourWrites(() => setDay(play, 1000))).toEqual([]);
    const [actor, token] = [await exported(play, fighter), await exported(play, ogre.token)];
    expect(await daysLeft(play, await create(play, actor))).toEqual([6, 1]);
    for (const uuid of [fighter, ogre.token]) await play.remove(uuid);
    await setDay(play, day);

    const scene = async (data) => (await CONFIG.Scene.documentClass.create(data)).tokens.contents[0].actor.uuid;
    const arrivals = [
      await create(play, actor),
      await create(play, actor, { keepId: true }),
      await paste(play, token),
      await play.run(GM, scene, { name: "Imported", tokens: [token] }),
      blank,
    ];
    await play.update(GM, blank, actor, { diff: false, recursive: false });
    await play.reload(GM);
    for (const uuid of arrivals) expect([await daysLeft(play, uuid), await play.prompts(uuid)]).toEqual([[6, 1], []]);
  });
}

test("an export that does not say when it was made goes by its latest record", async ({ play }) => {
  const fighter = await play.addFighter();
  await setDay(play, 1000);
  await play.ownRow("Movement: Impaired. Recovery: 6 days. Terminal: 1 day.");
  await play.injure(fighter, "generic", 10);
  const [stored] = (await play.world()).actors;
  expect(stored.flags[ID]).not.toHaveProperty("clock");
  await play.remove(fighter);
  await setDay(play, 0);
  expect(await daysLeft(play, await create(play, stored))).toEqual([6, 1]);
});

test("cleaning up reaches tokens that have no actor, are linked again or are transformed @both", async ({ play }) => {
  const [ogre, knight] = [await play.addActor("ogre"), await play.addActor("knight")];
  const mail = (await play.giveItem(ogre, "chain-mail", { "system.equipped": true })).split(".").at(-1);
  const [orphan, linked, changed] = [
    await play.placeToken(ogre),
    await play.placeToken(knight),
    await play.placeToken(knight),
  ];
  for (const token of [orphan, linked, changed]) await play.injure(token, "slashing", 9);
  await play.api(GM, "wear", `${orphan.actor}.Item.${mail}`);
  await play.damage(GM, orphan, 3);
  const hp = await play.hp(orphan);
  await play.transform(GM, changed, await play.addActor("wolf"));
  await play.update(GM, linked.token, { actorLink: true });
  await play.remove(ogre);

  await play.api(GM, "cleanUp");
  const { settings: _, ...documents } = await play.world();
  expect(JSON.stringify(documents)).not.toContain(ID);
  const { delta } = documents.scenes[0].tokens[0];
  expect([delta.system.attributes.hp.value, delta.items.map(({ _id }) => _id)]).toEqual([hp, [mail]]);
});
