import { describe, expect, test } from "vitest";
import { expectRefused, Game } from "../support.js";

const start = (me, more) => new Game({ injured: "on", "field-healing": "on", ...more }, me);
const isInjured = (game) => "Injured" in game.penalties;

describe("Injured", () => {
  test("comes of 10 damage at once, or of a fall", () => {
    const games = [start().hit(9).hit(9), start().hit(10), start({ vitals: { hp: 2 } }).hit(2), start().hit(10).undo()];
    expect(games.map(isInjured)).toEqual([false, true, true, false]);
  });

  test("takes away ability bonuses, and only a positive Dex from AC", () => {
    expect(start({ acDex: 3 }).hit(10).penalties.Injured).toMatch(
      /no ability bonus on attacks, damage, checks, saves.*AC −3/,
    );
    expect(start({ acDex: -1 }).hit(10).penalties.Injured).not.toMatch("AC");
  });

  test("magical and medical healing add up apart, and other healing not at all", () => {
    const game = start().hit(35).heal(9, 1).heal(12).roll(15, 9).act("medicalAid");
    expect([game.hp, isInjured(game)]).toEqual([35, true]);
    expect(isInjured(game.hit(20).heal(1, 1))).toBe(false);
    expect(isInjured(start().hit(35).roll(15, 6, 15, 4).act("medicalAid").act("medicalAid"))).toBe(false);
  });

  test("a long rest ends it only in safety and at full hit points", () => {
    const hurt = (more) => start({}, more).hit(10);
    const games = [
      hurt().sleep(),
      hurt().sleep({ unsafe: true }),
      hurt({ rests: "wilds" }).sleep(),
      hurt().passDays(1),
      hurt({ rests: "wilds" }).passDays(2),
      hurt({ rests: "wilds" }).passDays(3),
    ];
    expect(games.map(isInjured)).toEqual([false, true, true, false, true, false]);
  });

  test("a hungry night does not end it, though the meal is answered after the rest", () => {
    const slept = () => start({}, { starvation: "on" }).hit(10).sleep();
    expect([slept(), slept().answer("hungry"), slept().answer("otherFood")].map(isInjured)).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("asks whether rests are safe", () => expect(start().config.system.heedsSafety).toBe(true));
});

describe("field healing", () => {
  const hurt = (hp = 20) => start({ vitals: { hp } });
  const uses = (game) => game.healer.gear[0].uses;

  test("Medical Aid heals a Hit Die's roll without the die, and spends the kit either way", () => {
    const [passed, failed] = [hurt().roll(10, 7).act("medicalAid"), hurt().roll(9).act("medicalAid")];
    expect([passed.hp, passed.me.vitals.hitDice, uses(passed), failed.hp, uses(failed)]).toEqual([29, 4, 9, 20, 9]);
    expect([passed.undo().hp, uses(passed)]).toEqual([20, 10]);
  });

  test("Stabilize takes a kit use and no check, gives no hit points, and ends with damage", () => {
    const game = hurt(0).act("stabilize");
    expect([game.hp, game.me.statuses, uses(game), game.rolls]).toEqual([0, ["stable"], 9, []]);
    expect(game.hit(1).me.statuses).toEqual([]);
  });

  test("Stabilize is offered once, however many rules bring it", () => {
    const { subject } = start({ vitals: { hp: 0 } }, { medicine: "on", dying: "negative-hp" });
    expect(subject.rules.flatMap((rule) => subject.offers(rule)).filter(([id]) => id === "stabilize")).toHaveLength(1);
  });

  test("Grit Your Teeth spends a Hit Die only on a success", () => {
    const [passed, failed] = [hurt().roll(10, 4).act("gritYourTeeth"), hurt().roll(9).act("gritYourTeeth")];
    expect([passed.hp, passed.me.vitals.hitDice, failed.hp, failed.me.vitals.hitDice]).toEqual([26, 3, 20, 4]);
    expect(passed.rolls[0]).toEqual({ type: "check", ability: "con", dc: 10 });
  });

  test.each([
    ["while Injured", () => start().hit(10)],
    ["no Hit Dice", () => start({ vitals: { hp: 5, hitDice: 0 } })],
    ["in no state", () => hurt(0)],
  ])("Grit Your Teeth is refused: %s", (words, make) => {
    const game = make();
    expectRefused(game, () => game.act("gritYourTeeth"), words);
  });
});
