/** For each preset, an evening of play by a GM and two players: a fight, a rest and a week of downtime. */
import { PRESETS } from "../../src/rules/engine/rule.ts";
import { DAY, GM, expect, test } from "../support/play.js";

/** The choices that keep the story going. Anything else takes the first on offer. */
const KIND = ["survive", "holdBack", "letPass", "heal"];

async function answerAll(play, cast) {
  for (let asked = 0; ; asked++) {
    expect(asked, "questions must come to an end").toBeLessThan(30);
    const statuses = await Promise.all(cast.map((each) => play.status(each)));
    const at = statuses.findIndex(({ prompts }) => prompts.length);
    if (at < 0) return;
    const [{ id, choices }] = statuses[at].prompts;
    const choice = choices ? [choices.find((each) => KIND.includes(each)) ?? choices[0]] : [];
    await play.api(choices ? GM : cast[at].owner, "answer", cast[at], id, ...choice);
  }
}

async function gather(play) {
  const seat = async (owner, actor, token) => ({ owner, ...(await play.placeToken(actor, token)) });
  const fighter = await seat("Alice", await play.addActor("fighter", { owner: "Alice" }), { disposition: 1 });
  const cleric = await seat("Bob", await play.addActor("cleric", { owner: "Bob" }), { x: 100, disposition: 1 });
  const ogre = await seat(GM, await play.addActor("ogre"), { y: 100, rotation: 180, disposition: -1 });
  for (const { actor } of [fighter, cleric]) await play.giveItem(actor, "rations", { "system.quantity": 10 });
  await play.giveItem(cleric.actor, "healers-kit");
  const sword = await play.giveItem(fighter.actor, "longsword", { "system.equipped": true });
  return { fighter, cleric, ogre, sword };
}

for (const preset of PRESETS) {
  test(`an evening under ${preset}`, async ({ play }) => {
    await play.join("Alice", "Bob");
    await play.api(GM, "applyPreset", preset);
    const { fighter, cleric, ogre, sword } = await gather(play);
    const cast = [fighter, cleric, ogre];
    /** Plays one thing, answers what it asks, and holds it to this many new cards. */
    async function beat(most, action) {
      const before = (await play.cards()).length;
      await action();
      await answerAll(play, cast);
      expect((await play.cards()).length - before, String(action)).toBeLessThanOrEqual(most);
    }
    const endTurn = () => beat(2, () => play.nextTurn(GM));

    await beat(1, () => play.createCombat(cast));
    for (const [blow, face] of [
      [6, 15],
      [22, 20],
      [9, 15],
    ]) {
      await beat(1, () => play.hit("Alice", { item: sword, targets: [ogre], total: blow, face }));
      await endTurn();
      await beat(2, async () => {
        const { damage } = await play.attack("Bob", {
          attacker: cleric,
          item: "Cure Wounds",
          targets: [fighter],
          total: 8,
        });
        if (damage) await play.applyCard(GM, damage);
      });
      await endTurn();
      await beat(1, () => play.club(ogre, fighter, blow, { face }));
      await endTurn();
    }
    await beat(1, () => play.damage(GM, ogre, 99, "slashing"));
    await beat(1, () => play.run(GM, () => game.combat.endCombat()));
    await beat(1, () => play.heal(GM, fighter, 10));

    for (const type of ["short", "long"])
      for (const each of [fighter, cleric]) await beat(1, () => play.rest(each.owner, each, type));
    const [dusk, cards] = [await play.now(), (await play.cards()).length];
    await beat(1, () => play.api(GM, "passDays", 7));

    expect((await play.now()) - dusk).toBe(7 * DAY);
    expect([await play.hp(cleric), await play.hp(ogre)]).toEqual([await play.maxHp(cleric), 0]);
    expect(await play.hp(fighter)).toBeGreaterThan(0);
    expect(cards, "cards in the fight and the rests").toBeLessThanOrEqual(preset === "off" ? 0 : 16);
    expect((await play.notifications()).filter(({ type }) => type === "error")).toEqual([]);
  });
}
