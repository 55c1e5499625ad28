/** Penalties that depend on the rest of the sheet: lost speed, and lost maximum hit points. */
import { GM, expect, test } from "../support/play.js";

const MOVEMENT = "system.attributes.movement";

const speeds = async (play, target) => {
  const { walk, fly, swim, climb, burrow } = await play.get(target, MOVEMENT);
  return { walk, fly, swim, climb, burrow };
};

async function injured(play, keywords, update) {
  const fighter = await play.fighter({ update });
  await play.ownRow(`${keywords} Recovery: 7 days.`);
  await play.injure(fighter, "generic", 1);
  return fighter;
}

const bless = (play, target, key, value) =>
  play.run(
    GM,
    async ([actor, change]) => {
      const data =
        game.release.generation < 14
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add" }] } };
      const [effect] = await fromUuidSync(actor).createEmbeddedDocuments("ActiveEffect", [{ name: "Spell", ...data }]);
      return effect.uuid;
    },
    [target.actor, { key: `${MOVEMENT}.${key}`, value }],
  );

const exhaust = (play, target, level) => play.update(GM, target.actor, { "system.attributes.exhaustion": level });

const HOSTS = { "2024 rules": {}, "2014 rules": { rules: "legacy" }, "Foundry 14": { generation: 14 } };

for (const [name, tableOptions] of Object.entries(HOSTS)) {
  test.describe(name, () => {
    test.use({ tableOptions });
    test("halving and caps see the whole speed, as it changes", async ({ play }) => {
      const damaged = await injured(play, "Movement: Damaged.");
      const longstrider = await bless(play, damaged, "bonus", "10");
      expect(await play.speed(damaged)).toBe(15);
      await play.remove(longstrider);
      expect(await play.speed(damaged)).toBe(10);
      await bless(play, damaged, "fly", "60");
      expect(await speeds(play, damaged)).toEqual({ walk: 10, fly: 25, swim: 0, climb: 0, burrow: 0 });

      const crippled = await injured(play, "Movement: Crippled.");
      for (const level of [1, 2, 3, 0]) {
        await exhaust(play, crippled, level);
        expect(await play.speed(crippled), `exhaustion ${level}`).toBe(5);
      }
      await bless(play, crippled, "bonus", "10");
      expect(await play.speed(crippled)).toBe(5);
      await bless(play, crippled, "swim", "10");
      expect(await speeds(play, crippled)).toEqual({ walk: 5, fly: 0, swim: 5, climb: 0, burrow: 0 });

      await play.toggleStatus(GM, crippled, "grappled");
      expect(await play.speed(crippled)).toBe(0);
      await play.toggleStatus(GM, crippled, "grappled");
      expect(await play.speed(crippled)).toBe(5);
    });
  });
}

test("a cap grants no speed that the creature lacked @both", async ({ play }) => {
  const fighter = await play.fighter();
  await play.api(GM, "applyPreset", "grit");
  await exhaust(play, fighter, 5);
  expect(await speeds(play, fighter)).toEqual({ walk: 5, fly: 0, swim: 0, climb: 0, burrow: 0 });
});

const health = async (play, target) => [await play.hp(target), await play.maxHp(target)];

test("Weaken leaves hit points until they are lost, and healing stops at the new maximum @both", async ({ play }) => {
  const fighter = await injured(play, "Weaken: 7.");
  expect(await health(play, fighter)).toEqual([40, 40]);
  await play.damage(GM, fighter, 3, "fire");
  expect(await health(play, fighter)).toEqual([37, 37]);
  await play.heal(GM, fighter, 10);
  expect(await health(play, fighter)).toEqual([37, 37]);
  await play.damage(GM, fighter, 10, "fire");
  expect(await health(play, fighter)).toEqual([27, 33]);
  await play.heal(GM, fighter, 20);
  expect(await health(play, fighter)).toEqual([33, 33]);
});

for (const kind of ["short", "long"]) {
  test(`a ${kind} rest ends the hit points above a weakened maximum`, async ({ play }) => {
    const fighter = await injured(play, "Weaken: 7.");
    await play.rest(GM, fighter, kind);
    expect(await health(play, fighter)).toEqual([33, 33]);
  });
}

test("Undo returns hit points that lay above a weakened maximum", async ({ play }) => {
  const { fighter } = await play.duel();
  await play.ownRow("Weaken: 7. Recovery: 7 days.");
  await play.injure(fighter, "generic", 1);
  await play.api(GM, "addWounds", fighter, 4);
  await play.nextTurn(GM);
  await play.nextTurn(GM);
  expect(await health(play, fighter)).toEqual([38, 38]);
  await play.undoLast();
  expect(await health(play, fighter)).toEqual([40, 40]);
});

test("a rest's card reports only what the rest changed", async ({ play }) => {
  const fighter = await injured(play, "Weaken: 15.", { "system.attributes.hp": { value: 15, tempmax: -2 } });
  // dnd5e's card lists the difference between the rest's update and the actor as it was.
  const listed = await play.run(
    GM,
    async (actor) => {
      const { clone, updateData, dhp } = await fromUuidSync(actor).longRest({ dialog: false });
      const [before, after] = [clone.system.attributes.hp, updateData.system.attributes.hp];
      return { dhp, value: after.value - before.value, tempmax: after.tempmax - before.tempmax };
    },
    fighter.actor,
  );
  expect(listed).toEqual({ dhp: 10, value: 10, tempmax: 2 });
  expect(await health(play, fighter)).toEqual([25, 25]);
});
