/** How many writes the module adds to dnd5e's own. */
import { GM, expect, test } from "../support/play.js";

test("a quiet hit costs no write, and nor does its turn's close @both", async ({ play }) => {
  await play.join("Second GM", "Alice");
  const { ogre, fighter } = await play.duel();
  for (let round = 0; round < 3; round++) {
    expect(await play.extraWrites(() => play.club(ogre, fighter, 3))).toEqual([]);
    expect(await play.extraWrites(() => play.damage("Alice", fighter, 2, "fire"))).toEqual([]);
    expect(await play.extraWrites(() => play.nextTurn(GM))).toEqual([]);
    expect(await play.extraWrites(() => play.nextTurn(GM))).toEqual([]);
  }
});

test("a quiet hit and healing out of combat store nothing", async ({ play }) => {
  const fighter = await play.fighter();
  expect(await play.extraWrites(() => play.damage(GM, fighter, 5, "fire"))).toEqual([]);
  expect(await play.extraWrites(() => play.heal(GM, fighter, 5))).toEqual([]);
  expect(await play.get(fighter, "flags.open-wounds")).toBeNull();
});

test("a wound costs at most three writes @both", async ({ play }) => {
  const { fighter } = await play.duel();
  expect((await play.extraWrites(() => play.bigHit(fighter))).length).toBeLessThanOrEqual(3);
  expect(await play.wounds(fighter)).toBe(1);
});

test("an automatic injury costs at most three writes", async ({ play }) => {
  await play.api(GM, "setOption", "mode", "auto");
  const { ogre, fighter } = await play.duel();
  const damage = await play.rollCritical(ogre, fighter, 5);
  await play.queueDice(GM, [1]);
  expect((await play.extraWrites(() => play.applyCard(GM, damage))).length).toBeLessThanOrEqual(3);
  expect(await play.status(fighter)).toMatchObject({ injuries: [{ roll: 6 }], prompts: [] });
});

const KNOCKS_DOWN = "Condition: prone. Condition: frightened, 1 minute. Movement: Damaged.";

test("an injury that knocks down and frightens costs three writes, and knocks down once @both", async ({ play }) => {
  const fighter = await play.fighter();
  await play.ownRow(KNOCKS_DOWN);
  expect(await play.extraWrites(() => play.injure(fighter, "generic", 10))).toHaveLength(3);
  expect(await play.statuses(fighter)).toEqual(["frightened", "owInjured", "prone"]);
  await play.toggleStatus(GM, fighter, "prone");
  await play.reload(GM);
  await play.remove(`ChatMessage.${(await play.cards()).at(-1)}`);
  await play.reload(GM);
  expect([await play.statuses(fighter), await play.cards()]).toEqual([["frightened", "owInjured"], []]);
});

test("a fall whose write failed is made up for", async ({ play }) => {
  const fighter = await play.fighter();
  await play.ownRow(KNOCKS_DOWN);
  await play.failWrites(1, `(write) => write.documentName === "ActiveEffect"`);
  await play.injure(fighter, "generic", 10);
  expect(await play.statuses(fighter)).toContain("prone");
});

test("a player's request is settled by a fall, which then does not follow the creature out of a form", async ({
  play,
}) => {
  await play.join("Alice");
  const [fighter, wolf] = [await play.fighter(), await play.addActor("wolf")];
  await play.ownRow(KNOCKS_DOWN);
  const form = await play.transform(GM, fighter, wolf);
  const roll = async (actor) => {
    await game.modules.get("open-wounds").api.act(actor, "rollInjury");
    window.isProne = fromUuidSync(actor).statuses.has("prone");
  };
  await play.start("Alice", roll, form);
  await play.settle();
  expect(await play.run("Alice", () => window.isProne)).toBe(true);
  await play.toggleStatus(GM, form, "prone");
  await play.revert(GM, form);
  expect(await play.statuses(fighter)).toEqual(["frightened", "owInjured"]);
});
