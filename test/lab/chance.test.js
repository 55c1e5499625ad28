import { expect, test } from "vitest";
import { chanceOf, chanceOfSeries } from "../../src/lab/chance.ts";

const against = (dc) => (rolled) => rolled.total >= dc;

test.each([
  ["1d20 + 4 + 3", 15, 0.65],
  ["1d20 + 2 + -2", 21, 0],
  ["1d20adv + 5", 16, 0.75],
  ["2d20kh + 5", 16, 0.75],
  ["1d20dis + 5", 16, 0.25],
  ["1d20adv2", 11, 0.875],
  ["3d20dh1dl1", 16, 0.15625],
  ["1d20min10 + 5", 15, 1],
  ["1d20r1=1", 11, 0.525],
  ["1d20 + 5 + 1d4[guidance]", 13, 0.775],
  ["1d20 - 1d4", 20, 0],
])("%s meets DC %i with a chance of %f", (formula, dc, chance) => {
  expect(chanceOf(formula, against(dc))).toBeCloseTo(chance, 9);
});

test.each(["", "2d6", "1d20x20", "1d20 + @unknown", "1d20 + 9d12"])("no chance is claimed for %j", (formula) => {
  expect(chanceOf(formula, against(10))).toBeUndefined();
});

test("a series succeeds if its successes come before its misses", () => {
  expect([chanceOfSeries(0.5, 3, 3), chanceOfSeries(0.5, 1, 2), chanceOfSeries(0.5, 2, 1)]).toEqual([0.5, 0.75, 0.25]);
});
