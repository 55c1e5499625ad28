import { GM, expect, test } from "../support/play.js";

test("the Injured lose their ability bonuses until 10 points of magic have healed them @both", async ({ play }) => {
  await play.only({ injured: "on" });
  const { ogre, fighter } = await play.duel({
    update: { "system.abilities": { dex: { value: 14 }, int: { value: 8 } } },
  });
  const [item, cleric] = [await play.giveItem(fighter.actor, "longsword"), await play.place("cleric")];
  const numbers = async () => {
    const { attack, damage } = await play.attack(GM, { item, face: 10 });
    await play.invoke(GM, fighter, "rollInitiativeDialog");
    return [
      await play.formulaOf(attack),
      await play.formulaOf(damage),
      await play.formulaOf((await play.world()).messages.at(-1)._id),
      await play.formula(GM, fighter, "rollSkill", { skill: "ath" }),
      await play.formula(GM, fighter, "rollAbilityCheck", { ability: "int" }),
      await play.formula(GM, fighter, "rollHitDie", { modifyHitDice: false, modifyHitPoints: false }),
      await play.ac(fighter),
    ];
  };
  const well = ["1d20 + 3 + 2", "1d8 + 3", "1d20 + 2", "1d20 + 3", "1d20 - 1", "max(1, 1d10 + 2)", 12];
  await play.club(ogre, fighter, 9);
  expect(await numbers()).toEqual(well);
  await play.club(ogre, fighter, 10);
  expect(await numbers()).toEqual(["1d20 + 2", "1d8", "1d20", "1d20", "1d20 - 1", "max(1, 1d10)", 10]);

  const cure = (total) => play.hit(GM, { attacker: cleric, item: "Cure Wounds", targets: [fighter], total });
  await cure(6);
  expect(await play.effects(fighter)).toEqual(["Injured"]);
  await cure(4);
  expect(await numbers()).toEqual(well);
});

test("Medical Aid from another player spends their kit, and ends Injured", async ({ play }) => {
  await play.only({ injured: "on", "field-healing": "on" });
  await play.join("Bob");
  const [fighter, helper] = [await play.fighter(), await play.place("cleric", { owner: "Bob" })];
  const kit = await play.giveItem(helper.actor, "healers-kit");
  await play.damage(GM, fighter, 20, "slashing");
  expect(await play.take(GM, fighter, "gritYourTeeth")).toBe(false);
  await play.queueDice(GM, [10]);
  await play.take("Bob", fighter, "medicalAid", { helper, dice: [15] });
  expect([await play.hp(fighter), await play.hitDice(fighter), await play.get(kit, "system.uses.value")]).toEqual([
    30, 4, 9,
  ]);
  expect(await play.formula(GM, fighter, "rollSavingThrow", { ability: "str" })).toBe("1d20 + 3");
});
