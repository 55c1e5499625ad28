import { GM, expect, test } from "../support/play.js";

const HP = "system.attributes.hp.value";

async function restDialog(play, user, { actor }, name) {
  await play.click((await play.openSheet(user, actor, "details")).getByRole("button", { name }));
  return play.frame(user).locator(".application.rest");
}

const finish = (play, dialog) => play.click(dialog.getByRole("button", { name: "Rest", exact: true }));

test("in the wilds a short rest allows one Hit Die, and an unsafe night asks for a save", async ({ play }) => {
  await play.only({ rests: "wilds" });
  await play.join("Alice");
  const fighter = await play.fighter({ update: { [HP]: 10 } });
  const short = await restDialog(play, "Alice", fighter, "Short Rest");
  await expect(short).toContainText("at most one Hit Die");
  await play.queueDice("Alice", [4]);
  for (let press = 0; press < 2; press++) await play.click(short.getByRole("button", { name: "Roll a Hit Die" }));
  expect(await play.told()).toEqual([expect.stringContaining("allows one Hit Die")]);
  await finish(play, short);
  expect([await play.hp(fighter), await play.hitDice(fighter)]).toEqual([16, 3]);

  const long = await restDialog(play, "Alice", fighter, "Long Rest");
  await long.getByRole("checkbox", { name: "In Safety" }).uncheck();
  await finish(play, long);
  await play.answer("Alice", fighter, 9);
  expect([await play.hp(fighter), await play.hitDice(fighter), await play.exhaustion(fighter)]).toEqual([16, 4, 1]);
  await finish(play, await restDialog(play, "Alice", fighter, "Long Rest"));
  expect([await play.prompts(fighter), await play.exhaustion(fighter)]).toEqual([[], 0]);
});

test("a long rest in the wilds offers Hit Dice and slots, and a prolonged one gives all @both", async ({ play }) => {
  await play.only({ rests: "wilds" });
  const spent = { "system.spells": { spell1: { value: 0 }, spell2: { value: 0 }, spell3: { value: 0 } } };
  const wizard = await play.place("wizard", { update: { [HP]: 5, ...spent } });
  const { originalClass } = await play.get(wizard, "system.details");
  await play.update(GM, `${wizard.actor}.Item.${originalClass}`, { "system.hd.spent": 5 });
  const stock = async () => [
    await play.hitDice(wizard),
    Object.values(await play.get(wizard, "system.spells")).map(({ value }) => value),
  ];
  await play.rest(GM, wizard, "long");
  expect([await play.hp(wizard), ...(await stock())]).toEqual([5, 2, [0, 0, 0]]);
  await play.take(GM, wizard, "recoverSlots", { inputs: { spell1: 1, spell2: 1 } });
  await play.press(GM, "Spend a Hit Die");
  expect(await stock()).toEqual([1, [1, 1, 0]]);
  expect(await play.hp(wizard)).toBeGreaterThan(5);

  await finish(play, await restDialog(play, GM, wizard, "Prolonged Rest"));
  expect([await play.hp(wizard), ...(await stock())]).toEqual([32, 5, [4, 3, 2]]);
  await expect((await play.chat(GM)).filter({ hasText: "rests for three days" })).toHaveCount(1);
});

test("a combat that ended quietly does not close what the next long rest offers", async ({ play }) => {
  await play.only({ rests: "wilds", injured: "on" });
  const { ogre, fighter, combat } = await play.duel();
  await play.club(ogre, fighter, 12);
  await play.remove(combat);
  await play.rest(GM, fighter, "long");
  expect(await play.take(GM, fighter, "spendHitDie", { dice: [5] })).toBe(true);
  expect(await play.hp(fighter)).toBe(33);
});

test("a save that waited through 30 later events still shows its result", async ({ play }) => {
  await play.only({ rests: "wilds", thresholds: "on" });
  const fighter = await play.fighter();
  await play.rest(GM, fighter, "long", { safe: false });
  const pile = async (actor) => {
    for (let i = 0; i < 30; i++) await game.modules.get("open-wounds").api.act(actor, "addNonlethal");
  };
  await play.run(GM, pile, fighter.actor);
  await play.answer(GM, fighter, 2);
  expect(await play.exhaustion(fighter)).toBe(1);
  await expect((await play.chat(GM)).filter({ hasText: "A sleepless night" })).toHaveCount(1);
});
