import { describe, expect, test } from "vitest";
import { DAY, expectRefused, Game, gear } from "../support.js";

const vitalsOf = ({ me: { vitals } }) => [vitals.hp, vitals.hitDice, vitals.exhaustion];

describe("rests in the wilds", () => {
  const tired = (me, more) =>
    new Game({ rests: "wilds", ...more }, { vitals: { hp: 10, hitDice: 0, exhaustion: 2 }, ...me });
  const slots = (...levels) => levels.map((level) => ({ id: `spell${level}`, level, value: 0, max: 2 }));

  test("a long rest returns half the Hit Dice and no hit points, and a prolonged one everything", () => {
    expect([tired().sleep(), tired().sleep({ prolonged: true })].map(vitalsOf)).toEqual([
      [10, 2, 1],
      [40, 4, 1],
    ]);
  });

  test("the dice may then be spent, until the day is under way", () => {
    expect(vitalsOf(tired().sleep().roll(6).act("spendHitDie"))).toEqual([18, 1, 1]);
    for (const game of [tired().sleep().wait(DAY), tired().sleep().fight().endCombat()]) {
      expectRefused(game, () => game.act("spendHitDie"), "nothing");
    }
  });

  test("an unsafe rest removes no exhaustion, and asks for a save against more", () => {
    const slept = (more) => tired({}, more).sleep({ unsafe: true });
    expect([slept().prompts, slept({ unsafeRestDc: 15 }).prompts]).toEqual([["unsafe-rest 10"], ["unsafe-rest 15"]]);
    expect([slept().answer(10), slept().answer(9)].map(({ status }) => status.exhaustion)).toEqual([2, 3]);
  });

  test("a caster picks slots totalling half its level, rounded up, and none above 5th", () => {
    const game = tired({ casterLevel: 13, slots: slots(1, 3, 5, 6) }).sleep();
    const left = () => game.me.slots.map(({ value }) => value);
    expectRefused(game, () => game.act("recoverSlots", { spell3: 1, spell5: 1 }), "8 levels. Pick from 1 to 7");
    expectRefused(game, () => game.act("recoverSlots", { spell6: 1 }), "0 levels");
    expect(game.act("recoverSlots", { spell5: 1 }).act("recoverSlots", { spell1: 2 }) && left()).toEqual([2, 0, 1, 0]);
    expectRefused(game, () => game.act("recoverSlots", { spell3: 1 }), "nothing");
    expect(game.undo() && left()).toEqual([0, 0, 1, 0]);
  });

  test("a caster with Pact Magic picks none", () => {
    const game = tired({ casterLevel: 5, slots: [...slots(1), { id: "pact", level: 2, value: 2, max: 2 }] }).sleep();
    expectRefused(game, () => game.act("recoverSlots", { spell1: 1 }), "nothing");
  });
});

describe("starvation", () => {
  const rations = (quantity) => ({ gear: [gear("rations", "food", { quantity })] });
  const start = (me, more) => new Game({ starvation: "on", ...more }, { vitals: { hp: 10, exhaustion: 1 }, ...me });
  const fast = (game, days) => (days ? fast(game.sleep().answer("hungry"), days - 1) : game);

  test("each long rest asks, and a ration is used up", () => {
    expect(start().sleep().status.prompts[0].choices).toEqual(["otherFood", "hungry"]);
    const game = start(rations(2)).sleep().answer("ration");
    expect([vitalsOf(game), game.me.gear[0].quantity, game.undo().me.gear[0].quantity]).toEqual([[40, 4, 0], 1, 2]);
    expect(start().rest("short").prompts).toEqual([]);
  });

  test("automatically, it eats a ration if it has one", () => {
    const game = start(rations(1), { mode: "auto" }).sleep().sleep();
    expect([game.me.gear[0].quantity, game.me.state.starvation.days]).toEqual([0, 1]);
  });

  test("a meal taken earlier, downtime and being an NPC ask nothing", () => {
    expect(
      [start().act("eat").sleep(), start().passDays(9), start({ npc: true }).sleep()].flatMap((game) => game.prompts),
    ).toEqual([]);
  });

  test("in its grace a rest restores half and removes no exhaustion", () => {
    expect(vitalsOf(fast(start(), 1))).toEqual([25, 4, 1]);
  });

  test.each([
    [14, 5],
    [10, 3],
    [3, 1],
  ])("Con %i has %i days of grace, then DC 12, +2 a day", (con, days) => {
    const game = fast(start({ scores: { con } }), days);
    expect([game.prompts, fast(game, 1).prompts, fast(game.answer(12), 1).prompts]).toEqual([
      [],
      ["starvation-save 12"],
      ["starvation-save 14"],
    ]);
  });

  test("a failure costs the rest, a level and 1d4 of each score, which fed days bring back", () => {
    const game = fast(fast(start(), 5).hit(20), 1);
    const before = game.journal.records.length && game.hp;
    game.roll(3, 2).answer(11);
    expect([before, ...vitalsOf(game), game.penalties]).toEqual([
      29,
      19,
      4,
      2,
      { "Wasted by Hunger": "Strength −3; Constitution −2" },
    ]);
    expect(game.sleep().answer("otherFood").prompts).toEqual(["recovery-save 12"]);
    expect(game.roll(1, 4).answer(12).penalties).toEqual({ "Wasted by Hunger": "Strength −2" });
    expect(game.me.state.starvation.days).toBe(0);
  });

  test("a score of 0 kills, once the GM confirms it", () => {
    const game = fast(start({ scores: { str: 4 } }), 6)
      .roll(4, 1)
      .answer(1);
    expect([game.prompts, game.me.state.starvation.str]).toEqual([["death"], 3]);
  });
});
