import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileFormula } from "../../../src/rules/core/formula.ts";
import { bandOf } from "../../../src/rules/core/numbers.ts";
import { creature, Game, refusalOf } from "../support.js";

const statusOf = (me, settings) => new Game({ preset: "standard", ...settings }, me).status;

describe("derived numbers", () => {
  test.each([
    [10, 14, 2, 17],
    [10, 14, 3, 21],
    [6, 13, 6, 29],
    [12, 25, 6, 53],
    [12, 25, 9, 53],
    [8, 10, 0, 13],
  ])("d%i, Con %i, proficiency %i: Wound Threshold %i", (hitDie, con, proficiency, expected) => {
    const status = statusOf({ hitDie, scores: { con }, proficiency });
    expect(status).toMatchObject({ woundThreshold: expected, injuryThreshold: 3 * expected });
  });

  test.each([
    [{ str: 16, dex: 12, con: 14 }, 8, 5],
    [{ str: 8, dex: 18, con: 12 }, 6, 7],
    [{ str: 6, dex: 6, con: 6 }, 5, 3],
  ])("%o: Grit %i, Injury Modifier %i", (scores, grit, injuryModifier) => {
    expect(statusOf({ scores })).toMatchObject({ grit, injuryModifier });
  });

  test("the GM sets a bonus or an override by hand", () => {
    const game = new Game({ preset: "standard" });
    game.act("configure", { woundThreshold: "+3", grit: "2", injuryModifier: "−1" });
    expect(game.status).toMatchObject({ woundThreshold: 20, injuryThreshold: 60, grit: 2, injuryModifier: 4 });
    expect(game.act("configure", { grit: "lots" }).refusal).toMatch(/neither a bonus/);
  });

  test("an effect sets a bonus or an override", () => {
    const status = statusOf({ bonus: { grit: 2, injuryThreshold: 1 }, override: { injuryThreshold: 30 } });
    expect(status).toMatchObject({ grit: 10, injuryThreshold: 31 });
  });

  test.each([
    [45, 60, "grazed"],
    [46, 60, "healthy"],
    [30, 60, "wounded"],
    [15, 60, "critical"],
    [1, 1, "healthy"],
    [0, 0, "healthy"],
  ])("%i of %i hit points is %s", (hp, max, band) => expect(bandOf(hp, max)).toBe(band));
});

describe("the threshold formula", () => {
  test.each([
    ["15", 15],
    ["25%", 10],
    ["33 %", 14],
    ["25% of @maxHp", 10],
    ["@con * 50%", 7],
    ["max(5, 50%)", 20],
    ["5 + 25%", 15],
    ["@attributes.hp.max ÷ 2", 20],
    ["@HitDie + ceil(@con / 2) + @steps × ceil(@con / 4)", 17],
    ["2 x (level + prof) − conMod", 10],
    ["10 - 2 - 3", 5],
    ["-5", 1],
    ["1 / 0", 17],
    ["", 17],
  ])("%j gives the fighter %i", (thresholdFormula, expected) => {
    expect(statusOf({}, { thresholdFormula }).woundThreshold).toBe(expected);
  });

  test.each([
    ["@hp / 2", /at "@hp"/],
    ["2d6", /at "d"/],
    ["10 +", /ends too soon/],
    ["max(1, 2", /ends too soon/],
    ["floor(1, 2)", /at ","/],
    ["constructor", /at "constructor"/],
  ])("%j is refused", (thresholdFormula, words) => {
    expect(refusalOf(() => new Game({ thresholdFormula }))).toMatch(words);
  });

  test("any text is a number or a refusal", () => {
    const token = fc.constantFrom(..."1 .5 0 % + - * / ( ) , max ceil @con of x @ é".split(" "), " ");
    const check = (tokens) => {
      let value;
      const refusal = refusalOf(() => (value = compileFormula(tokens.join(""))(creature())));
      expect(typeof (refusal ?? value)).toMatch(/string|number/);
    };
    fc.assert(fc.property(fc.array(token), check), { seed: 1, numRuns: 1000 });
  });
});
