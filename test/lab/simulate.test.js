/** Whole simulations, and the lab's dice, intervals and reading of Multiattack. */

import { describe, expect, test } from "vitest";
import { readMultiattack } from "../../src/features/lab/read/routine.ts";
import { switched } from "../../src/rules/engine/config.ts";
import { PRESETS } from "../../src/rules/engine/rule.ts";
import { diceOf } from "../../src/lab/dice.ts";
import { mean, proportion } from "../../src/lab/intervals.ts";
import { Random } from "../../src/lab/random.ts";
import { addSeries, emptySeries } from "../../src/lab/series.ts";
import { lab } from "./bundle.js";
import { blast, hero, monster, SKIRMISH } from "./cast.js";
import { play, scenarioOf, settingsOf } from "./support.js";

const { resolveConfig, RULES, Simulation, Subject } = lab;

const skirmish = (plan, preset = "standard") => scenarioOf({ ...SKIRMISH, preset, plan: { heals: 1, ...plan } });

/** Plays 40 single fights, and 8 campaigns of 5. */
function simulate(scenario) {
  const series = (length) => new Simulation(scenario, scenario.settings[0], length).play(40 / length);
  return { fight: series(1), campaign: series(5) };
}

const MIXES = Number(process.env.LAB_MIXES ?? 30);

/** A key NPC whose spell can shock and burn. */
const STORM_MAGE = monster({
  traits: { important: true },
  attacks: [blast("", 14, { spellLevel: 3, damage: ["fire", "lightning"].map((type) => ({ formula: "2d6", type })) })],
});

/** A rule that compares what the lab remembers of a creature with what the engine works out afresh. */
function audit(mix) {
  const world = { config: resolveConfig(RULES, settingsOf(mix)) };
  const digest = (source) => {
    const modifiers = source.modifierGroups().flatMap((each) => each.modifiers.map((one) => JSON.stringify(one)));
    return `${source.maxHp} ${modifiers.sort((a, b) => a.localeCompare(b)).join()}`;
  };
  function check(ctx) {
    const [remembered, fresh] = [ctx, new Subject(ctx.creature, { ...world, now: ctx.now })].map(digest);
    // This runs at every step, where `expect` would take longer than the step itself.
    if (remembered !== fresh) expect(remembered).toBe(fresh);
  }
  return { id: "audit", before: { turnStart: check, turnEnd: check, hit: check, rest: check } };
}

describe("a simulation", () => {
  test("is the same for one seed, differs for another, and leaves its scenario alone", () => {
    const scenario = skirmish();
    const before = structuredClone(scenario);
    expect(simulate(scenario)).toEqual(simulate(scenario));
    expect(simulate(skirmish({ seed: 2 }))).not.toEqual(simulate(scenario));
    expect(scenario).toEqual(before);
  });

  test.each(PRESETS)("carries nothing from one trial to the next under %s", (preset) => {
    const scenario = skirmish({}, preset);
    const start = () => new Simulation(scenario, scenario.settings[0], 3);
    const pieces = emptySeries(4);
    for (let trial = 0; trial < 30; trial++) addSeries(pieces, start().play(1, trial));
    expect(pieces).toEqual(start().play(30));
  });

  test.each(PRESETS)("plays the %s preset at every level of care", (preset) => {
    for (const [restDays, care] of ["basic", "kit", "full"].entries()) {
      const { fight, campaign } = simulate(skirmish({ care, restDays }, preset));
      expect([fight.fights, campaign.fights]).toEqual([40, 40]);
      expect(campaign.characters.some(({ outcomes }) => outcomes.down > 0)).toBe(true);
    }
  });

  test.each(Array.from({ length: MIXES }, (_, seed) => seed))(
    "plays a random mix of switches, with no stale modifier (%d)",
    (seed) => {
      const random = new Random().start(seed, 0);
      const any = (values) => values[random.die(values.length) - 1];
      const rules = Object.fromEntries(switched(RULES).map(({ rule, values }) => [rule.id, any(values)]));
      const options = { simpleMonsters: any([true, false]), applyInjuries: any(["atOnce", "combatEnd"]) };
      const plan = { care: any(["basic", "kit", "full"]), restDays: any([0, 1, 4]), heals: any([0, 2]), seed };
      const monsters = [...SKIRMISH.monsters, STORM_MAGE];
      const mix = { rules, options, plan, legacy: any([true, false]) };
      const result = play({ ...SKIRMISH, ...mix, monsters, extraRules: [audit(mix)], length: 4, trials: 6 });
      expect(result).toMatchObject({ fights: 24, stalled: 0 });
      expect(result.characters.some(({ outcomes }) => outcomes.down > 0)).toBe(true);
    },
  );

  test("counts no wound, injury or breakage with the rules off", () => {
    expect(play({ ...SKIRMISH, trials: 200 })).toMatchObject({ wound: 0, injury: 0, broken: 0, days: 0 });
  });

  test("breaks off a fight that nobody can win", () => {
    const immune = { types: ["ALL"], bypasses: [] };
    const result = play({ party: [hero({ immune })], monsters: [monster({ immune })], trials: 2 });
    expect(result).toMatchObject({ stalled: 2, meanRounds: 50, defeats: 0 });
  });

  test("spends limited uses, and gets them back with a long rest", () => {
    const attacks = [blast("1", 99), blast("10", 99, { limit: { pool: "slot", uses: 1 } })];
    const sides = { party: [hero({ attacks })], monsters: [monster({ hp: 12, attacks: [blast("0", 1)] })] };
    const rounds = (restDays) => play({ ...sides, length: 2, trials: 1, plan: { restDays } }).rounds;
    expect([rounds(0), rounds(1)]).toEqual([3 + 12, 3 + 3]);
  });

  test("a healing spell puts a fallen character back on its feet", () => {
    const deaths = (heals) => {
      const party = [hero({ hp: 30, attacks: [blast("1", 99)] }), hero({ hp: 99, attacks: [blast("1", 99)] })];
      const monsters = [
        monster({ initiative: 99, hp: 9, attacks: [blast("30", 99, { limit: { pool: "", uses: 1 } })] }),
      ];
      return play({ party, monsters, trials: 300, plan: { heals, tactics: "focus" } }).death;
    };
    expect(deaths(0)).toBeGreaterThan(0.2);
    expect(deaths(1)).toBe(0);
  });

  test.each([
    [{ party: [] }, "empty.party"],
    [{ monsters: [] }, "empty.monsters"],
    [{ party: Array(13).fill(hero()) }, "tooMany.party"],
    [{ monsters: Array(51).fill(monster()) }, "tooMany.monsters"],
    [{ monsters: [monster({ attacks: [] })] }, "noAttack"],
    [{ party: [hero({ hp: 0 })] }, "noHitPoints"],
  ])("refuses sides that cannot fight (%#)", (sides, key) => {
    expect(() => play({ ...SKIRMISH, ...sides })).toThrow(`lab.error.${key}`);
  });
});

describe("dice", () => {
  test.each([
    ["2d6 + 3", 10],
    ["d8 + -1", 3.5],
    ["(1 + 2)d4[fire] - 1d4", 5],
    ["floor(7 / 2) * max(1, 2)", 6],
    ["2d20kh", 13.825],
    ["2d20kl1", 7.175],
    ["1d6r<=2", 25 / 6],
    ["1d6r<3", 25 / 6],
    ["1d6r1", 47 / 12],
    ["1d6min3", 4],
  ])("%s averages %d", (formula, exact) => {
    const random = new Random().start(1, 0);
    const dice = diceOf(formula);
    let total = 0;
    for (let i = 0; i < 100_000; i++) total += dice.roll(random, 1);
    expect(total / 100_000).toBeCloseTo(exact, 1);
  });

  test.each(["", "1d6x", "1d0", "1001d6", "2 +", "(1d4", "@mod", "1 / 0"])("refuses %j", (formula) => {
    expect(() => diceOf(formula)).toThrow("lab.error.formula");
  });
});

describe("intervals", () => {
  const near = (value, low, high) => ({ value, low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });

  test("for odds are Wilson's", () => {
    expect(proportion(50, 100)).toEqual(near(0.5, 0.4038, 0.5962));
    expect(proportion(0, 10)).toEqual(near(0, 0, 0.2775));
    expect(proportion(10, 10)).toEqual(near(1, 0.7225, 1));
  });

  test("for a mean use the sample's variance", () => {
    // 2, 4 and 6 have a standard deviation of 2.
    expect(mean(12, 56, 3)).toEqual(near(4, 1.7368, 6.2632));
  });
});

test.each([
  ["<p>It makes three [[/item Rend]] attacks. It can replace one attack with a spell.</p>", 3, []],
  ["It makes three attacks: one with its [[/item .a]]{bite} and two with its [[/item .b]]{claws}.", 3, ["a", "b", "b"]],
  ["It makes one [[/item .a]] attack and one [[/item .b]] attack. It can replace one [[/item .b]].", 2, ["a", "b"]],
  ["It makes two [[/item .a]] attacks, or it makes three [[/item .b]] attacks.", 2, ["a", "a"]],
  ["Il attaque souvent.", 2, []],
])("Multiattack: %s", (text, attacksPerTurn, routine) => {
  expect(readMultiattack(text)).toEqual({ attacksPerTurn, routine });
});
