import { expect, test } from "vitest";
import { money } from "../../src/rules/engine/units.ts";
import { progressOf } from "../../src/rules/gear/crafting/words.ts";
import { Game, say } from "./support.js";

test.each([
  [0, "0 gp"],
  [5, "5 cp"],
  [50, "5 sp"],
  [375, "3 gp 7 sp 5 cp"],
  [1002, "10 gp 2 cp"],
  [1500, "15 gp"],
  [99_990, "999 gp 9 sp"],
])("%i copper is %s", (copper, words) => {
  expect(say(money(copper))).toBe(words);
});

test("a count that has passed its limit is not given as a share of it", () => {
  const game = new Game({ starvation: "on" }, { scores: { con: 6 } });
  expect(game.sleep().answer("hungry").card).toMatch("1 day without food, of 1 that it can bear");
  expect(game.sleep().answer("hungry").card).toMatch("2 days without food, which is more than the 1");
  expect(say(progressOf({ successes: 5, needed: 3 }))).toBe("5 successes, where 3 would do");
});

test.each(["wounds", "levels"])("seven wounds added at once are one block, with Bleeding by %s", (bleeding) => {
  const game = new Game({ wounds: "on", bleeding }).act("addWounds", { count: 7 });
  expect(game.journal.records.at(-1).notes.map(({ text }) => say(text))).toEqual([
    "7 Open Wounds (7 of 8 Grit)",
    "Bleeding",
  ]);
  const singly = new Game({ wounds: "on", bleeding });
  for (let i = 0; i < 7; i++) singly.act("addWounds");
  expect(game.status.bleeding).toEqual(singly.status.bleeding);
});
