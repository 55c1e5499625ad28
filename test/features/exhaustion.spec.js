import { GM, expect, test } from "../support/play.js";

const EDITIONS = {
  "2024 rules": {},
  "2014 rules": { rules: "legacy" },
  "2024 rules on dnd5e 6": { generation: 14 },
  "2014 rules on dnd5e 6": { generation: 14, rules: "legacy" },
};

for (const [name, tableOptions] of Object.entries(EDITIONS)) {
  test.describe(name, () => {
    test.use({ tableOptions });
    test("a track takes the place of dnd5e's exhaustion, and gives it back", async ({ play }) => {
      await play.only({});
      const fighter = await play.fighter();
      const penalties = async () => [
        await play.formula(GM, fighter, "rollSavingThrow", { ability: "wis" }),
        await play.speed(fighter),
        await play.maxHp(fighter),
        await play.ac(fighter),
      ];
      await play.update(GM, fighter.actor, { "system.attributes.exhaustion": 4 });
      const systems = await penalties();
      expect([
        ["1d20 - 8", 10, 40, 10],
        ["1d20dis", 15, 20, 10],
      ]).toContainEqual(systems);

      await play.only({ exhaustion: "ten-step" });
      expect(await penalties()).toEqual(["1d20 - 4", 30, 40, 8]);
      await play.only({ exhaustion: "light-heavy" });
      expect(await penalties()).toEqual(["1d20dis", 15, 40, 10]);
      await play.only({});
      expect(await penalties()).toEqual(systems);

      await play.only({ exhaustion: "ten-step" });
      await play.take(GM, fighter, "addExhaustion", { inputs: { levels: 4 } });
      expect([await play.exhaustion(fighter), await play.statuses(fighter)]).toEqual([8, ["exhaustion"]]);
      await play.rest(GM, fighter, "long");
      expect(await penalties()).toEqual(["1d20 - 7", 30, 40, 7]);
      await play.only({});
      expect([await play.exhaustion(fighter), await play.statuses(fighter)]).toEqual([5, ["exhaustion"]]);
    });
  });
}

test("a level past the tenth waits for the GM, and a reload kills nobody", async ({ play }) => {
  await play.only({ exhaustion: "ten-step" });
  const fighter = await play.fighter();
  await play.take(GM, fighter, "addExhaustion", { inputs: { levels: 11 } });
  await play.reload(GM);
  expect([await play.exhaustion(fighter), await play.statuses(fighter)]).toEqual([10, ["exhaustion"]]);
  expect(await play.prompts(fighter)).toEqual(["death"]);
  await play.undoLast();
  expect([await play.exhaustion(fighter), await play.effects(fighter), await play.prompts(fighter)]).toEqual([
    0,
    [],
    [],
  ]);
});

test("at the fourth Heavy level a bonus action after an action is refused, and the sixth fells", async ({ play }) => {
  await play.only({ exhaustion: "light-heavy" });
  const { fighter } = await play.duel();
  const item = await play.giveItem(fighter.actor, "longsword");
  const offHand = await play.giveItem(fighter.actor, "longsword", { "system.activation.type": "bonus" });
  await play.take(GM, fighter, "addExhaustion", { inputs: { levels: 4 } });
  await play.nextTurn(GM);
  expect(await play.formulaOf((await play.attack(GM, { item, face: 10 })).attack)).toBe("1d20dis + 3 + 2");
  expect(await play.attack(GM, { item: offHand })).toEqual({ hit: false });
  expect(await play.told()).toEqual([expect.stringContaining("has no bonus action this turn")]);
  for (let turn = 0; turn < 2; turn++) await play.nextTurn(GM);
  expect(await play.attack(GM, { item: offHand, face: 10 })).toMatchObject({ hit: true });

  await play.update(GM, fighter.actor, { "system.attributes.exhaustion": 6 });
  expect([await play.hp(fighter), await play.statuses(fighter)]).toEqual([0, ["bloodied", "exhaustion"]]);
});
