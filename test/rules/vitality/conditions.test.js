import { describe, expect, test } from "vitest";
import { AILMENTS } from "../../../src/rules/core/ailments.ts";
import { expectRefused, Game } from "../support.js";

const start = (me = {}) => new Game({ conditions: "on" }, me);
const given = (condition, me) => start(me).act("addCondition", { condition });
const names = (game) => Object.keys(game.penalties);

test.each([
  [
    "owConfused",
    "Confused; half speed; no concentration; disadvantage on attacks, checks, saves; attacks, saves against it have advantage",
  ],
  ["owFear", "Fear; disadvantage on attacks, checks, saves"],
  ["owDespondent", "Despondent; no advantage on Cha checks; no proficiency bonus on attacks, checks"],
  ["owDoomed", "Doomed; disadvantage on death saves; healing dice show their minimum"],
  [
    "owDulled",
    "Dulled; disadvantage on Int checks, Wis checks, Cha checks; Int saves, Wis saves, Cha saves against it have advantage",
  ],
  ["owGrave", "Gravely Wounded; Bloodied; −5 to Str checks, Dex checks, Con checks, Str saves, Dex saves, Con saves"],
  ["owShocked", "Shocked; Paralyzed"],
  ["owPinned", "Pinned; Restrained; Prone; no attacks, somatic spells"],
])("%s", (id, words) => {
  expect(Object.values(given(id).penalties)[0]).toMatch(words);
  expect([names(given(id).undo()), names(given(id).act("removeCondition", {}, id))]).toEqual([[], []]);
});

test("effect ids made from the first 11 characters differ", () => {
  expect(new Set(Object.keys(AILMENTS).map((id) => id.slice(0, 11))).size).toBe(11);
});

test("another effect's status gives the penalties, and our own projection of one does not", () => {
  expect(start({ statuses: ["owFear"] }).penalties).toEqual({ Fear: "disadvantage on attacks, checks, saves" });
  expect(start({ statuses: ["owFear"], projected: ["owFear"] }).penalties).toEqual({});
});

test("Fear asks for flight or attack", () => expect(given("owFear").answer("lashOut").card).toMatch("blindly"));

test("Already Dead is told to the GM alone, and ends when the GM says", () => {
  const game = start().act("markDead");
  expect([game.penalties, game.journal.records.flatMap(({ notes }) => notes.map(({ gmOnly }) => gmOnly))]).toEqual([
    {},
    [true],
  ]);
  expect(game.act("endStory", {}, "owAlreadyDead").isDead).toBe(true);
});

test("Doomed takes the least of healing dice", () => {
  expect(given("owDoomed", { vitals: { hp: 10 } }).heal(14, 1, "cure-wounds", { least: 5 }).hp).toBe(15);
});

test("Gravely Wounded rests to half, with half the Hit Dice, while magic heals in full", () => {
  const grave = (hp) => given("owGrave", { vitals: { hp, hitDice: 0 } });
  expect([grave(5).sleep().me.vitals, grave(30).sleep().hp, grave(5).heal(30, 1).hp]).toMatchObject([
    { hp: 20, hitDice: 2 },
    30,
    35,
  ]);
});

describe("Shocked", () => {
  const struck = (me) => start(me).fight().hit(5, { type: "lightning", dc: 15 });

  test("is offered for lightning on the ground, unless immune", () => {
    const games = [
      struck(),
      struck().hit(1, { type: "lightning" }),
      struck({ airborne: true }),
      struck({ immunities: ["lightning"] }),
      start().hit(5),
      struck().endCombat(),
    ];
    expect(games.map(({ prompts }) => prompts.length)).toEqual([1, 1, 0, 0, 0, 0]);
  });

  test("a failed save paralyzes to the end of its next turn, and resistance gives advantage", () => {
    expect(struck({ resistances: ["lightning"] }).answer("askSave").journal.prompts[0].roll).toMatchObject({
      dc: 15,
      advantage: true,
    });
    expect([names(struck().answer("letPass")), names(struck().answer("askSave").answer(15))]).toEqual([[], []]);
    const game = struck().answer("askSave").answer(14);
    expect([names(game.next()), names(game.next())]).toEqual([["Shocked"], []]);
  });
});

describe("Burned", () => {
  const failed = (spellLevel, type = "fire", game = start()) =>
    game.play({ type: "saveFailed", dc: 16, spellLevel, damageTypes: [type] });
  const alight = () => failed(3).answer("askSave").answer(1);

  test("is offered on a failed save against a fire spell of level 3 or more", () => {
    const games = [failed(3), failed(2), failed(5, "cold"), failed(3, "fire", start({ immunities: ["fire"] }))];
    expect(games.map(({ prompts }) => prompts.length)).toEqual([1, 0, 0, 0]);
  });

  test("burns for 1d10 as each turn starts, then saves at the source's DC", () => {
    const game = alight().fight().roll(7).next();
    expect([game.hp, game.prompts]).toEqual([33, ["burn-save 16"]]);
    expect(names(game.answer(15))).toEqual(["Burned"]);
    expect(names(game.next().roll(1).next().answer(16))).toEqual([]);
    expect(given("owBurned").fight().roll(7).next().prompts).toEqual(["burn-save 12"]);
  });

  test("blocks healing and temporary hit points", () => {
    const game = alight().hit(9).heal(5, 1);
    expect([game.hp, !!game.subject.fact("noTempHp")]).toEqual([31, true]);
  });

  test("ends after a minute or when doused, and cannot return for an hour", () => {
    const fought = alight().fight();
    for (let round = 0; round < 10; round++) fought.roll(1).next().next();
    expect([fought.hp, names(fought), names(alight().wait(59)), names(alight().wait(60))]).toEqual([
      30,
      [],
      ["Burned"],
      [],
    ]);
    const game = alight().act("douse", {}, "owBurned").wait(3599);
    expectRefused(game, () => game.act("addCondition", { condition: "owBurned" }), "immune");
    expect(failed(3, "fire", game.wait(1)).prompts).toHaveLength(1);
  });
});

describe("Terror", () => {
  const again = (game) => game.act("faceTerror", {}, "owTerror");

  test("three failed saves kill, at no cost in hit points or death saves", () => {
    const game = again(again(again(given("owTerror").answer(9)).answer(10)).answer(9));
    expect([game.answer(9).prompts, game.hp, game.me.vitals.deathFailures]).toEqual([["death"], 40, 0]);
  });

  test("immunity to fear gives advantage, and a long rest clears the failures", () => {
    expect(given("owTerror", { immunities: ["frightened"] }).journal.prompts[0].roll.advantage).toBe(true);
    expect(names(given("owTerror").answer(9).sleep())).toEqual([]);
  });
});

test("Burned from an item's effect burns and asks its save, and is over for good once that is passed", () => {
  const game = new Game({ conditions: "on" }, { statuses: ["owBurned"] }).fight().roll(6).next();
  expect([game.hp, game.prompts]).toEqual([34, ["burn-save 12"]]);
  game.answer(12).next().next();
  expect([game.heal(3).hp, game.prompts]).toEqual([37, []]);
});

test("a condition from an item's effect ends with that effect", () => {
  const game = new Game({ conditions: "on" }, { statuses: ["owFear"] });
  expect(game.prompts).toEqual(["fear"]);
  game.me.statuses = [];
  expect([game.play().prompts, game.penalties]).toEqual([[], {}]);
});

test("undoing a condition that the GM gave leaves an older offer of it open", () => {
  const game = new Game({ conditions: "on" }).fight().hit(5, { type: "lightning" });
  expect(game.act("addCondition", { condition: "owShocked" }).undo().prompts).toEqual(["condition-offer"]);
});
