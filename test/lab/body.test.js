/** The lab under the rules of the body: limbs, losses, aids, care and Legendary Resistance. */

import { describe, expect, test } from "vitest";
import { attack, gear, hero, monster } from "./cast.js";
import { oneTurn, sure } from "./cases.js";
import { expectOdds, onlyInjury, play } from "./support.js";

const rules = { injuries: "on", medicine: "on", anatomy: "on", maiming: "on", convalescence: "on" };
const options = { injuryOnFall: false };

/** Hits on all but a 1, always critically. */
const critical = (damage, more) => attack(String(damage), 99, { critical: 2, ...more });

/** The hero takes one critical hit, with this injury, in 19 fights of 20. */
const struckOnce = (keywords, more = {}, who = {}) =>
  play({ ...oneTurn(critical(1), who), rules, options, trials: 100, tables: onlyInjury(keywords), ...more });

describe("lost parts", () => {
  test.each([
    ["Lose: hand", "limb", "sense"],
    ["Lose: left eye", "sense", "limb"],
  ])("%s counts as a %s", (keywords, counted, other) => {
    const result = struckOnce(keywords);
    expectOdds(result, counted, 19 / 20);
    expect([result[other], result.maimings / result.trials]).toEqual([0, result.limb]);
  });

  test("nothing is lost while maiming is off", () => {
    expect(struckOnce("Lose: hand", { rules: { ...rules, maiming: "off" } })).toMatchObject({ limb: 0, maimings: 0 });
  });

  test("a campaign's chance adds up over its fights", () => {
    // Only a 20 is critical, and it takes a hand.
    const sides = oneTurn(attack("1", 99));
    const result = play({ ...sides, rules, options, length: 10, trials: 150, tables: onlyInjury("Lose: hand") });
    expectOdds(result, "limb", 1 - (19 / 20) ** 10);
  });
});

describe("hands", () => {
  const without = (part, adapted = false) => ({
    maiming: { losses: [{ id: "loss", part, name: part, at: 5, adapted, stump: "gone" }], threats: [] },
  });
  const aid = (identifier) => ({ ...gear("other"), id: identifier, identifier, aid: identifier });

  /** The hero hits AC 15 on 11 to 20 if nothing hinders it, and one hit ends the fight. */
  function chanceToHit({ state = {}, items = [], tag = "attack.oneHanded" }) {
    const party = [hero({ items, traits: { state }, attacks: [attack("99", 4, { tags: ["attack", tag] })] })];
    const trials = tag === "attack.twoHanded" ? 3 : 2000;
    const result = play({ party, monsters: [monster({ attacks: [sure(0)] })], rules, trials });
    expect(result.limb).toBe(0);
    return result.stalled === result.trials ? 0 : 1 / result.meanRounds;
  }

  test.each([
    ["both hands", {}, 0.5],
    ["no right hand", { state: without("right-hand") }, 0.4],
    ["no right hand, and adapted", { state: without("right-hand", true) }, 0.5],
    ["no right hand, and left-handed", { state: { ...without("right-hand"), anatomy: { leadingHand: "left" } } }, 0.5],
    ["a greatsword and one hand", { state: without("left-hand"), tag: "attack.twoHanded" }, 0],
    ["a jointed right hand", { state: without("right-hand"), items: [aid("jointed-hand")] }, 0.45],
  ])("a hero who starts with %s hits as it should", (_, given, chance) => {
    expect(Math.abs(chanceToHit(given) - chance)).toBeLessThan(0.025);
  });
});

describe("care", () => {
  const hurt = "Place: left leg. Movement: Impaired. Recovery: 12 days.";

  /** The days of recovery from that injury. The medic, who is never attacked, passes every check or fails it. */
  function daysUnder(care, med, given = rules) {
    const { party, monsters } = oneTurn(critical(1), { skills: { med: -99 } });
    const medic = hero({ hp: 99, skills: { med }, attacks: [sure(999)] });
    const sides = { party: med ? [...party, medic] : party, monsters };
    const plan = { care, tactics: "focus" };
    const result = play({ ...sides, rules: given, options, plan, trials: 40, tables: onlyInjury(hurt) });
    return result.days / (result.injury - result.scar);
  }

  test.each([
    ["nobody is put to bed without a kit", ["basic", 30], 12],
    ["a lone hero rests in bed", ["kit", 0], 8],
    ["a good medic halves the days", ["kit", 30], 6],
    ["a bad medic does no better than the bed", ["kit", -30], 8],
    ["nothing changes while convalescence is off", ["kit", 30, { ...rules, convalescence: "off" }], 12],
  ])("%s", (_, given, days) => {
    expect(daysUnder(...given)).toBeCloseTo(days, 6);
  });

  test("an undressed wound costs the limb by gangrene, or the life if limbs cannot be lost", () => {
    // Nobody makes a DC 40 save, and this surgeon never misses.
    const festering = "Place: left leg. Movement: Impaired. Recovery: 30 days. Exposed: 40.";
    const after = (care, maiming) =>
      struckOnce(festering, {
        plan: { care },
        trials: 30,
        rules: { ...rules, maiming },
        options: { ...options, injuryRollBonus: -10, surgeonBonus: 20, stumpExposed: 1 },
      });
    const [amputated, dead] = [after("basic", "on"), after("basic", "off")];
    expect(amputated).toMatchObject({ limb: amputated.injury, death: 0 });
    expect(dead).toMatchObject({ limb: 0, death: dead.injury });
    expect(Math.min(amputated.injury, dead.injury)).toBeGreaterThan(0.8);
    expect(after("kit", "on")).toMatchObject({ limb: 0, death: 0 });
  });
});

test("a legendary monster shrugs off as many grave injuries as it has uses, in every fight", () => {
  // Each of the hero's hits is a mortal injury that stuns for good, and the monster's first blow drops the hero.
  const fights = (resistances) =>
    play({
      party: [hero({ initiative: 99, attacksPerTurn: 2, attacks: [critical(50)] })],
      monsters: [monster({ hp: 500, attacks: [sure(40)], traits: { legendary: { resistances } } })],
      rules,
      options: { injuryRollBonus: -10 },
      trials: 400,
      tables: onlyInjury("Condition: stunned, 1 hour."),
    });
  expect(fights(2).down).toBe(1);
  expectOdds(fights(1), "down", 1 - (19 / 20) ** 2);
});
