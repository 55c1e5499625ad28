/** A turn whose hits came to nothing is closed without a write, and must still count as closed. */
import { GM, ID, expect, test } from "../support/play.js";

const inbox = async (play, target) => Object.keys((await play.get(target, `flags.${ID}.inbox`)) ?? {});

/** The fighter, whose threshold is 17, has taken 10 damage in a turn that has ended. */
async function afterQuietTurn(play) {
  const duel = await play.duel();
  await play.club(duel.ogre, duel.fighter, 10);
  expect(await play.extraWrites(() => play.nextTurn(GM))).toEqual([]);
  return duel;
}

const unharmed = { openWounds: 0, prompts: [] };

test("later hits take old ones out of the inbox, with no write of their own @both", async ({ play }) => {
  const goblin = await play.place("goblin", { update: { "system.attributes.hp": { value: 900, max: 900 } } });
  const fighter = await play.fighter();
  await play.createCombat([fighter, goblin]);
  const round = async () => {
    for (const target of [goblin, fighter]) await play.damage(GM, target, 1, "fire");
    for (let turn = 0; turn < 2; turn++) await play.nextTurn(GM);
  };
  for (let i = 0; i < 7; i++) expect(await play.extraWrites(round)).toEqual([]);
  for (const target of [goblin, fighter]) expect(await inbox(play, target)).toHaveLength(3);
});

test("a lower threshold does not judge a closed turn again, even after a reload", async ({ play }) => {
  const { fighter } = await afterQuietTurn(play);
  await play.reload(GM);
  await play.api(GM, "setOption", "thresholdFormula", "3");
  await play.reload(GM);
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject(unharmed);
});

test("nor does a lower threshold on the actor itself", async ({ play }) => {
  await play.join("Alice");
  const { fighter } = await afterQuietTurn(play);
  await play.update("Alice", fighter.actor, { "flags.open-wounds.override.woundThreshold": 3 });
  await play.reload(GM);
  await play.nextTurn(GM);
  expect(await play.status(fighter)).toMatchObject(unharmed);
});

test("a threshold that is lowered before the turn ends does count", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await play.club(ogre, fighter, 10);
  await play.api(GM, "setOption", "thresholdFormula", "3");
  await play.nextTurn(GM);
  expect(await play.wounds(fighter)).toBe(1);
});

test("late damage joins a closed turn after a reload", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  await play.club(ogre, fighter, 10);
  const late = await play.attack(GM, { attacker: ogre, item: "Greatclub", targets: [fighter], face: 19, total: 8 });
  await play.nextTurn(GM);
  await play.reload(GM);
  await play.applyCard(GM, late.damage);
  expect(await play.prompts(fighter)).toEqual(["wound-save 14"]);
});

test("the end of the combat empties the inbox, also of somebody outside it", async ({ play }) => {
  const { ogre, fighter, combat } = await afterQuietTurn(play);
  const bystander = await play.fighter();
  await play.nextTurn(GM);
  await play.club(ogre, bystander, 3);
  await play.nextTurn(GM);
  await play.remove(combat);
  expect([await inbox(play, fighter), await inbox(play, bystander)]).toEqual([[], []]);
});
