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
