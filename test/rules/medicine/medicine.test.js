import { describe, expect, test } from "vitest";
import { expectRefused, Game, kit } from "../support.js";

const ward = (me, healer) => new Game({ wounds: "on", injuries: "on", medicine: "on", lowMagicHeal: true }, me, healer);
const wounded = (me, healer) => ward(me, healer).act("addWounds", { count: 3 });
const uses = (game) => game.healer.gear.map((each) => each.uses);
const dead = (successes) => ward({ vitals: { hp: 0, deathFailures: 3 } }).play({ type: "died", successes });

test("Stabilize is a kit use and no check, for the dying alone", () => {
  const game = ward({ vitals: { hp: 0, deathFailures: 2 } })
    .fight()
    .act("stabilize");
  expect([game.me.statuses, game.me.vitals.deathFailures, uses(game), game.rolls]).toEqual([["stable"], 0, [9], []]);
  expect(game.hit(1).me.statuses).toEqual([]);
  for (const other of [ward(), dead(0)]) expectRefused(other, () => other.act("stabilize"), /nothing for it to do/);
});

describe("First Aid", () => {
  test.each([
    [10, 10, 3],
    [11, 10, 2],
    [20, 10, 2],
    [21, 10, 1],
    [19, 20, 1],
  ])("on three wounds, %i (natural %i) leaves %i", (total, natural, left) => {
    const game = wounded().roll({ total, natural }).act("firstAid");
    expect([game.rolls[0].dc, game.status.openWounds, uses(game)]).toEqual([11, left, [9]]);
    expect(game.journal.records.at(-1).notes[0].seconds).toBe(600);
  });

  test("has disadvantage on oneself, and advantage with a surgeon's kit", () => {
    const own = wounded({ gear: [kit()] })
      .roll(1)
      .act("firstAid", {}, undefined, "fighter");
    expect([own.rolls[0].disadvantage, own.me.gear[0].uses]).toEqual([true, 9]);
    const other = wounded({}, { gear: [kit(), kit("surgeons-kit")] })
      .roll(1)
      .act("firstAid");
    expect(other.rolls[0]).toMatchObject({ advantage: true, disadvantage: false });
  });

  test("dresses Exposed injuries", () => {
    expect(ward().injure("Exposed: 12").roll(5).act("firstAid").rest().prompts).toEqual([]);
  });

  test("is refused in combat, with the rule off, and for the unhurt", () => {
    const game = wounded().fight();
    expectRefused(game, () => game.act("firstAid"), /in combat/);
    expectRefused(game.set({ medicine: "off" }), () => game.act("firstAid"), /rule is off/);
    expect(ward().act("firstAid").refusal).toMatch(/nothing for it to do/);
  });

  test("Undo returns the wound, the healer's kit use and the chance to try", () => {
    const game = wounded().roll(11).act("firstAid").undo();
    expect([game.status.openWounds, uses(game), game.roll(1).act("firstAid").refusal]).toEqual([3, [10], undefined]);
  });
});

test.each(["firstAid", "treatPoison", "treatDisease"])("%s is once between long rests, pass or fail", (action) => {
  const game = wounded().roll(1).act(action).rest("short");
  expectRefused(game, () => game.act(action), /before a long rest/);
  expect(uses(game.rest().roll(1).act(action))).toEqual([8]);
});

test("Heal is an option: DC 12 for a free Hit Die roll, once between short rests", () => {
  const game = ward().hit(16).roll(12, 6).act("heal");
  expect([game.rolls[0].dc, game.hp, game.me.vitals.hitDice]).toEqual([12, 32, 4]);
  expectRefused(game, () => game.act("heal"), /before a rest/);
  expect([game.rest("short").roll(11).act("heal").hp, uses(game)]).toEqual([32, [8]]);
  expect(game.rest().set({ lowMagicHeal: false }).act("heal").refusal).toBeDefined();
});

describe("Resuscitate", () => {
  test.each([
    [0, 27],
    [1, 22],
    [2, 17],
  ])("after %i passed saves the DC is %i, within that many rounds and one", (passed, dc) => {
    const seconds = 6 * (1 + passed);
    expect(dead(passed).wait(seconds).roll(1).act("resuscitate").rolls[0].dc).toBe(dc);
    const late = dead(passed).wait(seconds + 6);
    expectRefused(late, () => late.act("resuscitate"), /too long/);
  });

  test("the patient retries with advantage, and at three passes lives with 2 exhaustion", () => {
    const game = dead(1).roll(22).act("resuscitate");
    expect(game.journal.prompts[0].roll).toEqual({ type: "save", dc: 10, advantage: true });
    expect(game.answer(10).me.vitals.deathFailures).toBe(3);
    expect(game.answer(10).me).toMatchObject({ statuses: ["stable"], vitals: { deathFailures: 0, exhaustion: 2 } });
  });

  test("any failure is final, and there is one try", () => {
    const game = dead(1).roll(22).act("resuscitate").answer(10).answer(9);
    expect([game.me.vitals.deathFailures, game.prompts]).toEqual([3, []]);
    expect(game.rest().act("resuscitate").refusal).toBeDefined();
    expect(dead(1).roll(21).act("resuscitate").act("resuscitate").refusal).toMatch(/long rest/);
  });

  test("only after death by failed saves", () => {
    expect(ward({ statuses: ["dead"] }).act("resuscitate").refusal).toBeDefined();
  });
});

describe.each([
  ["treatPoison", "poisoned"],
  ["treatDisease", "diseased"],
])("%s", (action, status) => {
  const treated = (total) =>
    ward({ statuses: [status] })
      .roll(total)
      .act(action, { dc: 14 });

  test("success repeats the save, by 5 with advantage", () => {
    const advantage = (total) => treated(total).journal.prompts[0]?.roll.advantage;
    expect([13, 14, 18, 19].map(advantage)).toEqual([undefined, false, false, true]);
    expect([treated(14).answer(13).me.statuses, treated(14).answer(14).me.statuses]).toEqual([[status], []]);
  });
});

test("Treat Poison gives resistance until a long rest", () => {
  const game = ward().roll(12).act("treatPoison");
  expect([game.modifiers, game.rest().modifiers]).toEqual([[{ kind: "resistance", type: "poison" }], []]);
});

test("Treat Disease holds off infection for one long rest", () => {
  const game = ward().injure("Exposed: 12").roll(12).act("treatDisease").answer(1);
  expect([game.rest().prompts, game.rest().prompts]).toEqual([[], ["exposed 12"]]);
});

describe("kits", () => {
  test.each([
    ["healers-kit", undefined, 9],
    ["healers-kit-1", 1, 9],
    ["surgeons-kit-3", 3, 9],
    ["herbalists-kit-2", 2, 9],
    ["enchanted-healers-kit", 1, 10],
    ["enchanted-herbalists-kit-3", 3, 10],
  ])("%s adds %s and is left with %i", (id, bonus, left) => {
    const game = ward({}, { gear: [kit(id, { name: "Trousse" })] })
      .roll(1)
      .act("treatPoison");
    expect([game.rolls[0].bonus, uses(game)]).toEqual([bonus, [left]]);
  });

  test.each([[[]], [[kit("herbalists-kit")]], [[kit("healers-kit", { uses: 0 })]]])(
    "First Aid needs a fit kit",
    (gear) => {
      const game = wounded({}, { gear });
      expectRefused(game, () => game.act("firstAid"), /no kit/);
    },
  );

  test("a stack is used one kit at a time, and Undo returns one use whatever was used since", () => {
    const game = wounded({ gear: [kit("healers-kit", { uses: 1, quantity: 2 })] });
    game.roll(1, 1, 1).act("firstAid", {}, undefined, "fighter");
    expect(game.me.gear[0]).toMatchObject({ uses: 10, quantity: 1 });
    game.act("treatPoison", {}, undefined, "fighter").act("treatDisease", {}, undefined, "fighter");
    expect(game.undo(game.journal.records.at(-3)).me.gear[0]).toMatchObject({ uses: 9, quantity: 1 });
  });

  test("a plain kit refills an improved one of its kind", () => {
    const game = ward({ gear: [kit("healers-kit-2", { uses: 3 }), kit(), kit("surgeons-kit-1", { uses: 0 })] });
    expect(game.act("refillKit", {}, "healers-kit-2").me.gear.map((each) => each.uses)).toEqual([10, 3, 0]);
    expectRefused(game, () => game.act("refillKit", {}, "surgeons-kit-1"), /no plain kit/);
  });
});
