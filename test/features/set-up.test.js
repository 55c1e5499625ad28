import { expect, test } from "vitest";
import { answersTo, pickFor, QUESTIONS, withPicks } from "../../src/features/set-up/questions.ts";
import { checkSides } from "../../src/lab/scenario.ts";
import { typicalFoes } from "../../src/lab/typical-foes.ts";
import { readSettings, resolveConfig, withOption, withRule } from "../../src/rules/engine/config.ts";
import { RULES } from "../../src/rules/registry.ts";
import { hero } from "../lab/cast.js";

const fresh = readSettings(RULES, undefined);
const picked = (settings, picks = {}) => QUESTIONS.map((question) => pickFor(question, settings, picks));
const optionsOf = (settings) => resolveConfig(RULES, settings).options;

test("a new world starts on answers that change nothing", () => {
  expect(picked(fresh)).toEqual(["standard", "everyone", "grim"]);
  expect(withPicks(fresh, { preset: "standard", who: "everyone", harshness: "grim" })).toEqual(fresh);
});

test("each step of harshness sets all three of its options, and is known again by them", () => {
  const gentle = withPicks(fresh, { harshness: "gentle" });
  expect(optionsOf(gentle)).toMatchObject({ injuryRollBonus: 3, overkill: false, critMinimum: 0.5 });
  const brutal = withPicks(gentle, { harshness: "brutal", who: "key", preset: "grit" });
  expect(optionsOf(brutal)).toMatchObject({ injuryRollBonus: -4, overkill: true, critMinimum: 0, appliesTo: "key" });
  expect(picked(brutal)).toEqual(["grit", "key", "brutal"]);
});

test("the GM's own mix and numbers are offered first, and survive the set-up", () => {
  const own = withOption(RULES, withRule(RULES, fresh, "facing", "on"), "injuryRollBonus", -1);
  expect(picked(own)).toEqual(["keep", "everyone", "keep"]);
  expect(answersTo(QUESTIONS[0], own)[0].id).toBe("keep");
  expect(withPicks(own, { preset: "keep", harshness: "keep" })).toEqual(own);
  const noSpare = withOption(RULES, fresh, "spareLevel", false);
  expect(optionsOf(withPicks(noSpare, { preset: "standard" })).spareLevel).toBe(false);
});

test("an answer to a question that no longer matters is not saved", () => {
  expect(optionsOf(withPicks(fresh, { harshness: "brutal", preset: "wounds-only" })).injuryRollBonus).toBe(0);
});

test.each([
  [[1], [0.25]],
  [
    [1, 1, 1, 1],
    [0.5, 0.5],
  ],
  [
    [4, 5, 6, 5, 5],
    [4, 4, 2],
  ],
  [[20, 20], [19]],
])("characters of levels %j meet foes of challenge %j", (levels, challenges) => {
  const party = levels.map((level) => hero({ level }));
  const monsters = typicalFoes(party);
  expect(monsters.map(({ creature }) => creature.level)).toEqual(challenges);
  checkSides({ party, monsters });
});
