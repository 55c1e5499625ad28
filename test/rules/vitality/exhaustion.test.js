import { describe, expect, test } from "vitest";
import { Game } from "../support.js";

const at = (track, exhaustion, me = {}, more = {}) =>
  new Game({ exhaustion: track, ...more }, { ...me, vitals: { exhaustion, ...me.vitals } });
const level = (game) => game.status.exhaustion;
const words = (game) => Object.values(game.penalties).join();

describe("ten steps", () => {
  test.each([
    [0, ""],
    [1, "−1 to attacks, checks, saves"],
    [2, "−2 to attacks, checks, saves; AC −1"],
    [7, "−7 to attacks, checks, saves; AC −3"],
  ])("level %i", (n, text) => expect(words(at("ten-step", n))).toBe(text));

  test("death comes above 10", () => {
    expect(at("ten-step", 9).act("addExhaustion").prompts).toEqual([]);
    const game = at("ten-step", 10).act("addExhaustion");
    expect([level(game), game.prompts, at("ten-step", 10, { npc: true }).act("addExhaustion").isDead]).toEqual([
      10,
      ["death"],
      true,
    ]);
  });

  test("a long rest removes 1, and a prolonged one 1 + Con modifier, at least 1", () => {
    const wilds = (con) => at("ten-step", 8, { scores: { con } }, { rests: "wilds" });
    expect(
      [wilds(14).sleep(), wilds(14).sleep({ prolonged: true }), wilds(6).sleep({ prolonged: true })].map(level),
    ).toEqual([7, 5, 7]);
  });

  test("three safe long rests in a row are a prolonged one, except in the wilds", () => {
    const nights = (game, second = {}) => level(game.sleep().sleep(second).sleep());
    expect([
      nights(at("ten-step", 8)),
      nights(at("ten-step", 8), { unsafe: true }),
      nights(at("ten-step", 8, {}, { rests: "wilds" })),
    ]).toEqual([3, 5, 5]);
  });

  test("the immune gain none and feel none", () => {
    const game = at("ten-step", 2, { immunities: ["exhaustion"] }).act("addExhaustion");
    expect([level(game), words(game)]).toEqual([2, ""]);
  });
});

describe("Light and Heavy", () => {
  test.each([
    [1, "disadvantage on Str checks, Dex checks"],
    [2, "disadvantage on checks; half speed"],
    [3, "disadvantage on checks, attacks, saves; half speed"],
    [4, "disadvantage on checks, attacks, saves; half speed; action or bonus action in a turn, not both; no reactions"],
    [
      5,
      "disadvantage on checks, attacks, saves; half speed; action or bonus action in a turn, not both; no reactions, concentration; speed 5 ft at most",
    ],
  ])("level %i", (n, text) => expect(words(at("light-heavy", n))).toBe(text));

  test("Light stops at 3, then costs Hit Dice, then levels; Heavy does not stop", () => {
    const after = (source) => {
      const { vitals } = at("light-heavy", 2, { vitals: { hitDice: 1 } }).act("addExhaustion", {
        levels: 3,
        source,
      }).me;
      return [vitals.exhaustion, vitals.hitDice];
    };
    expect([after("light"), after("heavy")]).toEqual([
      [4, 0],
      [5, 1],
    ]);
  });

  test.each([
    [1, 4, []],
    [2, 4, ["ignore-exhaustion 15"]],
    [3, 4, []],
    [3, 0, ["ignore-exhaustion 18"]],
    [4, 0, ["ignore-exhaustion 20"]],
    [5, 0, ["ignore-exhaustion 25"]],
  ])("pushing on at level %i with %i Hit Dice asks %j", (n, hitDice, prompts) =>
    expect(at("light-heavy", n, { vitals: { hitDice } }).act("exert").prompts).toEqual(prompts),
  );

  test("its numbers are the GM's to change", () => {
    expect(at("light-heavy", 3, {}, { lightLevels: 4, ignoreDc4: 11 }).act("exert").prompts).toEqual([
      "ignore-exhaustion 11",
    ]);
  });

  test("a failed save stops the effort, and Endurance helps", () => {
    const asked = () =>
      at("light-heavy", 2, { feats: ["endurance"] }, { thresholds: "on" }).act("exert", { save: "wis" });
    expect(asked().journal.prompts[0].roll).toEqual({ type: "save", ability: "wis", dc: 15, bonus: 4 });
    expect([level(asked().answer(14)), level(asked().answer(15))]).toEqual([2, 3]);
  });

  test("level 6 is 0 hit points and a fall, and each further level two failed death saves", () => {
    const game = at("light-heavy", 5, {}, { injured: "on" }).act("addExhaustion");
    expect([game.hp, "Injured" in game.penalties]).toEqual([0, true]);
    expect([level(game.act("addExhaustion")), game.me.vitals.deathFailures]).toEqual([6, 2]);
    expect(game.act("addExhaustion").prompts).toEqual(["death"]);
    expect(at("light-heavy", 5).act("addExhaustion").undo().hp).toBe(40);
    expect(
      at("light-heavy", 5, {}, { dying: "negative-hp" }).act("addExhaustion", { levels: 2 }).status.hitPoints,
    ).toBe(-2);
  });

  test("a level set on the sheet brings it down once", () => {
    const game = at("light-heavy", 6);
    expect([game.hp, game.heal(5).play().hp]).toEqual([0, 5]);
  });
});

test.each(["system", "light-heavy"])(
  "a change from ten steps to %s harms nobody, and the levels return",
  (exhaustion) => {
    const game = at("ten-step", 8).set({ exhaustion });
    expect([level(game), game.hp, level(game.set({ exhaustion: "ten-step" }))]).toEqual([5, 40, 8]);
    expect(level(game.set({ exhaustion }).sleep().set({ exhaustion: "ten-step" }))).toBe(4);
  },
);
