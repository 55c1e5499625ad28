import { describe, expect, test } from "vitest";
import { DAY, expectRefused, Game, gear } from "../support.js";

const start = (me = {}, more = {}) =>
  new Game({ dying: "deaths-door", ...more }, { ...me, vitals: { hp: 5, ...me.vitals } });
/** At 0, with its turn begun and the death save open. */
const atDoor = (me, more) => start(me, more).fight().hit(5).next();
const natural = (game, die) =>
  game.play({ type: "answer", prompt: game.journal.prompts[0].id, rolled: { total: die, natural: die } });

describe("at Death's Door", () => {
  test("it stays conscious and is asked for a death save, and damage fails none", () => {
    const game = atDoor().hit(9);
    expect([game.subject.canAct, game.prompts, game.me.vitals.deathFailures, game.status.hitPoints]).toEqual([
      true,
      ["death-save 10"],
      0,
      0,
    ]);
  });

  test("an ordinary NPC simply falls", () => {
    expect(start({ npc: true }).fight().hit(5).next().next().penalties).toEqual({});
  });

  test("saves count as in dnd5e, but the third failure waits for the GM", () => {
    const counts = ({ me }) => [me.vitals.deathSuccesses, me.vitals.deathFailures];
    expect([atDoor().answer(10), atDoor().answer(9), natural(atDoor(), 1)].map(counts)).toEqual([
      [1, 0],
      [0, 1],
      [0, 2],
    ]);
    expect(
      atDoor({ vitals: { deathSuccesses: 2 } })
        .roll(2)
        .answer(10).me.statuses,
    ).toEqual(["stable"]);
    const game = atDoor({ vitals: { deathFailures: 2 } }, { medicine: "on" }).answer(9);
    expect([counts(game), game.prompts]).toEqual([[0, 2], ["death"]]);
    expect([game.answer("die").isDead, game.me.state.medicine.diedAt]).toEqual([true, 0]);
    expect(natural(atDoor().roll(1), 20).hp).toBe(1);
  });

  test.each([
    ["move", 1],
    ["action", 3],
    ["bonus", 1],
    ["reaction", 1],
  ])("a %s costs %i exhaustion, once a turn", (act, levels) => {
    const game = atDoor().does(act).does(act);
    expect([game.status.exhaustion, game.undo().status.exhaustion]).toEqual([levels, 0]);
  });

  test("that exhaustion does not touch death saves, on any track", () => {
    const tired = (exhaustion, exhaustionPenalty = 0) =>
      atDoor({ exhaustionPenalty, vitals: { exhaustion: 1 } }, { exhaustion }).does("action").penalties;
    expect(tired("ten-step")["Exhausted 4"]).toBe("−4 to attacks, checks, saves; +3 to death saves; AC −2");
    expect(tired("system", 2)["Exhaustion from Death's Door"]).toBe("+6 to death saves");
    expect(tired("light-heavy")["Exhausted 4"]).toMatch("attacks, Str saves, Dex saves");
  });

  test("exhaustion that would kill is the GM's to confirm", () => {
    const game = atDoor({ vitals: { exhaustion: 3 } })
      .answer(10)
      .does("action");
    expect([game.status.exhaustion, game.prompts]).toEqual([5, ["death"]]);
  });

  test("its turn's end costs two Hit Dice after damage and one otherwise, until it falls unconscious", () => {
    const game = atDoor();
    const dice = () => game.me.vitals.hitDice;
    expect([game.next() && dice(), game.next().next() && dice()]).toEqual([2, 1]);
    expect([game.hit(1).next().next().subject.canAct, dice()]).toEqual([false, 1]);
    expect(game.does("action").status.exhaustion).toBe(0);
  });

  test("a drop by more than half its maximum is one lingering injury", () => {
    expect([start().hit(20).prompts, start().hit(21).prompts]).toEqual([[], ["death-injury"]]);
    for (const injuryOnFall of [true, false])
      expect(start({}, { injuries: "on", injuryOnFall }).hit(21).prompts).toEqual(["injury"]);
  });

  test("back up, it is Confused for 1d4 rounds, rolls a d12, and has +1 until a prolonged rest", () => {
    const game = atDoor().roll(2).heal(5);
    expect(game.prompts).toEqual(["death-injury"]);
    expect(game.penalties["Briefly Confused"]).toMatch("half speed; no concentration; disadvantage");
    const confused = () => "Briefly Confused" in game.next().next().penalties;
    expect([confused(), confused(), confused()]).toEqual([true, true, false]);
    const bonus = (...rests) =>
      rests.reduce((each, how) => each.sleep(how), game.endCombat()).penalties["Has Seen Death's Door"];
    expect([bonus({}, {}, { unsafe: true }, {}, {}), bonus({})]).toEqual(["+1 to death saves", undefined]);
  });

  test("Confused counts once when the conditions rule gives it too", () => {
    const game = atDoor({}, { conditions: "on" }).act("addCondition", { condition: "owConfused" }).roll(2).heal(5);
    expect(game.modifiers.filter(({ kind }) => kind === "speed")).toHaveLength(1);
  });
});

describe("death injuries", () => {
  const mail = gear("mail", "armor", { ac: 16 });
  const given = (d12, more, items = [mail, gear("sword", "weapon")]) =>
    start({ gear: items, vitals: { hp: 20 } }, more).act("addDeathInjury", { d12 });
  const has = (game) => game.me.state.dying.injuries.length > 0;

  test.each([
    [1, "disadvantage on attacks, Str checks, Con checks"],
    [2, "half speed; a DC 15 Con save on starting to move, or fall prone"],
    [3, "no two-handed attacks; somatic spells fail 50% of the time"],
    [4, "AC −1"],
    [5, "a DC 10 Con save on an action that uses the hand, or drop what it holds"],
    [6, "half speed"],
    [7, "a DC 10 Con save on each action, or lose it"],
    [8, "action or bonus action in a turn, not both"],
    [9, "Bleeding; only magic restores hit points"],
    [10, "a DC 10 Int save on starting to move, or go in a random direction"],
    [11, "disadvantage on Perception"],
    [12, ""],
  ])("%i: %s", (d12, words) => {
    const game = given(d12);
    expect(Object.values(game.penalties).join()).toBe(words);
    expect(has(game.undo())).toBe(false);
  });

  test.each([1, 2, 3])("%i needs both a rest and magic, or 30 days", (d12) => {
    const ends = [
      given(d12).heal(1, 1),
      given(d12).rest("short"),
      given(d12).passDays(29),
      given(d12).heal(1, 1).rest("short"),
      given(d12).rest("short").heal(1, 1),
      given(d12).passDays(30),
    ];
    expect(ends.map(has)).toEqual([true, true, true, false, false, false]);
  });

  test.each([5, 6, 7, 8])("%i needs magic, or 7 days of rest", (d12) => {
    const ends = [
      given(d12).heal(9),
      given(d12).wait(30 * DAY),
      given(d12).passDays(6),
      given(d12).heal(1, 1),
      given(d12).passDays(7),
    ];
    expect(ends.map(has)).toEqual([true, true, true, false, false]);
  });

  test.each([10, 11])("%i needs magic, or 5 minutes", (d12) => {
    expect([given(d12).wait(299), given(d12).wait(300), given(d12).heal(1, 1)].map(has)).toEqual([true, false, false]);
  });

  test("a scar stays", () => expect(has(given(12).heal(9, 9).passDays(99))).toBe(true));

  test("armor is rolled again if there is none, and wears where that rule is on", () => {
    expect(Object.keys(start().roll(4, 6).act("addDeathInjury", { d12: 4 }).penalties)).toEqual(["Hurt Leg"]);
    const game = given(4, { durability: "levels" });
    expect([game.item("mail").level, has(game)]).toEqual([-1, false]);
  });

  test("bleeding goes to that rule, and without it takes a kit after a rest", () => {
    expect(given(9, { bleeding: "levels" }).status.bleeding).toBe(true);
    const game = given(9);
    expect(game.heal(5).hp).toBe(20);
    expectRefused(game, () => game.act("bindDeathInjury", {}, "bleeding"), "must rest");
    expect(has(game.rest("short").act("bindDeathInjury", {}, "bleeding"))).toBe(false);
  });

  test("the saves that moving and acting call for", () => {
    const acting = (d12, act, more) => given(d12).fight().next().does(act, more);
    expect(acting(2, "move").answer(14).me.statuses).toEqual(["prone"]);
    expect(acting(2, "move").answer(15).does("move").prompts).toEqual([]);
    expect(acting(5, "action").prompts).toEqual([]);
    expect(acting(5, "action", { hands: true, gear: "sword" }).answer(9).me.gear[1].equipped).toBe(false);
    expect(acting(7, "action").answer(9).card).toMatch("loses the action");
    expect(acting(10, "move").roll(3).answer(9).card).toMatch("to the east");
  });
});
