/** Exact odds for hit-point states, dying, exhaustion, rests and conditions, worked out from the rules as written. */

import { describe, expect, test } from "vitest";
import { diesUnaided, oneTurn, sure } from "./cases.js";
import { attack, caster, hero, monster } from "./cast.js";
import { expectOdds, play } from "./support.js";

const once = (pool, uses = 1) => ({ limit: { pool, uses } });
const certain = (given) => play({ ...given, trials: 20 });
const scores = (more) => ({ scores: { str: 10, dex: 10, con: 14, int: 10, wis: 10, cha: 10, ...more } });

/** A monster that goes first and has one turn for each of these, which must be in falling order of worth. */
const inTurn = (...attacks) =>
  monster({ initiative: 99, attacks: attacks.map((each, i) => ({ ...each, ...once(`use${i}`) })) });

/** Sure damage that the lab ranks above any other attack, because it would catch so many. */
const opening = (damage, more) => sure(damage, { targets: 9999, ...more });

/** The hero takes this damage and then has one attack, which kills if it hits. Otherwise the hero dies. */
const oneChance = (damage, more = {}, theirs = {}) => ({
  party: [hero({ attacks: [attack("99", 5)], ...more })],
  monsters: [{ ...inTurn(opening(damage), sure(999)), ...theirs }],
});

/** The hero takes this damage, and then meets this attack from a monster that no rule touches. Nothing follows it. */
const secondBlow = (damage, blow, more = {}) => ({
  party: [hero({ attacks: [sure(20)], ...more })],
  monsters: [inTurn(opening(damage), blow)],
  options: { appliesTo: "characters" },
});

describe("thresholds, for a hero of 40 hit points", () => {
  const rules = { thresholds: "on" };

  test.each([
    ["on", 9, 0],
    ["on", 10, 1],
    ["on", 30, 3],
    ["gritty", 20, 4],
  ])("under %s, %d damage takes %d off an attack of +5 against AC 15", (thresholds, damage, penalty) => {
    expectOdds(play({ ...oneChance(damage), rules: { thresholds } }), "death", (9 + penalty) / 20);
  });

  test("Wounded lowers AC and saves by 2", () => {
    expectOdds(play({ ...secondBlow(20, attack("20", 5)), rules }), "down", 13 / 20);
    const save = { ability: "dex", dc: 11, share: 0 };
    expectOdds(play({ ...secondBlow(20, sure(20, { save })), rules }), "down", 12 / 20);
  });

  test("Critical lowers death saves by 3", () => {
    expectOdds(play({ ...oneTurn(sure(40)), rules }), "death", diesUnaided(0, 0, 13));
  });

  test("a band that is carried into a fight lowers initiative", () => {
    // Whoever goes first kills. The hero wins the roll in 210 of 400, and when left Critical, in 153.
    function combatEnd(ctx) {
      ctx.creature.vitals.hp &&= 5;
      ctx.note({ key: "drained" });
    }
    const drain = { id: "drain", on: { combatEnd } };
    const party = [hero({ level: 0, attacks: [sure(999)] })];
    const sides = { party, monsters: [monster({ attacks: [sure(999)] })] };
    const result = play({ ...sides, rules, extraRules: [drain], length: 2, plan: { restDays: 0 } });
    expectOdds(result, "death", 1 - (210 / 400) * (153 / 400));
  });

  test("Twist the Knife adds 1 to attack and damage against a target in a band", () => {
    const sides = secondBlow(20, attack("19", 5));
    sides.monsters[0].creature.feats = ["twist-the-knife"];
    expectOdds(play({ ...sides, rules }), "down", 14 / 20);
  });

  test("a lowered caster level weakens a cantrip and bars a slot", () => {
    const cantrip = sure(20, { weaker: [[{ formula: "10", type: "fire" }]] });
    const attacks = [cantrip, sure(40, once("spell3", 2))];
    const rounds = (damage) =>
      certain({ party: [hero({ attacks, traits: caster(5, 3) })], monsters: [inTurn(sure(damage))], rules }).meanRounds;
    expect([rounds(9), rounds(10)]).toEqual([1, 4]);
  });
});

describe("Injured, for a hero with +3 from Strength and +2 from Dexterity", () => {
  const rules = { injured: "on" };
  const strong = (formula, bonus) => ({
    attacks: [attack(formula, bonus, { shares: { ability: 3, proficiency: 2 }, damageShare: 3 })],
  });

  test("10 damage takes the ability off attacks, and 9 does not", () => {
    expectOdds(play({ ...oneChance(10, strong("99", 5)), rules }), "death", 12 / 20);
    expectOdds(play({ ...oneChance(9, strong("99", 5)), rules }), "death", 9 / 20);
  });

  test("it takes the ability off damage", () => {
    expect(certain({ ...oneChance(10, strong("42", 99)), rules }).death).toBe(1);
  });

  test("it takes Dexterity off AC and saves", () => {
    const nimble = { traits: { acDex: 2, ...scores({ dex: 14 }) }, saves: { dex: 2 } };
    expectOdds(play({ ...secondBlow(10, attack("30", 5), nimble), rules }), "down", 13 / 20);
    const save = { ability: "dex", dc: 11, share: 0 };
    expectOdds(play({ ...secondBlow(10, sure(30, { save }), nimble), rules }), "down", 10 / 20);
  });
});

describe("negative hit points, with Constitution 14", () => {
  const rules = { dying: "negative-hp" };

  /** The hero of 10 hit points takes the monster's one blow, and a friend ends the fight in this many rounds. */
  const rescued = (blow, rounds) => ({
    party: [hero({ hp: 10, initiative: 50, attacks: [sure(0)] }), hero({ attacks: [sure(1)] })],
    monsters: [monster({ hp: rounds, initiative: 99, attacks: [{ ...blow, ...once("blow") }] })],
  });
  const plan = { tactics: "focus" };

  test("the hero loses 1 a turn, rolls no death saves, and dies at −14", () => {
    // 10 + 1d12 leaves it at −1d12, and five turns take 5 more: dead on 9 to 12.
    expectOdds(play({ ...rescued(sure("10 + 1d12"), 5), rules, plan }), "death", 4 / 12);
  });

  test("healing pays off the deficit first", () => {
    // At −13 after its first turn, 2d4 + 3 leaves it at −8 to −2. Ten more turns kill unless that rolled 10 or 11.
    const result = play({ ...rescued(sure(22), 11), rules, plan: { ...plan, heals: 1 } });
    expectOdds(result, "death", 13 / 16);
  });

  test("with nobody to help, the dying die", () => {
    expect(certain({ ...oneTurn(sure(40)), rules }).death).toBe(1);
  });

  test("there is no massive damage", () => {
    expect(certain({ ...rescued(sure(21), 1), rules, plan })).toMatchObject({ down: 1, death: 0 });
  });
});

describe("the Disabled range", () => {
  const rules = { dying: "disabled-range" };
  const blowOnly = (damage) => ({ party: [hero({ attacks: [attack("99", 5)] })], monsters: [inTurn(sure(damage))] });

  test("with Constitution 14 the hero has an attack at 0, −1 and −2, and then lies dying", () => {
    // The last attack comes off, but leaves nobody conscious to stabilize the hero.
    expectOdds(play({ ...blowOnly(40), rules }), "death", (9 / 20) ** 2);
    expectOdds(play({ ...blowOnly(41), rules }), "death", 9 / 20);
    expect(certain({ ...blowOnly(43), rules })).toMatchObject({ death: 1, defeats: 20 });
  });

  test("a Disabled hero is attacked", () => {
    expectOdds(play({ ...oneChance(40), rules }), "death", 9 / 20);
  });

  test("a Disabled monster has its last attack, unless monsters are simple", () => {
    // 39 + 1d4 leaves a monster of Constitution 12 Disabled on 1 and 2.
    const party = [hero({ initiative: 99, attacks: [sure("39 + 1d4")] })];
    const sides = { party, monsters: [monster({ attacks: [sure(40)] })] };
    expectOdds(play({ ...sides, rules }), "down", 2 / 4);
    const simple = { rules: { ...rules, thresholds: "on" }, options: { simpleMonsters: true } };
    expect(certain({ ...sides, ...simple }).down).toBe(0);
  });
});

describe("Death's Door", () => {
  const rules = { dying: "deaths-door" };

  /** Two blows of 20 put the hero at the Door without an injury, and nothing follows them. */
  const atDoor = (more) => ({ party: [hero(more)], monsters: [inTurn(sure(20)), inTurn(sure(20))] });

  test.each(["system", "ten-step", "light-heavy"])(
    "acting does not touch death saves on the %s track",
    (exhaustion) => {
      const result = play({ ...atDoor({ attacks: [sure(1)] }), rules: { ...rules, exhaustion }, trials: 1500 });
      expectOdds(result, "death", diesUnaided());
    },
  );

  test.each([
    ["system", false, 5 / 20],
    ["system", true, (11 / 20) ** 2],
    ["ten-step", false, 8 / 20],
    ["ten-step", true, 8 / 20],
    ["light-heavy", false, (11 / 20) ** 2],
  ])("an action costs three levels on the %s track (2014 rules: %s)", (exhaustion, legacy, hits) => {
    // Two Hit Dice last one turn. The hero is beaten unless both attacks hit in it, or one of two death saves is a 20.
    const sides = atDoor({ level: 2, attacks: [attack("99", 5)], attacksPerTurn: 2 });
    const result = play({ ...sides, rules: { ...rules, exhaustion }, legacy });
    expectOdds(result, "defeat", (19 / 20) ** 2 * (1 - hits ** 2));
  });

  test("coming back brings a death injury: of 11 for the unarmored, 3 take 30 days and 4 take 7", () => {
    const result = play({ ...atDoor({ attacks: [sure(99, { targets: 2 })] }), rules, trials: 1500 });
    expect(result).toMatchObject({ injury: 1, death: 0 });
    const mean = (3 * 30 + 4 * 7) / 11;
    const variance = (3 * 30 ** 2 + 4 * 7 ** 2) / 11 - mean ** 2;
    expect(Math.abs(result.days - mean)).toBeLessThan(4 * Math.sqrt(variance / result.trials));
  });

  test("an action that a rule says is lost does not come off", () => {
    const cramp = {
      id: "cramp",
      queries: {
        modifiers: ({ creature }) =>
          creature.npc ? [{ id: "", modifiers: [{ kind: "price", acts: ["action"] }] }] : [],
      },
      on: { act: (ctx, { act }) => ctx.roll("1d4") === 1 && ctx.emit("actLost", { act }) },
    };
    expectOdds(play({ ...oneTurn(sure(40)), extraRules: [cramp] }), "down", 3 / 4);
  });
});

describe("rests in the wilds", () => {
  const rules = { rests: "wilds", starvation: "on" };

  test("a long rest gives a Hit Die and no hit points, and a prolonged one gives all", () => {
    // 15 hit points and two rolls of 1d10 + 2 stand another 25 damage unless the dice show 6 or less.
    const sides = { ...oneTurn(sure(25), { level: 1 }), rules, length: 2 };
    expectOdds(play({ ...sides, plan: { restDays: 1 } }), "down", 15 / 100);
    expect(certain({ ...oneTurn(sure(39), { level: 0 }), rules, length: 9, plan: { restDays: 3 } }).down).toBe(0);
  });

  test("single nights between fights never add up to a prolonged rest", () => {
    expect(certain({ ...oneTurn(sure(10), { level: 0 }), rules, length: 4, plan: { restDays: 1 } }).down).toBe(1);
  });

  test("a caster of level 5 picks back one slot of level 3", () => {
    const party = [hero({ traits: caster(5, 3), attacks: [sure(1), sure(10, once("spell3", 2))] })];
    const sides = { party, monsters: [monster({ hp: 20, attacks: [sure(0)] })], rules, length: 2, trials: 1 };
    const rounds = (restDays) => play({ ...sides, plan: { restDays } }).rounds;
    expect([0, 1, 2, 3].map(rounds)).toEqual([2 + 20, 2 + 11, 2 + 2, 2 + 2]);
  });
});

test("Medical Aid is tried ten times, where there is a kit", () => {
  // Medicine +3 passes DC 10 in 14 of 20, for 1d10 + 2. The hero needs all 39 hit points back.
  let healed = [1];
  for (let i = 0; i < 10; i++) {
    const next = Array(healed.length + 12).fill(0);
    healed.forEach((odds, total) => {
      next[total] += (odds * 6) / 20;
      for (let die = 1; die <= 10; die++) next[total + die + 2] += (odds * 14) / 200;
    });
    healed = next;
  }
  const fallsShort = healed.slice(0, 39).reduce((a, b) => a + b);
  const sides = { ...oneTurn(sure(39), { level: 0 }), rules: { "field-healing": "on" }, length: 2 };
  expectOdds(play({ ...sides, plan: { restDays: 0, care: "kit" }, trials: 1500 }), "down", fallsShort);
  expect(certain({ ...sides, plan: { restDays: 0, care: "basic" } }).down).toBe(1);
});

describe("the GM takes every offer of a condition, against a Constitution save of +2", () => {
  const rules = { conditions: "on" };

  test("Shocked costs the hero its turn", () => {
    const bolt = opening(0, { dc: 13, damage: [{ formula: "9", type: "lightning" }] });
    const sides = { party: [hero({ attacks: [sure(99)] })], monsters: [inTurn(bolt, sure(999))] };
    expectOdds(play({ ...sides, rules }), "death", 10 / 20);
  });

  test("Burned follows two failed saves against a fire spell of level 3, and takes the last hit point", () => {
    const fire = (spellLevel) =>
      sure(0, { spellLevel, save: { ability: "dex", dc: 13, share: 1 }, damage: [{ formula: "39", type: "fire" }] });
    expectOdds(play({ ...oneTurn(fire(3)), rules }), "down", (12 / 20) * (10 / 20));
    expect(certain({ ...oneTurn(fire(2)), rules }).down).toBe(0);
  });
});
