import { describe, expect, test } from "vitest";
import { Subject } from "../../../src/rules/engine/subject.ts";
import { Game } from "../support.js";

const at = (hp, me = {}, settings = {}) =>
  new Game({ thresholds: "on", ...settings }, { ...me, vitals: { hp, ...me.vitals } });
const band = (game) => Object.keys(game.penalties)[0];
const armor = (game) => game.modifiers.find(({ kind }) => kind === "ac")?.value;

describe("bands", () => {
  test.each([
    [54, undefined],
    [53, "Grazed"],
    [36, "Grazed"],
    [35, "Wounded"],
    [18, "Wounded"],
    [17, "Critical"],
    [0, "Critical"],
  ])("%i of 71 is %s", (hp, name) => expect(band(at(hp, { maxHp: 71 }))).toBe(name));

  test("only the worst applies, to every d20 test, AC and a caster's level", () => {
    expect(at(10, { spells: ["fire-bolt"] }).penalties).toEqual({
      Critical: "−3 to attacks, checks, saves; AC −3; caster level −3",
    });
  });

  test.each([
    ["on", [], [-1, -2, -3]],
    ["gritty", [], [-2, -4, -6]],
    ["on", ["endurance"], [undefined, -1, -2]],
    ["gritty", ["endurance"], [undefined, -2, -4]],
  ])("%s with feats %j", (thresholds, feats, penalties) => {
    expect([30, 20, 10].map((hp) => armor(at(hp, { feats }, { thresholds })))).toEqual(penalties);
  });

  test("the maximum is the present one, and temporary hit points do not count", () => {
    expect(band(at(45, { maxHp: 80, baseMaxHp: 60 }))).toBe("Grazed");
    expect(band(at(20, { vitals: { tempHp: 30 } }))).toBe("Wounded");
    expect([band(at(1, { maxHp: 1 })), band(at(0, { maxHp: 0 }))]).toEqual([undefined, undefined]);
    const weakened = at(28, {}, { injuries: "on" }).injure("Weaken 7");
    expect(Object.keys(weakened.penalties)).not.toContain("Grazed");
  });

  test("the dead, and those opted out, have none", () => {
    expect(band(at(0, { statuses: ["dead"] }))).toBeUndefined();
    expect(band(at(5, { npc: true }, { appliesTo: "characters" }))).toBeUndefined();
  });

  test("simple monsters have the Wounded band alone, unless they are key", () => {
    const bands = (me) => [30, 20, 10].map((hp) => band(at(hp, me, { simpleMonsters: true })));
    expect(bands({ npc: true })).toEqual([undefined, "Wounded", "Wounded"]);
    expect(bands({ npc: true, important: true })).toEqual(["Grazed", "Wounded", "Critical"]);
  });

  test("a change of band stores nothing", () => {
    expect(at(40).hit(25).result.mustStore).toBe(false);
  });
});

describe("feats", () => {
  test("Twist the Knife counts only against a target in a band", () => {
    const game = new Game({ thresholds: "on" }, { feats: ["twist-the-knife"] });
    const against = () =>
      game.subject.modifierGroupsAgainst(new Subject(game.healer, game.world)).flatMap((each) => each.modifiers);
    expect(against()).toEqual([]);
    game.healer.vitals.hp = 30;
    expect(against()).toEqual(["attack", "damage"].map((on) => ({ kind: "bonus", on, value: 1 })));
  });

  test.each([
    [30, 5, 40, 6],
    [30, 12, 40, 8],
    [30, 12, 30, 7],
    [31, 12, 40, 5],
  ])(
    "Critical Cure on a patient at %i, from a level %i caster at %i, makes 5 into %i",
    (hp, casterLevel, own, healed) => {
      const game = new Game(
        { thresholds: "on" },
        { vitals: { hp } },
        { feats: ["critical-cure"], casterLevel, vitals: { hp: own } },
      );
      expect(game.heal(5, 1, "cure-wounds", { healer: "healer" }).hp).toBe(hp + healed);
    },
  );

  test("Critical Cure is for spells alone", () => {
    const game = new Game({ thresholds: "on" }, { vitals: { hp: 10 } }, { feats: ["critical-cure"], casterLevel: 6 });
    expect(game.heal(5, 0, "", { healer: "healer", magical: true }).hp).toBe(15);
  });
});

describe("nonlethal damage", () => {
  const beaten = (amount, me) => at(40, me).play({ type: "nonlethal", amount });

  test.each([
    [39, 14, undefined],
    [40, 14, "Staggered"],
    [42, 14, "Staggered"],
    [43, 14, "Knocked Out"],
    [40, 6, "Staggered"],
    [41, 6, "Knocked Out"],
  ])("%i against 40 hit points and Con %i: %s", (amount, con, name) =>
    expect(band(beaten(amount, { scores: { con } }))).toBe(name),
  );

  test("it takes no hit points, and lethal damage brings it nearer", () => {
    const game = beaten(35);
    expect(game.hp).toBe(40);
    expect(Object.keys(game.hit(5).penalties)).toEqual(["Staggered"]);
  });

  test("healing removes as much, a long rest all, and Undo takes it back", () => {
    const total = (game) => game.me.state.thresholds.nonlethal;
    expect(
      [beaten(20).heal(8), beaten(20).sleep(), beaten(20).undo(), beaten(20).act("removeNonlethal", { amount: 3 })].map(
        total,
      ),
    ).toEqual([12, 0, 0, 17]);
  });

  test("a Staggered creature that moves and acts is told so", () => {
    expect(beaten(40).fight().next().does("move").does("action").card).toMatch("has used its move, and has no action");
  });
});
