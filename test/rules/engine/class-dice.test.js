/** Which class's Hit Dice a multiclass character spends, rolls and gets back. */

import { expect, test } from "vitest";
import { Game } from "../support.js";

/** A fighter 2 / wizard 2 with this many of its d10s and d6s left. */
function multiclass(rules, d10s, d6s) {
  const classDice = [
    { id: "fighter", faces: 10, value: d10s, max: 2 },
    { id: "wizard", faces: 6, value: d6s, max: 2 },
  ];
  return new Game(rules, { classDice, vitals: { hp: 10, hitDice: d10s + d6s } });
}
const left = ({ me }) => me.classDice.map(({ value }) => value);

test("healing spends the largest die that is left, and rolls that die", () => {
  const heal = (d10s, d6s) => {
    const game = multiclass({ "field-healing": "on" }, d10s, d6s).roll(15, 4).act("gritYourTeeth");
    return [left(game), game.rolls.at(-1).formula];
  };
  expect(heal(2, 2)).toEqual([[1, 2], "1d10"]);
  expect(heal(0, 2)).toEqual([[0, 1], "1d6"]);
});

test("a die that is only a cost is the smallest, and Undo gives that one back", () => {
  const game = multiclass({ wounds: "on" }, 1, 2).act("addWounds").rest("short").act("closeWound");
  expect(left(game)).toEqual([1, 1]);
  expect(left(game.undo())).toEqual([1, 2]);
});

test("a night returns the largest dice first, and Undo takes those back", () => {
  const game = multiclass({ rests: "wilds" }, 0, 1).passDays(1);
  expect(left(game)).toEqual([2, 1]);
  expect(left(game.undo())).toEqual([0, 1]);
});
