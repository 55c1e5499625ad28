/** How few cards a fight needs, and how their news stays in view. */
import { GM, expect, test } from "../support/play.js";

const messages = (play) => play.peek(() => game.messages.contents.map(({ id }) => id));

const chatter = (play) =>
  play.run(GM, () => ChatMessage.createDocuments(["a", "b", "c"].map((content) => ({ content }))).then(() => {}));

test("a turn's results share a card, which shows its rolls and comes back into view @both", async ({ play }) => {
  await play.join("Alice");
  const { ogre, fighter } = await play.duel();
  await play.club(ogre, fighter, 18, { face: 20 });
  await play.nextTurn(GM);
  const [card, ...others] = await play.cards();
  expect([others, await play.prompts(fighter)]).toEqual([[], ["injury", "wound-save 13"]]);

  await chatter(play);
  const before = await messages(play);
  const [, save] = (await play.status(fighter)).prompts;
  await play.queueDice("Alice", [4]);
  await play.api("Alice", "answer", fighter, save.id);
  expect(await messages(play)).toEqual([...before.filter((id) => id !== card), card]);
  await expect(await play.card("Alice")).toContainText(/Fighter rolled 1d20 \[4\] \+ 2 = 6[^]*6 against DC 13/);

  await chatter(play);
  await play.api(GM, "undo", card);
  expect([await play.wounds(fighter), (await messages(play)).at(-4)]).toEqual([0, card]);
});

test("a roll keeps its own message if it is blind, or if the GM wants that", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  await play.damage(GM, fighter, 20, "slashing");
  await chatter(play);
  const before = await messages(play);
  await play.run("Alice", () => game.settings.set("core", "rollMode", "blindroll"));
  await play.answer("Alice", fighter, 4);
  const after = await messages(play);
  expect(after.slice(0, -1)).toEqual(before);
  expect(await play.get(`ChatMessage.${after.at(-1)}`, "blind")).toBe(true);
  await expect(await play.card("Alice")).not.toContainText("rolled 1d20");

  await play.run("Alice", () => game.settings.set("core", "rollMode", "publicroll"));
  await play.api(GM, "setOption", "rollsOnCards", false);
  await play.damage(GM, fighter, 17, "slashing");
  await play.answer("Alice", fighter, 15);
  expect(await play.get(`ChatMessage.${(await messages(play)).at(-1)}`, "rolls.0.total")).toBe(17);
});

test("the latest turn of bleeding is at the foot of the log, even if the card's move fails once", async ({ play }) => {
  const { ogre, fighter } = await play.duel();
  const stranger = await play.place("ogre", {}, { hidden: true });
  for (const each of [ogre, fighter]) await play.api(GM, "addWounds", each, 1);
  for (let i = 0; i < 2; i++) await play.nextTurn(GM);
  const log = (await play.cards()).at(-1);
  await chatter(play);
  await play.failWrites(1, ({ documentName, action }) => documentName === "ChatMessage" && action === "create");
  await play.nextTurn(GM);
  await play.fireTimers();
  expect((await messages(play)).at(-1)).toBe(log);
  const card = await play.card(GM);
  await expect(card.locator(".ow-creature > header")).toHaveText(["Fighter", "Ogre"]);
  await expect(card.locator(".ow-lines:visible")).toHaveText([/round 1/i, /round 2/i]);
  await expect(card.locator("summary")).toHaveText("1 earlier line");

  await play.take(GM, fighter, "stopBleeding", { helper: fighter, dice: [18], overrule: true });
  expect([(await messages(play)).at(-1), (await play.status(fighter)).bleeding]).toEqual([log, false]);

  // Players would notice the card moving for a creature that they cannot see.
  await play.api(GM, "addWounds", stranger, 1);
  const join = ({ token }) => {
    const { id, actorId, parent } = fromUuidSync(token);
    const combatant = { tokenId: id, sceneId: parent.id, actorId, initiative: 1 };
    return game.combat.createEmbeddedDocuments("Combatant", [combatant]).then(() => {});
  };
  await play.run(GM, join, stranger);
  await chatter(play);
  for (let i = 0; i < 2; i++) await play.nextTurn(GM);
  expect([await play.hp(stranger), (await messages(play)).slice(-3).includes(log)]).toEqual([67, false]);
});
