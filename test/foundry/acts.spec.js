import { expect, test } from "../support/play.js";

test("at Death's Door a weapon attack on another's turn costs a reaction, and not an action", async ({ play }) => {
  await play.only({ dying: "deaths-door", exhaustion: "ten-step" });
  await play.join("Alice");
  const { ogre, fighter } = await play.duel();
  const item = await play.giveItem(fighter.actor, "longsword");
  await play.club(ogre, fighter, 40);
  await play.attack("Alice", { item, face: 10 });
  expect([await play.hp(fighter), await play.exhaustion(fighter)]).toEqual([0, 1]);
});
