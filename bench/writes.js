/** Writes beyond dnd5e's own: the same play with the module and without it. */
import { GM } from "../test/support/play.js";
import { EVERY_RULE, worldWith } from "./worlds.js";

/** `injuryDie` is the d20 of the injury roll. */
async function critical(play, { ogre }, target, injuryDie = 1) {
  const damage = await play.rollCritical(ogre, target, 5);
  await play.queueDice(GM, [injuryDie]);
  await play.applyCard(GM, damage);
  await play.clearDice(GM);
}

/** In order: each case starts where the last one ended. One without a name only sets the scene. */
const WOUNDS = [
  ["a hit that triggers nothing", 0, (play, { ogre, fighter }) => play.club(ogre, fighter, 3)],
  ["the close of that turn", 0, (play) => play.nextTurn(GM)],
  ["a turn in which nothing happens", 0, (play) => play.nextTurn(GM)],
  ["a wound", 3, (play, { fighter }) => play.bigHit(fighter)],
  ["a turn's bleeding", undefined, (play) => play.nextTurn(GM)],
  ["an automatic injury", 3, (play, cast) => critical(play, cast, cast.unarmored)],
  ["a second injury in that turn, whose card moves", undefined, (play, cast) => critical(play, cast, cast.second)],
  ["", undefined, (play) => play.nextTurn(GM)],
  ["an automatic injury that also wears armor", undefined, (play, cast) => critical(play, cast, cast.armored)],
  ["", undefined, (play) => play.nextTurn(GM)],
  ["an automatic injury that also disarms", undefined, (play, cast) => critical(play, cast, cast.armed, 2)],
];

const HIT_POINTS = [
  ["a hit that brings the first band", 1, (play, { ogre, fighter }) => play.club(ogre, fighter, 11)],
  ["a hit inside a band", 0, (play, { ogre, fighter }) => play.club(ogre, fighter, 3)],
  ["a hit that changes band", 1, (play, { ogre, fighter }) => play.club(ogre, fighter, 7)],
  ["", undefined, (play, { ogre, fighter }) => play.club(ogre, fighter, 21).then(() => play.nextTurn(GM))],
  ["a turn of dying", 2, (play) => play.nextTurn(GM)],
];

const DEATHS_DOOR = [
  ["", undefined, (play, { ogre, fighter }) => play.club(ogre, fighter, 42).then(() => play.nextTurn(GM))],
  ["a turn at Death's Door, which spends a Hit Die", undefined, (play) => play.nextTurn(GM)],
];

const SCENES = [
  { rules: { wounds: "on", bleeding: "wounds", injuries: "on", durability: "levels" }, cases: WOUNDS },
  { rules: { thresholds: "on", dying: "negative-hp" }, cases: HIT_POINTS },
  { rules: { dying: "deaths-door" }, cases: DEATHS_DOOR },
  // These leave off only the rules that would also answer the hits, and rightly write.
  {
    rules: { ...EVERY_RULE, thresholds: "off", injured: "off", "critical-effects": "off" },
    cases: WOUNDS,
    aside: ", other rules on",
  },
  {
    rules: { ...EVERY_RULE, wounds: "off", injuries: "off", injured: "off", dying: "negative-hp" },
    cases: HIT_POINTS,
    aside: ", other rules on",
  },
  { rules: EVERY_RULE, cases: WOUNDS.slice(0, 3), aside: ", every rule on" },
];

async function count(play, cases) {
  const cast = { ...(await play.duel()), unarmored: await play.fighter(), armored: await play.fighter() };
  await play.giveItem(cast.armored.actor, "chain-mail", { "system.equipped": true });
  for (const name of ["second", "armed"]) cast[name] = await play.fighter();
  await play.giveItem(cast.armed.actor, "longsword", { "system.equipped": true });
  const counts = [];
  for (const [, , action] of cases) {
    await play.writes({ clear: true });
    await action(play, cast);
    counts.push((await play.writes()).length);
  }
  return counts;
}

export async function writes(withTables, report) {
  for (const { rules, cases, aside = "" } of SCENES) {
    const [ours, theirs] = await withTables([worldWith(rules), { module: false }], (...tables) =>
      Promise.all(tables.map((play) => count(play, cases))),
    );
    cases.forEach(
      ([name, budget], i) => name && report(`Extra writes for ${String(name)}${aside}`, ours[i] - theirs[i], budget),
    );
  }
}
