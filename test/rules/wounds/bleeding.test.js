import { describe, expect, test } from "vitest";
import { DAY, expectRefused, Game } from "../support.js";

const bleeder = (bleeding, count, me, settings) => {
  const game = new Game({ wounds: "on", injuries: "on", injuryOnFall: false, bleeding, ...settings }, me);
  return count ? game.act("addWounds", { count }) : game;
};
const round = (game) => game.next().next();
const lastFormula = (game) => game.rolls.at(-1).formula;

describe("by wounds", () => {
  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [5, 3],
  ])("%i wounds cost %i at the end of its own turn, past temporary hit points", (count, loss) => {
    const game = bleeder("wounds", count, { vitals: { tempHp: 5 } }).fight();
    expect(game.next().hp).toBe(40);
    expect(game.next().me.vitals).toMatchObject({ hp: 40 - loss, tempHp: 5 });
  });

  test("injury dice add up into one roll, which causes no wound", () => {
    const game = bleeder("wounds", 1).injure("Bleeding: 1d4").injure("Bleeding: 4d4").fight().roll(20);
    expect([round(game).hp, lastFormula(game), round(game.roll(6)).prompts]).toEqual([20, "5d4 + 1", []]);
    expect(game.subject.modifierGroups()).toHaveLength(1);
  });

  test("stepping back and forward bleeds once", () => {
    const game = round(bleeder("wounds", 4, { vitals: { hp: 30 } }).fight());
    expect(game.next(-1).next().play().next(-1).next().hp).toBe(28);
  });

  test("a combat's ticks share a card", () => {
    const [first, second] = round(round(bleeder("wounds", 1).fight())).journal.records.slice(-2);
    expect([first.card, first.id === second.id]).toEqual([second.card, false]);
  });

  test("undoing a tick twice returns its hit points once, and leaves a later hit", () => {
    const game = round(bleeder("wounds", 4).fight());
    expect(game.hit(5).undo().undo().hp).toBe(35);
  });

  test("out of combat it bleeds only when the GM lets a minute pass", () => {
    const game = bleeder("wounds", 2).injure("Bleeding: 1d4. Recovery: 9 days").fight().endCombat();
    expect(game.card).toContain("Still bleeding");
    expect(game.wait(DAY).hp).toBe(40);
    expect([game.roll(9).act("bleedMinute").hp, lastFormula(game)]).toEqual([31, "2d6 + 1d4"]);
  });

  test("Medicine against 10 + wounds stops it, with no kit and with `medicine` off", () => {
    const game = bleeder("wounds", 3);
    game.healer.gear = [];
    expect(game.roll(12).act("stopBleeding").status.bleeding).toBe(true);
    expect(game.roll(13).act("stopBleeding").status).toMatchObject({ bleeding: false, openWounds: 3 });
    expect(game.rolls[0]).toMatchObject({ skill: "med", dc: 13, by: "healer" });
    expect(game.act("addWounds").status.bleeding).toBe(true);
  });

  test("magical healing stops it, and other healing does not", () => {
    const game = bleeder("wounds", 1).hit(5);
    expect([game.heal(1).status.bleeding, game.heal(1, 1).status.bleeding]).toEqual([true, false]);
  });

  test("magical healing before a late answer keeps the wound from bleeding", () => {
    expect(bleeder("wounds", 0).hit(20).heal(5, 1).answer(1).status).toMatchObject({ openWounds: 1, bleeding: false });
  });

  test("closing the last wound ends only what the wounds caused", () => {
    expect(bleeder("wounds", 1).act("removeWounds").status.bleeding).toBe(false);
    expect(bleeder("wounds", 1).injure("Bleeding: 1d4").act("removeWounds").status.bleeding).toBe(true);
  });

  test("falling, by a hit or by blood loss, is one failed death save and ends it", () => {
    const frail = () => bleeder("wounds", 1, { vitals: { hp: 1 } });
    for (const game of [frail().hit(3), round(frail().fight())]) {
      expect([game.hp, game.me.vitals.deathFailures, game.status.bleeding]).toEqual([0, 1, false]);
    }
  });

  test("nothing starts bleeding at 0 hit points", () => {
    expect(bleeder("wounds", 0).hit(40).status).toMatchObject({ openWounds: 1, bleeding: false });
  });

  test.each(["construct", "undead", "elemental", "ooze"])("%s never bleeds, unless the GM says so", (creatureType) => {
    const game = bleeder("wounds", 1, { creatureType });
    expect(game.status.bleeding).toBe(false);
    expect(game.act("configure", { bloodless: "no" }).act("addWounds").status.bleeding).toBe(true);
  });

  test("the GM lists the bloodless types", () => {
    const bleeds = (creatureType) =>
      bleeder("wounds", 1, { creatureType }, { bloodless: "Plants; fey" }).status.bleeding;
    expect(["plant", "fey", "undead"].map(bleeds)).toEqual([false, false, true]);
  });
});

describe("in levels", () => {
  test("the first level only blocks healing", () => {
    const game = round(bleeder("levels", 1).hit(5).fight());
    expect(game.heal(5).hp).toBe(35);
  });

  test("a wound adds one and Xd4 adds X; each past the first is 1d4 at the start of its turn", () => {
    const game = bleeder("levels", 1).injure("Bleeding: 3d4").fight();
    expect([game.roll(7).next().hp, lastFormula(game), game.next().hp]).toEqual([33, "3d4", 33]);
  });

  test("a kit use removes one level, and so does magic in place of its hit points", () => {
    const game = bleeder("levels", 2).hit(5).act("bandage");
    expect([game.status.bleeding, game.healer.gear[0].uses]).toEqual([true, 9]);
    expect([game.heal(5, 1).status.bleeding, game.hp]).toEqual([false, 35]);
  });

  test("a Hit Die goes every 10 minutes, and then a Hit Die roll each minute", () => {
    const game = bleeder("levels", 1, { vitals: { hitDice: 2 } }).act("bleedTenMinutes");
    for (let i = 0; i < 9; i++) game.act("bleedMinute");
    expect(game.me.vitals).toMatchObject({ hp: 40, hitDice: 1 });
    expect(game.act("bleedMinute").roll(6).act("bleedMinute").me.vitals).toMatchObject({ hp: 34, hitDice: 0 });
    expect(lastFormula(game)).toBe("1d10");
  });

  test("nothing is lost at 0 hit points", () => {
    const game = round(
      bleeder("levels", 3, { vitals: { hp: 5 } })
        .hit(5)
        .fight(),
    );
    expect([game.rolls, game.me.vitals.deathFailures]).toEqual([[], 0]);
  });

  test("no kit use or Hit Die is spent on healing that cannot work", () => {
    const game = bleeder("levels", 1, {}, { medicine: "on", lowMagicHeal: true }).hit(5).injure("Injury Modifier: -1");
    expectRefused(game, () => game.act("heal"), /cannot regain/);
    expectRefused(game, () => game.act("takeBreath", { hitDie: "regain" }), /cannot regain/);
  });
});
