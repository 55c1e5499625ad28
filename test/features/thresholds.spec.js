import { GM, expect, test } from "../support/play.js";

const HP = "system.attributes.hp";

test("a band goes by the present maximum, and a minion or a prop has none", async ({ play }) => {
  await play.only({ thresholds: "on", dying: "disabled-range" });
  const boosted = await play.fighter({ update: { [HP]: { value: 60, max: 40, tempmax: 20 } } });
  await play.damage(GM, boosted, 15);
  expect(await play.effects(boosted)).toEqual(["Grazed"]);
  await play.update(GM, boosted.actor, { [`${HP}.tempmax`]: 0 });
  expect(await play.effects(boosted)).toEqual([]);

  const written = await play.ourWrites(async () => {
    await play.place("goblin", { update: { [HP]: { value: 1, max: 1 } } });
    const prop = await play.place("goblin", { update: { [HP]: { value: 0, max: 0 } } });
    await play.damage(GM, prop, 3, "fire");
    await expect((await play.openSheet(GM, prop.actor, "openWounds")).locator(".ow-tab")).toContainText("Thresholds");
  });
  expect(written).toEqual([]);
});

test("hit points set in a rush never leave two bands, or any at the end @both", async ({ play }) => {
  await play.only({ thresholds: "on" });
  await play.join("Alice");
  const fighter = await play.fighter();
  const stored = await play.get(fighter, "_source.system.attributes");
  await play.run(GM, () => {
    window.counts = [];
    Hooks.on("createActiveEffect", ({ parent, flags }) => {
      if (flags["open-wounds"]) window.counts.push(parent.effects.filter((each) => each.flags["open-wounds"]).length);
    });
  });
  // Each write leaves as the last one returns, with no wait for the module. The last round does not wait at all.
  const rush = async (uuid) => {
    const set = (value) => fromUuidSync(uuid).update({ "system.attributes.hp.value": value }, { diff: false });
    const values = [30, 20, 10, 20, 40];
    for (let round = 0; round < 4; round++) for (const value of values) await set(value);
    await Promise.all(values.map(set));
  };
  for (const user of ["Alice", GM]) {
    await play.run(user, rush, fighter.actor);
    expect(await play.effects(fighter)).toEqual([]);
    expect(await play.get(fighter, "_source.system.attributes")).toEqual(stored);
  }
  expect(new Set(await play.run(GM, () => window.counts))).toEqual(new Set([1]));
});

test("a band's penalty lands once on each roll and on AC, is named, and goes with its cause @both", async ({
  play,
}) => {
  await play.only({ thresholds: "on" });
  const fighter = await play.fighter();
  const statue = await play.place("ogre", { update: { "system.attributes.ac": { calc: "flat", flat: 15 } } });
  await play.createCombat([fighter, statue]);
  const sword = await play.giveItem(fighter.actor, "longsword");
  const flat = await play.giveItem(fighter.actor, "longsword", {
    "system.activities.dnd5eactivity000.attack": { flat: true, bonus: "7" },
  });
  const rollAll = async ([uuid, ...weapons]) => {
    const actor = fromUuidSync(uuid);
    const [attack, flatAttack] = weapons.map((item) => fromUuidSync(item).system.activities.contents[0]);
    const rolls = {
      attack: () => attack.rollAttack(),
      flatAttack: () => flatAttack.rollAttack(),
      save: () => actor.rollSavingThrow({ ability: "con" }),
      concentration: () => actor.rollConcentration(),
      check: () => actor.rollAbilityCheck({ ability: "str" }),
      skill: () => actor.rollSkill({ skill: "ath" }),
      sheetInitiative: () => actor.rollInitiativeDialog(),
      trackerInitiative: () => game.combat.rollInitiative([game.combat.combatants.contents[0].id]),
    };
    const bonuses = {};
    for (const [name, roll] of Object.entries(rolls)) {
      await roll();
      const [{ total, d20 }] = game.messages.contents.at(-1).rolls;
      bonuses[name] = total - d20.total;
    }
    return bonuses;
  };
  const numbers = async () => ({
    ...(await play.run(GM, rollAll, [fighter.actor, sword, flat])),
    ac: await play.ac(fighter),
    flatAc: await play.ac(statue),
  });
  const well = await numbers();
  expect(well).toMatchObject({ attack: 5, flatAttack: 7, ac: 10, flatAc: 15 });

  await play.damage(GM, fighter, 20);
  await play.damage(GM, statue, 34);
  expect(await numbers()).toEqual(Object.fromEntries(Object.entries(well).map(([name, value]) => [name, value - 2])));
  await play.heal(GM, fighter, 20);
  await play.heal(GM, statue, 34);
  expect(await numbers()).toEqual(well);
  const causes = await (
    await play.chat(GM)
  ).evaluateAll((all) => all.map((each) => each.textContent.split("Wounded (").length - 1));
  expect(causes).toEqual([0, 1, 0].flatMap((count) => Array(8).fill(count)));
});

test("a hit inside a band costs no write, and a change of band one", async ({ play }) => {
  await play.only({ thresholds: "on" });
  const { ogre, fighter } = await play.duel();
  const costs = [];
  for (const total of [5, 6, 4, 6, 3])
    costs.push((await play.extraWrites(() => play.club(ogre, fighter, total))).length);
  expect(costs).toEqual([0, 1, 0, 1, 0]);
  expect(await play.cards()).toEqual([]);
});

test("those already hurt get their band as the rule is switched on, an unlinked token alone", async ({ play }) => {
  await play.only({});
  const goblin = await play.addActor("goblin");
  const [fighter, first, second] = [await play.fighter(), await play.placeToken(goblin), await play.placeToken(goblin)];
  const bands = () => Promise.all([fighter, first, second, goblin].map(play.effects));
  await play.damage(GM, fighter, 10);
  await play.damage(GM, second, 8);
  await play.only({ thresholds: "gritty" });
  expect(await bands()).toEqual([["Grazed"], [], ["Critical"], []]);
  expect(await play.ac(second)).toBe((await play.ac(first)) - 6);

  await play.reload(GM);
  await play.damage(GM, first, 5);
  await play.heal(GM, second, 8);
  expect(await bands()).toEqual([["Grazed"], ["Wounded"], [], []]);
});

test("a lower caster level shrinks cantrips and bars the highest slots", async ({ play }) => {
  await play.only({ thresholds: "on" });
  const attacker = await play.place("wizard");
  const bolt = async () => play.formulaOf((await play.attack(GM, { attacker, item: "Fire Bolt", face: 10 })).damage);
  expect(await bolt()).toBe("2d10");
  await play.damage(GM, attacker, 8);
  expect(await bolt()).toBe("1d10");
  await expect(await play.lastRoll()).toContainText("Grazed (caster level 4)");

  await play.attack(GM, { attacker, item: "Fireball" });
  expect(await play.told()).toEqual([expect.stringContaining("can spend no slot above level 2")]);
  await play.attack(GM, { attacker, item: "Scorching Ray" });
  expect(await play.get(attacker, "system.spells")).toMatchObject({ spell2: { value: 2 }, spell3: { value: 2 } });
});

test("the damage tray's Nonlethal box takes no hit points, and healing eases it", async ({ play }) => {
  await play.only({ thresholds: "on" });
  const { ogre, fighter } = await play.duel();
  await play.attack(GM, { attacker: ogre, item: "Greatclub", targets: [fighter], face: 15, total: 43 });
  const card = await play.lastRoll();
  await card.getByLabel("Nonlethal").check();
  await card.getByText("Damage tray").click();
  await play.click(card.getByRole("button", { name: "Apply" }));
  expect([await play.hp(fighter), await play.effects(fighter)]).toEqual([40, ["Knocked Out"]]);
  await play.heal(GM, fighter, 1);
  expect(await play.effects(fighter)).toEqual(["Staggered"]);
});

test("Twist the Knife and Critical Cure count only for a target in a band", async ({ play }) => {
  await play.only({ thresholds: "on" });
  const [fighter, ogre, cleric] = [await play.fighter(), await play.place("ogre"), await play.place("cleric")];
  await play.giveFeat(ogre, "twist-the-knife");
  await play.giveFeat(cleric, "critical-cure");
  const club = async () =>
    play.formulaOf((await play.attack(GM, { attacker: ogre, item: "Greatclub", targets: [fighter] })).attack);
  const cure = async () => {
    const before = await play.hp(fighter);
    await play.hit(GM, { attacker: cleric, item: "Cure Wounds", targets: [fighter], total: 5 });
    return (await play.hp(fighter)) - before;
  };

  await play.setHp(GM, fighter, 31);
  const plain = await club();
  expect(await cure()).toBe(5);
  await play.setHp(GM, fighter, 30);
  expect(await club()).toBe(`${plain} + 1`);
  expect(await cure()).toBe(6);
});
