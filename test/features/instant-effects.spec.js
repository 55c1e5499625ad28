/** Injuries that act at once, and linked effects, from a GM's table to the sheet. */
import { GM, expect, test } from "../support/play.js";

const create = (play, type, data) =>
  play.run(GM, async ([name, given]) => (await globalThis[name].create(given)).uuid, [type, data]);

const AC = "system.attributes.ac.bonus";

for (const generation of [13, 14]) {
  test.describe(`Foundry ${generation}`, () => {
    test.use({ tableOptions: { generation } });

    test("a linked item's effects and a typed change last with the injury, and a dead link is named", async ({
      play,
    }) => {
      const fighter = await play.fighter();
      const changes =
        generation === 13
          ? { changes: [{ key: AC, mode: 2, value: "-2" }] }
          : { system: { changes: [{ key: AC, type: "add", value: -2 }] } };
      const effects = [{ name: "Limp", statuses: ["deafened"], ...changes }];
      const knee = await create(play, "Item", { name: "Bad Knee", type: "feat", effects });
      const table = await play.addTable("Links", [
        { range: [1, 1], name: "Typed", description: `<p>Change: ${AC} subtract 1. Effect: @UUID[${knee}]{Knee}</p>` },
        { range: [2, 2], type: "document", documentUuid: knee },
        { range: [3, 20], name: "Lost", description: "Effect: @UUID[Item.gone]{Gone}. Condition: sleepy. Drop." },
      ]);
      await play.api(GM, "setOption", "slashingWorst", "low");
      await play.api(GM, "setOption", "slashingTable", table);
      expect((await play.told()).join()).toMatch(
        /"Condition: sleepy" was not understood.*the link "Gone" leads to nothing/s,
      );

      const ac = () => play.ac(fighter);
      const isDeaf = async () => (await play.statuses(fighter)).includes("deafened");
      const whole = await ac();
      await play.injure(fighter, "slashing", 1);
      expect([await ac(), await isDeaf()]).toEqual([whole - 3, true]);
      await play.injure(fighter, "slashing", 2);
      expect(await ac()).toBe(whole - 5);
      for (const { id: target } of (await play.status(fighter)).injuries) {
        await play.api(GM, "act", fighter.actor, "removeInjury", { target });
      }
      expect([await ac(), await isDeaf()]).toEqual([whole, false]);
    });
  });
}

test("a cap on speed sees an injury's own change to it", async ({ play }) => {
  const fighter = await play.fighter();
  await play.ownRow("Movement: Crippled. Change: system.attributes.movement.walk subtract 10");
  await play.injure(fighter, "generic", 1);
  expect(await play.speed(fighter)).toBe(5);
});

test("the weapon last used is dropped, and its player picks it up from the card and stands up", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const give = (name) => play.act(GM, "giveItem", fighter.actor, "longsword", { name, "system.equipped": true });
  const swords = [await give("Old Sword"), await give("New Sword")];
  await play.act("Alice", "attack", { attacker: fighter.actor, item: "New Sword", face: 10, total: 1 });
  await play.ownRow("Drop. Condition: prone");
  await play.injure(fighter, "generic", 1);
  const held = () => Promise.all(swords.map((item) => play.get(item, "system.equipped")));
  expect([await held(), await play.statuses(fighter)]).toEqual([
    [true, false],
    ["owInjured", "prone"],
  ]);

  await play.press("Alice", "Pick Up New Sword");
  await play.invoke("Alice", fighter, "toggleStatusEffect", "prone");
  expect([await held(), await play.statuses(fighter)]).toEqual([[true, true], ["owInjured"]]);
});
