/** Penalties in dnd5e's own rolls and prepared data. */
import { GM, expect, test } from "../support/play.js";

/** The fighter's rolls and numbers, for comparing before and after. */
async function figures(play, fighter, sword) {
  const roll = (method, config) => play.formula(GM, fighter, method, config);
  const { attack } = await play.attack(GM, { item: sword, face: 10 });
  return {
    attack: await play.formulaOf(attack),
    strCheck: await roll("rollAbilityCheck", { ability: "str" }),
    conSave: await roll("rollSavingThrow", { ability: "con" }),
    dexSave: await roll("rollSavingThrow", { ability: "dex" }),
    intSave: await roll("rollSavingThrow", { ability: "int" }),
    perception: await roll("rollSkill", { skill: "prc" }),
    speed: await play.speed(fighter),
    ac: await play.ac(fighter),
    statuses: await play.statuses(fighter),
  };
}

const WHOLE = {
  attack: "1d20 + 3 + 2",
  strCheck: "1d20 + 3",
  conSave: "1d20 + 2",
  dexSave: "1d20",
  intSave: "1d20",
  perception: "1d20",
  speed: 30,
  ac: 12,
  statuses: [],
};

/** What each grade changes, on top of the milder ones. */
const GRADES = {
  Attack: [{ attack: "1d20 + 3 + 2 - 1" }, { attack: "1d20dis + 3 + 2 - 1" }, { ac: 10 }],
  Movement: [{ speed: 25 }, { speed: 10, dexSave: "1d20dis" }, { speed: 5 }],
  Sight: [
    { perception: "1d20 - 2" },
    { perception: "1d20dis - 2" },
    { statuses: ["blinded", "owInjured"], attack: "1d20dis + 3 + 2" },
  ],
  Hearing: [{ perception: "1d20 - 2" }, { perception: "1d20dis - 2" }, { statuses: ["deafened", "owInjured"] }],
  Body: [
    { strCheck: "1d20 + 3 - 1", conSave: "1d20 + 2 - 1" },
    { strCheck: "1d20dis + 3 - 1" },
    { conSave: "1d20dis + 2 - 1" },
  ],
  Mind: [{ intSave: "1d20 - 1", perception: "1d20 - 1" }, { perception: "1d20dis - 1" }, { intSave: "1d20dis - 1" }],
};

for (const [name, steps] of Object.entries(GRADES)) {
  const tag = name === "Movement" || name === "Body" ? " @both" : "";
  test(`each grade of ${name} reaches the rolls${tag}`, async ({ play }) => {
    const fighter = await play.fighter();
    const sword = await play.giveItem(fighter.actor, "longsword");
    await play.giveItem(fighter.actor, "shield", { "system.equipped": true });
    const expected = { ...WHOLE, statuses: ["owInjured"] };
    for (const [i, grade] of ["Impaired", "Damaged", "Crippled"].entries()) {
      await play.ownRow(`${name}: ${grade}. Recovery: 1 day.`);
      await play.injure(fighter, "generic", 10);
      expect(await figures(play, fighter, sword), grade).toEqual(Object.assign(expected, steps[i]));
    }
    await play.advanceTime(GM, 86400);
    expect(await figures(play, fighter, sword)).toEqual(WHOLE);
  });
}

test("damaged speech fails half of verbal spells, and crippled speech all", async ({ play }) => {
  const wizard = await play.place("wizard");
  const cast = async (dice) => {
    await play.queueDice(GM, dice);
    return Boolean((await play.attack(GM, { attacker: wizard, item: "Fire Bolt", face: 10 })).card);
  };
  await play.ownRow("Speech: Damaged. Recovery: 1 day.");
  await play.injure(wizard, "generic", 10);
  expect([await cast([51]), await cast([50])]).toEqual([true, false]);
  await expect(await play.card(GM)).toContainText("Fire Bolt");
  await play.ownRow("Speech: Crippled. Recovery: 1 day.");
  await play.injure(wizard, "generic", 10);
  expect(await cast([100])).toBe(false);
  expect(await play.told()).toEqual([expect.stringContaining("Speech")]);
});

test("a weapon wears on each natural 1 until it breaks @both", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const sword = await play.giveItem(fighter.actor, "longsword", { "system.equipped": true });
  const swing = async (face) => {
    const { attack, damage } = await play.attack("Alice", { item: sword, face });
    return attack && [await play.formulaOf(attack), await play.formulaOf(damage)];
  };
  await swing(1);
  expect(await swing(10)).toEqual(["1d20 + 3 + 2", "1d8 + 3"]);
  await swing(1);
  expect(await swing(10)).toEqual(["1d20dis + 3 + 2", "1d8 + 3"]);
  await expect((await play.chat("Alice")).locator(".ow-causes").last()).toContainText("Longsword");
  await play.queueDice(GM, [4]);
  await swing(1);
  expect([await play.hp(fighter), await swing(10)]).toEqual([33, ["1d20dis + 3 + 2", "3"]]);
  await swing(1);
  expect([await swing(10), await play.get(sword, "system.equipped")]).toEqual([undefined, false]);
  expect(await play.api(GM, "itemStatus", sword)).toMatchObject({ broken: true });
});

test("worn armor lowers a flat armor class, and repair restores it @both", async ({ play }) => {
  await play.api(GM, "setOption", "spareLevel", false);
  const fighter = await play.fighter({ update: { "system.attributes.ac": { calc: "flat", flat: 17 } } });
  const mail = await play.giveItem(fighter.actor, "chain-mail", { "system.equipped": true });
  const seen = [];
  for (const step of ["wear", "wear", "repair", "repair"]) {
    await play.api(GM, step, mail);
    seen.push(await play.ac(fighter));
  }
  expect(seen).toEqual([15, 12, 15, 17]);
});

test("a notch falls on the shield alone", async ({ play }) => {
  await play.api(GM, "setRule", "durability", "notches");
  const { ogre, fighter } = await play.duel();
  const gear = [];
  for (const [name, equipped] of [
    ["chain-mail", true],
    ["shield", true],
    ["chain-mail", false],
  ])
    gear.push(await play.giveItem(fighter.actor, name, { "system.equipped": equipped }));
  const damage = await play.rollCritical(ogre, fighter, 5);
  await play.queueDice(GM, [4]);
  await play.applyCard(GM, damage);
  const notches = await Promise.all(gear.map(async (item) => (await play.api(GM, "itemStatus", item)).notches));
  expect([notches, await play.ac(fighter)]).toEqual([[0, 1, 0], 17]);
  await play.api(GM, "repair", gear[1]);
  expect([await play.ac(fighter), await play.effects(fighter)]).toEqual([18, []]);
});

test("wear follows an item as it is packed, worn and handed over", async ({ play }) => {
  await play.api(GM, "setOption", "spareLevel", false);
  const [giver, taker] = [await play.fighter(), await play.fighter()];
  const mail = await play.giveItem(giver.actor, "chain-mail", { "system.equipped": true });
  await play.api(GM, "wear", mail);
  await play.update(GM, mail, { "system.equipped": false });
  expect(await play.ac(giver)).toBe(10);
  await play.update(GM, mail, { "system.equipped": true });
  await play.run(GM, ([item, actor]) => Item.create(fromUuidSync(item).toObject(), { parent: fromUuidSync(actor) }), [
    mail,
    taker.actor,
  ]);
  await play.remove(mail);
  expect([await play.ac(giver), await play.ac(taker)]).toEqual([10, 14]);
});

test("changes that nobody waits for leave no effect behind @both", async ({ play }) => {
  const fighter = await play.fighter();
  const mail = await play.giveItem(fighter.actor, "chain-mail", { "system.equipped": true });
  const stored = () => play.get(fighter, "_source.system.attributes");
  const before = await stored();
  const most = await play.run(
    GM,
    async ([uuid, item]) => {
      const [{ api }, actor] = [game.modules.get("open-wounds"), fromUuidSync(uuid)];
      const calls = [];
      let copies = 0;
      Hooks.on(
        "createActiveEffect",
        ({ name }) => (copies = Math.max(copies, actor.effects.filter((effect) => effect.name === name).length)),
      );
      for (let i = 0; i < 5; i++) {
        calls.push(api.addWounds(actor, 2), api.wear(item), api.wear(item), api.setBleeding(actor, false));
        calls.push(api.rollInjury(actor, { damageType: "slashing", result: 17 }), api.setBleeding(actor, true));
        calls.push(api.repair(item), api.repair(item), api.addWounds(actor, -2), api.setBleeding(actor, false));
        for (const value of [30, 20, 10, 20, 40])
          calls.push(actor.update({ "system.attributes.hp.value": value }, { isAdvancement: true, diff: false }));
      }
      await Promise.all(calls);
      return copies;
    },
    [fighter.actor, mail],
  );
  expect(most).toBe(1);
  expect(await play.status(fighter)).toMatchObject({ openWounds: 0, bleeding: false, band: "healthy" });
  expect([await play.speed(fighter), await play.ac(fighter)]).toEqual([25, 16]);
  await play.advanceTime(GM, 3 * 86400);
  expect([await play.effects(fighter), await stored()]).toEqual([[], before]);
});

test("an effect that is deleted or disabled by hand comes back", async ({ play }) => {
  const fighter = await play.fighter();
  await play.injure(fighter, "slashing", 17);
  const effect = await play.get(fighter, "effects.contents.0.uuid");
  await play.update(GM, effect, { disabled: true });
  expect(await play.speed(fighter)).toBe(25);
  await play.remove(effect);
  expect(await play.speed(fighter)).toBe(25);
});

test("the GM's click on the Bleeding status starts and stops it @both", async ({ play }) => {
  const fighter = await play.fighter();
  for (const bleeding of [true, false]) {
    await play.run(GM, (actor) => fromUuidSync(actor).toggleStatusEffect("bleeding"), fighter.actor);
    expect(await play.status(fighter)).toMatchObject({ bleeding });
    expect(await play.get(fighter, "statuses")).toEqual(bleeding ? ["bleeding"] : []);
  }
});
