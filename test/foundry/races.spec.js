/** Writes that cross on the way to the server, one user in two tabs, and many targets at once. */
import { GM, expect, test } from "../support/play.js";

const SECOND_TAB = `${GM} #2`;

/** Starts these actions in the same instant, so that none of their users has seen another's write. */
const atOnce = (play, ...acts) =>
  play.page.evaluate((all) => Promise.all(all.map((args) => window.table.act(...args))).then(() => {}), acts);

const temp = (play, target) => play.get(target, "system.attributes.hp.temp");
const failures = (play, target) => play.get(target, "system.attributes.death.failure");

/** The fighter bleeds 3 at the end of his turn, which is the one that is running. */
async function bleeder(play, hp) {
  await play.join("Alice");
  const { fighter } = await play.duel();
  await play.api(GM, "addWounds", fighter, 5);
  await play.nextTurn(GM);
  await play.setHp(GM, fighter, hp);
  return fighter;
}

/** Alice deals damage as she hears that the turn has ended, or just after, which crosses the GM's bleed either way. */
async function crossBleed(play, fighter, amount, first) {
  const strike = ([actor, damage, delay]) =>
    void Hooks.once("combatTurnChange", () => setTimeout(() => actions.damage(actor, damage, "fire"), delay));
  await play.setLatency(60);
  if (first === "the bleed") {
    await play.run("Alice", strike, [fighter.actor, amount, 60]);
    await play.nextTurn(GM);
  } else {
    const early = ([actor, damage]) => void setTimeout(() => actions.damage(actor, damage, "fire"), 60);
    await Promise.all([play.start("Alice", early, [fighter.actor, amount]), play.nextTurn(GM)]);
  }
  await play.settle();
  await play.setLatency(0);
}

for (const first of ["the bleed", "the hit"]) {
  for (const [hp, who] of [
    [7, "neither"],
    [5, "the hit"],
    [2, "both"],
  ]) {
    test(`a bleed and a hit cross at ${hp} hit points, ${first} first, and ${who} sees the fall: one fall`, async ({
      play,
    }) => {
      const fighter = await bleeder(play, hp);
      await crossBleed(play, fighter, 5, first);
      expect(await play.status(fighter)).toMatchObject({ hitPoints: 0, bleeding: false });
      expect(await play.prompts(fighter)).toEqual(["injury"]);
      expect(await failures(play, fighter)).toBe(1);
    });
  }
}

test("two users' hits that cross both count, through temporary hit points @both", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter({ update: { "system.attributes.hp.temp": 4 } });
  await atOnce(play, [GM, "damage", fighter.actor, 6, "fire"], ["Alice", "damage", fighter.actor, 3, "cold"]);
  expect([await play.hp(fighter), await temp(play, fighter)]).toEqual([35, 0]);
  expect(await play.cards()).toEqual([]);
});

test("healing that crosses a felling hit prevents the fall", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter({ update: { "system.attributes.hp.value": 2 } });
  await atOnce(play, ["Alice", "heal", fighter.actor, 10], [GM, "damage", fighter.actor, 5, "fire"]);
  expect(await play.status(fighter)).toMatchObject({ hitPoints: 7, prompts: [] });
});

test("a total that is typed stands, whatever it crosses", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  const typed = { "system.attributes.hp.value": 30 };
  await atOnce(play, ["Alice", "damage", fighter.actor, 3, "fire"], [GM, "update", fighter.actor, typed]);
  expect(await play.hp(fighter)).toBe(30);
});

test("Weaken that crosses a hit takes no hit points", async ({ play }) => {
  await play.join("Alice");
  const fighter = await play.fighter();
  await play.only({ injuries: "on" });
  await play.ownRow("Weaken: 6. Recovery: 7 days.");
  await play.setLatency(60);
  await Promise.all([play.damage("Alice", fighter, 36, "fire"), play.injure(fighter, "generic", 1)]);
  expect([await play.hp(fighter), await play.maxHp(fighter)]).toEqual([4, 34]);
});

for (const [first, delay] of [
  ["the hit", 0],
  ["the cap", 90],
]) {
  test(`a cap that crosses a hit is no damage, ${first} first`, async ({ play }) => {
    await play.join("Alice");
    const fighter = await play.fighter();
    await play.only({ wounds: "on" }, { thresholdFormula: "900" });
    await play.api(GM, "addWounds", fighter, (await play.status(fighter)).grit);
    await play.setLatency(60);
    const strike = ([actor, wait]) => void setTimeout(() => actions.damage(actor, 36, "fire"), wait);
    await Promise.all([play.start("Alice", strike, [fighter.actor, delay]), play.api(GM, "addWounds", fighter, 1)]);
    expect([await play.hp(fighter), await play.maxHp(fighter)]).toEqual([4, 30]);
  });
}

test.describe("one GM in two tabs", () => {
  const saves = (play, ogre) =>
    play
      .get(ogre, "flags.open-wounds.journal.records")
      .then((records) => records.flatMap(({ notes }) => notes).filter(({ text }) => text.key === "wounds.reached"));

  async function hitOgre(play, user) {
    const [fighter, ogre] = [await play.fighter(), await play.place("ogre")];
    await play.createCombat([fighter, ogre]);
    await play.damage(user, ogre, 25, "slashing");
    await play.writes({ clear: true });
    await play.nextTurn(user);
    return ogre;
  }

  for (const user of [GM, SECOND_TAB]) {
    test(`the older decides, when ${user} acts`, async ({ play }) => {
      await play.join(SECOND_TAB);
      const ogre = await hitOgre(play, user);
      const ours = (await play.writes()).filter(({ options }) => options["open-wounds"]);
      expect([...new Set(ours.map((write) => write.user))]).toEqual([GM]);
      expect([(await saves(play, ogre)).length, (await play.cards()).length]).toEqual([1, 1]);
      expect(await play.api(user, "addWounds", ogre, 1)).toBe(true);
    });
  }

  for (const how of ["closeTab", "leave"]) {
    test(`the other takes over after ${how === "leave" ? "a crash" : "it is closed"}`, async ({ play }) => {
      await play.join(SECOND_TAB);
      const fighter = await play.fighter();
      await play[how](GM);
      await play.damage(SECOND_TAB, fighter, 20, "slashing");
      for (let beat = 0; how === "leave" && beat < 2; beat++) await play.fireTimers();
      expect(await play.prompts(fighter)).toEqual(["wound-save 13"]);
    });
  }
});

test("a turn that hit six characters is judged in one write, on one card @both", async ({ play }) => {
  const [ogre, party] = [await play.place("ogre"), []];
  for (let i = 0; i < 6; i++) party.push(await play.fighter());
  await play.createCombat([ogre, ...party]);
  for (const each of party) await play.damage(GM, each, 18, "fire");
  const writes = await play.extraWrites(() => play.nextTurn(GM));
  expect(writes.map(({ documentName, entries }) => [documentName, entries.length])).toEqual([
    ["Actor", 6],
    ["ChatMessage", 1],
  ]);
  for (const each of party) expect(await play.prompts(each)).toEqual(["wound-save 13"]);
});
