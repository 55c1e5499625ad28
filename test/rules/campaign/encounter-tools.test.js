import { expect, test } from "vitest";
import { assess, countedRating, deadlyBudget, healthOf } from "../../../src/rules/campaign/encounter-tools/budget.ts";
import { hitPointsAfter, tuned, tuningSlice, untuned } from "../../../src/rules/campaign/encounter-tools/build.ts";
import { encounterTools } from "../../../src/rules/campaign/encounter-tools/encounter-tools.ts";
import { Game, refusalOf, say } from "../support.js";

function monster(level, { marks = {}, settings, ...rest } = {}) {
  const game = new Game({ "encounter-tools": "on", minions: "on", ...settings }, { npc: true, level }).act(
    "configure",
    marks,
  );
  const plain = { name: "Foe", defeated: false, casterLevel: 0, legendaryActions: 0, lairActions: 0 };
  return { view: game.subject.view(encounterTools), ...plain, ...rest };
}

const against = (level, ...monsters) => ({ levels: Array(4).fill(level), allies: 0, monsters });

const OGRE = { max: 59, formula: "7d10 + 21", cr: 2 };

function tune(build, conModifier, ...changes) {
  const start = { ...tuningSlice.initial(), written: build };
  return changes.reduce((now, change) => tuned({ name: "Ogre", build: now.written, conModifier }, now, change), start);
}

test.each([
  [[1, 1, 1, 1], 1],
  [[4, 4, 4, 4], 4],
  [[4, 4, 5, 5], 4],
  [[5, 5, 5, 5, 5], 12],
  [[10, 10, 10, 10], 20],
  [[11, 11, 11, 12], 33],
  [[16, 16, 16, 16], 48],
  [[17, 17, 17, 17], 68],
  [[20, 20, 20, 20], 80],
  [[9, 9, 9], undefined],
])("the deadly budget of levels %j is %s", (levels, budget) => {
  expect(deadlyBudget(levels)).toBe(budget);
});

test("a fight is deadly once it reaches the budget, and the defeated do not count", () => {
  expect(assess(against(5, monster(9), monster(1)))).toMatchObject({ total: 10, deadly: true, warnings: [] });
  expect(assess(against(5, monster(9), monster(1, { defeated: true })))).toMatchObject({ total: 9, deadly: false });
});

test("it warns of more than 5 CR above the party, and of more actions than the party's", () => {
  const warnings = (encounter) => assess(encounter).warnings.map(say);
  const dragon = monster(10, { legendaryActions: 3 });
  expect(warnings(against(5, dragon))).toEqual([]);
  expect(warnings(against(4, dragon, monster(1)))).toEqual([
    "Foe counts as CR 10, more than 5 above the party's level.",
    "The monsters have 5 actions in a round, and the party has 4.",
  ]);
  expect(warnings({ ...against(5, dragon, monster(1)), allies: 1 })).toEqual([]);
});

test("a caster counts as the mean of its CR and level, or with the upper hand as its level", () => {
  const mage = (marks) => countedRating(monster(6, { casterLevel: 9, marks }));
  expect([mage({}), mage({ upperHand: true })]).toEqual([7.5, 9]);
});

test("a minion counts three steps lower, down to 1/8, while that rule is on", () => {
  const counted = (level, minion = "minion", settings = {}) =>
    countedRating(monster(level, { marks: { minion }, settings }));
  expect([7, 4, 3, 2, 1, 0.5, 0.125, 0].map((level) => counted(level))).toEqual([
    4, 1, 0.5, 0.25, 0.125, 0.125, 0.125, 0,
  ]);
  expect([counted(7, "tough"), counted(7, "minion", { minions: "off" })]).toEqual([4, 7]);
});

test("Health is 75%, and 100% for a boss, a solo, and one 2 CR below the party", () => {
  const share = (foe) => healthOf(foe, against(5, foe, monster(5)));
  const legend = (marks) => monster(5, { legendaryActions: 3, marks });
  expect([monster(4), legend({ encounterBoss: "no" })].map(share)).toEqual([0.75, 0.75]);
  expect([monster(3), legend({}), monster(5, { marks: { encounterBoss: "yes" } })].map(share)).toEqual([1, 1, 1]);
  expect(healthOf(monster(5), against(5, monster(5)))).toBe(1);
});

test.each([
  ["7d10 + 21", 69, 91],
  ["2d6", 9, 12],
  [" (2D6 − 2)", 8, 10],
  ["d4-1", 3, 3],
  ["2d8+1d6+3", 19, 25],
])("Health of %s is %i, or %i", (formula, usual, full) => {
  const max = (share) => tune({ ...OGRE, formula }, 3, { share }).written.max;
  expect([max(0.75), max(1)]).toEqual([usual, full]);
});

test("each CR is 3 Hit Dice, and 3 times a positive Con modifier", () => {
  expect(tune(OGRE, 3, { by: 1 }).written).toEqual({ max: 84, formula: "10d10 + 30", cr: 3 });
  expect(tune(OGRE, 3, { by: 1 }, { by: 1 }).written).toEqual({ max: 110, formula: "13d10 + 39", cr: 4 });
  expect(tune({ max: 5, formula: "2d6 - 2", cr: 0.125 }, -1, { by: 1 }).written).toEqual({
    max: 15,
    formula: "5d6 - 2",
    cr: 1,
  });
  expect(tune(OGRE, 3, { share: 0.75 }, { by: 1 })).toEqual(tune(OGRE, 3, { by: 1 }, { share: 0.75 }, { share: 0.75 }));
  expect(tune(OGRE, 3, { by: 1 }, { by: -1 }).written).toEqual(OGRE);
});

test("taking back restores all but a later edit, and damage stays taken", () => {
  const tuning = tune(OGRE, 3, { share: 1 }, { by: 2 });
  expect(untuned(tuning.written, tuning)).toEqual(OGRE);
  expect(untuned({ ...tuning.written, max: 200 }, tuning)).toEqual({ ...OGRE, max: 200 });
  expect([55, 0].map((hp) => hitPointsAfter(hp, OGRE, { max: 91 }))).toEqual([87, 0]);
  expect(hitPointsAfter(5, { max: 91 }, OGRE)).toBe(1);
});

test("a formula that cannot be read, and a CR past 30, are turned down", () => {
  expect(refusalOf(() => tune({ ...OGRE, formula: "2d6 * @x" }, 0, { share: 1 }))).toMatch(/needs a hit point formula/);
  expect(refusalOf(() => tune({ ...OGRE, cr: 30 }, 0, { by: 1 }))).toMatch(/no challenge rating is above 30/);
});
