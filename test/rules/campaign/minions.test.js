import { expect, test } from "vitest";
import { tollFor } from "../../../src/rules/core/toll.ts";
import { Game } from "../support.js";

const marked = (minion, settings = {}, me = {}) =>
  new Game({ minions: "on", ...settings }, { npc: true, maxHp: 11, ...me }).act("configure", { minion });

const toll = (game, attack = "new") => tollFor(game.subject, attack)?.hp;

test("damage takes all of a minion, half of a tough one rounded up, and the usual from anyone else", () => {
  expect([marked("minion"), marked("tough"), marked("no")].map((game) => toll(game))).toEqual([11, 6, undefined]);
  expect(toll(marked("minion", {}, { npc: false }))).toBeUndefined();
  expect(toll(marked("minion").set({ minions: "off" }))).toBeUndefined();
});

test("one source costs a tough minion once", () => {
  const game = marked("tough").hit(6, { attack: "arrow" });
  expect([toll(game, "arrow"), toll(game, "sword"), toll(game.heal(6), "arrow")]).toEqual([0, 5, 6]);
});

test("damage that another rule deals counts too, and Undo gives it back", () => {
  const burning = (minion) =>
    marked(minion, { conditions: "on" }).act("addCondition", { condition: "owBurned" }).roll(1, 1).act("burnRound");
  expect([burning("minion").hp, burning("tough").hp, burning("minion").undo().hp]).toEqual([0, 5, 11]);
});
