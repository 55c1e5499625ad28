import { expect, test } from "vitest";
import { withFaces } from "../../src/foundry/host/rolls-on-cards.ts";

const thrown = (formula, ...dice) =>
  withFaces({ formula, dice: dice.map((faces) => ({ results: faces.map((result) => ({ result })) })) });

test("a formula shows the faces of each of its dice, and no zero", () => {
  expect(thrown("1d20 + 0 + 3", [4])).toBe("1d20 [4] + 3");
  expect(thrown("2d20kh + 2 + 1d4 - 1", [4, 17], [3])).toBe("2d20kh [4, 17] + 2 + 1d4 [3] - 1");
  expect(thrown("1d20r1=1min10 + 0.5", [1, 12])).toBe("1d20r1=1min10 [1, 12] + 0.5");
});
