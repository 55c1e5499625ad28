import { GM, expect, test } from "../support/play.js";

const at = (value) => ({ update: { "system.attributes.hp.value": value } });
const hitPoints = async (play, target) => (await play.status(target)).hitPoints;

test("at 5, take 9 and then 3: one fall, −7 on the sheet, and 10 healing stands you at 3 @both", async ({ play }) => {
  await play.only({ dying: "negative-hp", injuries: "on" });
  await play.join("Alice");
  const fighter = await play.fighter(at(5));
  const sheet = await play.openSheet("Alice", fighter.actor);
  await play.damage(GM, fighter, 9, "slashing");
  await play.damage("Alice", fighter, 3, "slashing");
  expect(await play.prompts(fighter)).toEqual(["injury"]);
  expect(await play.statuses(fighter)).toContain("unconscious");
  await expect(sheet.locator(".hit-points .value")).toHaveText("−7");

  await sheet.getByLabel("Hit points").first().fill("+10");
  await play.page.keyboard.press("Tab");
  await play.settle();
  await expect(sheet.locator(".hit-points .value")).toHaveText("3");
  expect([await play.hp(fighter), await play.effects(fighter)]).toEqual([3, []]);

  await sheet.getByLabel("Hit points").first().fill("-9");
  await play.page.keyboard.press("Tab");
  await play.settle();
  expect(await hitPoints(play, fighter)).toBe(-6);
});

test("the same three, with no wait for the module between them, end the same", async ({ play }) => {
  await play.only({ dying: "negative-hp", injuries: "on" });
  await play.join("Alice");
  for (const [user, latency] of [
    [GM, 0],
    ["Alice", 0],
    ["Alice", 5],
  ]) {
    const fighter = await play.fighter(at(5));
    await play.setLatency(latency);
    const rush = async (target) => {
      await actions.damage(target, 9, "slashing");
      await actions.damage(target, 3, "slashing");
      await actions.heal(target, 10);
    };
    await play.run(user, rush, fighter);
    expect([await hitPoints(play, fighter), await play.prompts(fighter), await play.effects(fighter)]).toEqual([
      3,
      ["injury"],
      [],
    ]);
  }
});

test("the dying sink each turn until stabilized, and come round by the clock", async ({ play }) => {
  await play.only({ dying: "negative-hp" });
  const { ogre, fighter } = await play.duel(at(5));
  await play.club(ogre, fighter, 7);
  for (let turn = 0; turn < 4; turn++) await play.nextTurn(GM);
  expect(await hitPoints(play, fighter)).toBe(-4);
  await play.undoLast();
  expect(await hitPoints(play, fighter)).toBe(-3);
  await play.invoke(GM, fighter, "rollDeathSave");
  expect(await play.told()).toEqual([expect.stringContaining("death saves")]);

  await play.take(GM, fighter, "stabilizeByCheck", { helper: ogre, dice: [18, 2] });
  for (let turn = 0; turn < 2; turn++) await play.nextTurn(GM);
  expect(await hitPoints(play, fighter)).toBe(-3);
  await play.advanceTime(GM, 2 * 3600);
  expect([await hitPoints(play, fighter), await play.statuses(fighter)]).toEqual([1, ["bloodied"]]);
});

test("at minus Constitution an unlinked NPC dies alone, and for a character the GM is asked", async ({ play }) => {
  await play.only({ dying: "negative-hp" });
  const goblin = await play.addActor("goblin");
  const [fighter, first, second] = [await play.fighter(), await play.placeToken(goblin), await play.placeToken(goblin)];
  await play.damage(GM, second, 20);
  await play.damage(GM, fighter, 54);
  expect(await play.statuses(second)).toContain("dead");
  expect([await hitPoints(play, first), await play.statuses(first)]).toEqual([10, []]);
  expect(await play.prompts(fighter)).toEqual(["death"]);
  expect(await play.statuses(fighter)).not.toContain("dead");
  await play.answer(GM, fighter, "die");
  expect(await play.statuses(fighter)).toContain("dead");
});

test("while Disabled an action costs a hit point, and may be the last", async ({ play }) => {
  await play.only({ dying: "disabled-range" });
  const { ogre, fighter } = await play.duel(at(5));
  const item = await play.giveItem(fighter.actor, "longsword");
  await play.club(ogre, fighter, 7);
  expect([await play.effects(fighter), await play.speed(fighter)]).toEqual([["Disabled"], 15]);
  await play.nextTurn(GM);
  await play.attack(GM, { item, face: 10 });
  expect([await hitPoints(play, fighter), await play.effects(fighter)]).toEqual([-3, ["Down"]]);
});

test("at Death's Door a death save from the sheet answers the prompt, and acts have a price @both", async ({
  play,
}) => {
  await play.only({ dying: "deaths-door", exhaustion: "ten-step" });
  await play.join("Alice");
  const { ogre, fighter } = await play.duel(at(5));
  const item = await play.giveItem(fighter.actor, "longsword");
  await play.club(ogre, fighter, 7);
  await play.nextTurn(GM);
  expect(await play.prompts(fighter)).toEqual(["death-save 10"]);

  await play.move("Alice", fighter);
  for (let swing = 0; swing < 2; swing++) await play.attack("Alice", { item, face: 10 });
  expect(await play.exhaustion(fighter)).toBe(4);
  // A bare 10 passes, since these levels do not touch death saves.
  await play.queueDice("Alice", [10]);
  await play.click((await play.openSheet("Alice", fighter.actor)).getByRole("button", { name: /^Death save/ }));
  expect(await play.prompts(fighter)).toEqual([]);
  expect(await play.get(fighter, "system.attributes.death")).toMatchObject({ success: 1, failure: 0 });

  await play.nextTurn("Alice");
  expect(await play.hitDice(fighter)).toBe(2);
  await play.heal(GM, fighter, 5);
  expect(await play.statuses(fighter)).toEqual(["bloodied", "exhaustion", "owConfused"]);
  await play.answer("Alice", fighter, 6);
  expect(await play.effects(fighter)).toContain("Hurt Leg");
});

test.describe("dnd5e 6 marking the downed by itself", () => {
  test.use({ tableOptions: { generation: 14, settings: { "dnd5e.autoApplyDowned": "all" } } });

  test("gives way where a rule has its own word, and not elsewhere", async ({ play }) => {
    await play.only({ dying: "deaths-door" });
    const { ogre, fighter } = await play.duel(at(5));
    await play.damage(GM, fighter, 7);
    await play.damage(GM, ogre, 70);
    expect(await play.statuses(fighter)).toEqual(["bloodied", "owDoor"]);
    expect(await play.statuses(ogre)).toEqual(["bloodied", "dead"]);
  });
});
