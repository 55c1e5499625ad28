/** Anatomy on a sheet and in a roll: speeds by limb, the hand that attacks, and Legendary Resistance. */
import { GM, expect, test } from "../support/play.js";

const hurt = (play, target, keywords) => play.api(GM, "addInjury", target, { name: "Hurt", keywords });

test("a dragon's leg and wing each slow their own speeds, and it may resist an injury @both", async ({ play }) => {
  await play.only({ injuries: "on", anatomy: "on" });
  const resources = { legact: { max: 3, spent: 0 }, legres: { max: 3, spent: 0 } };
  const dragon = await play.place("adult-red-dragon", { update: { "system.resources": resources } });
  const speeds = async () => {
    const { walk, climb, fly, swim } = await play.get(dragon, "system.attributes.movement");
    return [walk, climb, fly, swim];
  };
  await hurt(play, dragon, "Place: left leg. Movement: Crippled");
  expect(await speeds()).toEqual([15, 15, 80, 0]);
  await hurt(play, dragon, "Place: left wing. Movement: Crippled");
  expect(await speeds()).toEqual([15, 15, 0, 0]);
  await expect(await play.card(GM)).toContainText("Can no longer fly");
  await play.update(GM, dragon.actor, { "system.attributes.movement.hover": true });
  expect(await speeds()).toEqual([15, 15, 80, 0]);

  await play.ownRow("Severity: severe. Place: chest. Attack: Damaged.");
  const left = () => play.get(dragon, "system.resources.legres.value");
  const combat = await play.createCombat([dragon]);
  await play.damage(GM, dragon, 200, "");
  await play.remove(combat);
  expect(await play.prompts(dragon)).toEqual(["legendary-resistance"]);
  await play.press(GM, "Spend a Resistance");
  expect([await left(), await play.injuries(dragon)]).toEqual([2, ["Hurt", "Hurt"]]);
  await play.undoLast();
  expect(await left()).toBe(3);
});

test("an attack says which hand it takes, with a dialog or without", async ({ play }) => {
  await play.only({ injuries: "on", anatomy: "on" });
  const fighter = await play.fighter();
  await play.giveItem(fighter.actor, "longsword");
  const roll = (config, dialog = {}) =>
    play.run(
      GM,
      async ([actor, ...args]) => {
        const rolled = fromUuidSync(actor)
          .items.getName("Longsword")
          .system.activities.contents[0].rollAttack(...args);
        return args[1].configure ? undefined : ((await rolled)?.[0].options.advantageMode ?? "refused");
      },
      [fighter.actor, config, dialog],
    );
  await hurt(play, fighter, "Place: left arm. Attack: Damaged");
  expect(await roll({ attackMode: "oneHanded" })).toBe(0);
  await expect(await play.lastRoll()).toContainText("Uses the right hand: the left arm is Damaged");
  expect(await roll({ attackMode: "twoHanded" })).toBe(-1);
  // midi-qol settles its own advantage before dnd5e's hooks, and another module may change the grip after ours.
  expect(await roll({ attackMode: "twoHanded", advantage: true })).toBe(0);
  await play.run(
    GM,
    () => void Hooks.once("dnd5e.preRoll", ({ rolls }) => (rolls[0].options.attackMode = "oneHanded")),
  );
  expect(await roll({ attackMode: "twoHanded" })).toBe(0);

  await hurt(play, fighter, "Place: left arm. Attack: Crippled");
  expect(await roll({ attackMode: "twoHanded" })).toBe("refused");
  expect(await play.told()).toEqual(["Short of a hand: the left arm is Crippled (no two-handed attacks)"]);
  await roll({ attackMode: "oneHanded" }, { configure: true });
  await expect(play.frame(GM).locator(".roll-configuration")).toContainText("Uses the right hand");
});

for (const fly of ["30", "@attributes.movement.walk"]) {
  test(`a damaged wing halves a flight of ${fly} with a bonus of 20, and spares the rest`, async ({ play }) => {
    await play.only({ injuries: "on", anatomy: "on" });
    const movement = { walk: "30", fly, climb: "@attributes.movement.walk", swim: "10", bonus: "20" };
    const monk = await play.place("adult-red-dragon", { update: { "system.attributes.movement": movement } });
    await hurt(play, monk, "Place: left wing. Movement: Damaged");
    expect(await play.get(monk, "system.attributes.movement")).toMatchObject({
      walk: 50,
      fly: 20,
      climb: 50,
      swim: 30,
    });
    await hurt(play, monk, "Place: chest. Movement: Damaged");
    expect(await play.get(monk, "system.attributes.movement")).toMatchObject({
      walk: 20,
      fly: 20,
      climb: 20,
      swim: 10,
    });
  });
}

test("an injury from before anatomy keeps its penalties through an edit that does not move it", async ({ play }) => {
  await play.only({ injuries: "on" });
  const dragon = await play.place("adult-red-dragon");
  const id = await hurt(play, dragon, "Place: left leg. Movement: Damaged");
  await play.api(GM, "setRule", "anatomy", "on");
  const flight = () => play.get(dragon, "system.attributes.movement.fly");
  await play.api(GM, "editInjury", dragon, id, {
    name: "Old",
    keywords: "Place: left leg. Movement: Damaged. Exposed: 9",
  });
  expect(await flight()).toBe(35);
  await play.api(GM, "editInjury", dragon, id, { keywords: "Place: right leg. Movement: Damaged" });
  expect(await flight()).toBe(80);
});
