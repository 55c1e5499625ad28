import { GM, expect, test } from "../support/play.js";

test("a long rest asks for a meal, and a ration is used up once and comes back on Undo", async ({ play }) => {
  await play.only({ starvation: "on" });
  await play.join("Alice");
  const fighter = await play.fighter();
  const rations = await play.giveItem(fighter.actor, "rations");
  await play.rest("Alice", fighter, "long");
  await play.press("Alice", "Eat a Ration");
  expect([await play.get(rations, "system.quantity"), await play.prompts(fighter)]).toEqual([2, []]);
  await play.undoLast();
  expect(await play.get(rations, "system.quantity")).toBe(3);
});

test("past its grace a failed save wastes the scores, which food restores", async ({ play }) => {
  await play.only({ starvation: "on" });
  const fighter = await play.fighter({ update: { "system.abilities.con.value": 6 } });
  const scores = async (from) => {
    const { str, con } = await play.get(fighter, `${from}.abilities`);
    return [str.value, con.value];
  };
  for (let day = 0; day < 2; day++) {
    await play.setHp(GM, fighter, 10);
    await play.rest(GM, fighter, "long");
    await play.answer(GM, fighter, "hungry");
  }
  expect([await play.hp(fighter), await play.prompts(fighter)]).toEqual([25, ["starvation-save 12"]]);
  await play.queueDice(GM, [5, 3]);
  await play.answer(GM, fighter, 2);
  expect([await play.hp(fighter), await play.exhaustion(fighter)]).toEqual([10, 1]);
  expect([await scores("system"), await scores("_source.system")]).toEqual([
    [13, 4],
    [16, 6],
  ]);

  await play.take(GM, fighter, "eat");
  await play.rest(GM, fighter, "long");
  await play.queueDice(GM, [20, 4]);
  await play.answer(GM, fighter, 4);
  expect([await scores("system"), await play.effects(fighter)]).toEqual([[16, 6], []]);
});

test("characters with no rations of their own eat the group's, each one once", async ({ play }) => {
  await play.only({ starvation: "on" });
  await play.join("Alice");
  const [ada, bo] = [await play.addFighter({ owner: "Alice" }), await play.addFighter({ owner: "Alice" })];
  const group = await play.run(
    GM,
    async (uuids) => {
      const members = uuids.map((uuid) => ({ actor: fromUuidSync(uuid).id }));
      return (await Actor.create({ name: "Party", type: "group", system: { members } })).uuid;
    },
    [ada, bo],
  );
  const rations = await play.giveItem(group, "rations");
  await play.update(GM, rations, { "system.quantity": 1 });
  for (const actor of [ada, bo]) await play.rest("Alice", { actor }, "long");
  await play.answer("Alice", { actor: bo }, "ration");
  expect(await play.get(rations, "system.quantity")).toBe(0);
  await play.undoLast();
  expect(await play.get(rations, "system.quantity")).toBe(1);
  await play.answer("Alice", { actor: ada }, "ration");
  expect(await play.get(rations, "system.quantity")).toBe(0);
});
