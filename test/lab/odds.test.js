/** Small cases whose odds are worked out here from the rules as written, with none of the module's code. */

import { describe, expect, test } from "vitest";
import { attack, blast, gear, hero, monster } from "./cast.js";
import { diesUnaided, oneTurn, sure } from "./cases.js";
import { expectOdds, onlyInjury, play } from "./support.js";

describe("wounds, against a Wound Threshold of 17 and a Constitution save of +2", () => {
  const rules = { wounds: "on" };

  test("one attack: +5 hits AC 15 on 10 to 20, and DC 13 is failed on 1 to 10", () => {
    expectOdds(play({ ...oneTurn(attack("17", 5)), rules }), "wound", (11 / 20) * (10 / 20));
  });

  test("below the threshold there is no wound, and at twice it no save", () => {
    expect(play({ ...oneTurn(attack("16", 5)), rules }).wound).toBe(0);
    expectOdds(play({ ...oneTurn(attack("34", 5)), rules }), "wound", 11 / 20);
  });

  test("two attacks add up over the turn, and raise the DC to 14", () => {
    const result = play({ ...oneTurn(attack("9", 5), {}, { attacksPerTurn: 2 }), rules });
    expectOdds(result, "wound", (11 / 20) ** 2 * (11 / 20));
  });

  test("a critical hit doubles the dice and not the bonus", () => {
    // 1d6 + 10 never reaches 17. 2d6 + 10 does in 21 of 36.
    const result = play({ ...oneTurn(attack("1d6 + 10", 5, { critical: 11 })), rules });
    expectOdds(result, "wound", (10 / 20) * (21 / 36) * (10 / 20));
  });

  test("a critical hit on a creature that negates it always hits, with ordinary dice", () => {
    const adamantine = { negatesCriticals: true };
    const wound = (damage) => play({ ...oneTurn(attack(damage, -20, { critical: 11 }), adamantine), rules });
    expect(wound("1d6 + 10").wound).toBe(0);
    expectOdds(wound("34"), "wound", 10 / 20);
  });

  test("a save halves the damage, and the spell's DC is that of the wound", () => {
    expectOdds(play({ ...oneTurn(blast("20", 16)), rules }), "wound", (15 / 20) * (13 / 20));
  });

  test("resistance halves, unless the weapon bypasses it; immunity stops; vulnerability doubles", () => {
    const defense = { types: ["slashing"], bypasses: ["mgc"] };
    const wound = (its, more) => play({ ...oneTurn(its, more), rules, trials: 50 }).wound;
    expect(wound(sure(33), { resistant: defense })).toBe(0);
    expect(wound(sure(33, { properties: ["mgc"] }), { resistant: defense })).toBe(1);
    expect(wound(sure(39), { immune: defense })).toBe(0);
    expect(wound(sure(9), { vulnerable: defense })).toBe(1);
  });

  test("the GM's own threshold counts", () => {
    expectOdds(play({ ...oneTurn(attack("4", 5)), rules, options: { thresholdFormula: "2" } }), "wound", 11 / 20);
  });

  test("a campaign gives each of its fights a chance", () => {
    const result = play({ ...oneTurn(attack("17", 5)), rules, length: 3 });
    expectOdds(result, "wound", 1 - (1 - (11 / 20) * (10 / 20)) ** 3);
  });
});

describe("injuries", () => {
  const rules = { injuries: "on" };
  const critical = attack("1", 0, { critical: 2 });

  test("a critical hit rolls d20 + 5 for severity", () => {
    const result = play({ ...oneTurn(critical), rules });
    const faces = { injury: 20, scar: 6, light: 5, moderate: 5, severe: 4, crippling: 0, mortal: 0 };
    for (const [outcome, count] of Object.entries(faces)) expectOdds(result, outcome, (19 / 20) * (count / 20));
  });

  test("recovery takes the days of the GM's own row", () => {
    const result = play({ ...oneTurn(critical), rules, tables: onlyInjury("Recovery: 9 days.") });
    expect(result.days).toBeCloseTo(9 * (result.injury - result.scar), 9);
  });

  test("without a surgeon, Surgery makes it permanent and Terminal kills", () => {
    const untreated = (text) => play({ ...oneTurn(critical), rules, tables: onlyInjury(text), plan: { care: "kit" } });
    expectOdds(untreated("Recovery: 9 days. Surgery(12/3)."), "permanent", 19 / 20);
    expectOdds(untreated("Recovery: 9 days. Terminal: 1 day."), "death", 19 / 20);
  });

  test("a surgeon at +7 has one attempt before a day is out: one success at DC 18 before three misses", () => {
    const tables = onlyInjury("Recovery: 9 days. Surgery(18/1). Terminal: 1 day.");
    expectOdds(play({ ...oneTurn(critical), rules, tables }), "death", (19 / 20) * (10 / 20) ** 3);
  });
});

describe("gear", () => {
  const rules = { durability: "levels" };
  const leather = { items: [gear("armor", 11)], ac: 11 };

  test("leather breaks at the first critical hit, or with a spare level at the second", () => {
    const sides = oneTurn(attack("1", 0, { critical: 11 }), leather, { attacksPerTurn: 2 });
    expectOdds(play({ ...sides, rules }), "broken", 3 / 4);
    expectOdds(play({ ...sides, rules, options: { spareLevel: true } }), "broken", 1 / 4);
  });

  test("wear carries over to the next fight, unless a smith has mended it", () => {
    const sides = oneTurn(attack("1", 0, { critical: 11 }), leather);
    const campaign = (care) => play({ ...sides, rules, options: { spareLevel: true }, length: 2, plan: { care } });
    expectOdds(campaign("kit"), "broken", 1 / 4);
    expect(campaign("full").broken).toBe(0);
  });

  test("worn armor is easier to hit", () => {
    // Two hits of 20 drop the hero. A first hit on 11 to 20 is critical, and takes chain mail from AC 16 to 14.
    const mail = { items: [gear("armor", 16)], ac: 16 };
    const sides = oneTurn(attack("20", 7, { critical: 11 }), mail, { attacksPerTurn: 2 });
    expectOdds(play({ ...sides, rules, trials: 20_000 }), "down", (10 / 20) * (14 / 20) + (2 / 20) * (12 / 20));
  });
});

describe("falling", () => {
  test("a lone character rolls death saves", () => {
    const result = play(oneTurn(sure(40)));
    expect(result.defeats).toBe(result.trials);
    expectOdds(result, "death", diesUnaided());
  });

  test("anyone dies if either of two does", () => {
    const sides = oneTurn(sure("78 + 1d2"));
    // A monster that picks one of two at random kills it outright half the time. Otherwise it is stabilized or healed.
    const picked = play({ ...sides, party: [...sides.party, ...sides.party], plan: { heals: 1 } });
    expectOdds(picked, "anyDeath", 1 / 2);
    expectOdds(picked, "death", 1 / 4);
  });

  test("massive damage kills outright", () => {
    expect(play({ ...oneTurn(sure(80)), trials: 50 }).death).toBe(1);
    expect(play({ ...oneTurn(sure(79)), trials: 50 }).death).toBeLessThan(1);
  });

  test("bleeding drops a character, who starts with a failed death save", () => {
    // The wound is certain and costs the last hit point at the end of the hero's turn.
    const sides = oneTurn(sure(39), { attacks: [sure(1)] });
    expectOdds(play({ ...sides, rules: { wounds: "on", bleeding: "wounds" } }), "death", diesUnaided(1));
  });

  test("a duel to the first hit follows the geometric series", () => {
    const [mine, its] = [11 / 20, 6 / 20];
    const party = [hero({ hp: 2, initiative: 99, attacks: [attack("99", 5)] })];
    const result = play({ party, monsters: [monster({ attacks: [attack("2", 0)] })] });
    expectOdds(result, "down", ((1 - mine) * its) / (1 - (1 - mine) * (1 - its)));
  });

  test("hit points carry over a short rest once the Hit Dice are gone, and return with a long one", () => {
    const sides = oneTurn(sure(25), { level: 1 });
    // At most 15 + 12 are left for the second fight: the hero stands on a d10 of 9 or 10.
    expectOdds(play({ ...sides, length: 2, plan: { restDays: 0 } }), "down", 8 / 10);
    expect(play({ ...sides, length: 2, plan: { restDays: 1 }, trials: 50 }).down).toBe(0);
  });
});

describe("a rule that the lab has never heard of", () => {
  const rule = (...modifiers) => ({
    id: "curse",
    queries: { modifiers: ({ creature }) => (creature.npc ? [{ id: "curse", modifiers }] : []) },
  });
  const down = (...modifiers) => play({ ...oneTurn(attack("40", 5)), extraRules: [rule(...modifiers)] });

  test.each([
    [{ kind: "bonus", on: "attack", value: -5 }, 6 / 20],
    [{ kind: "disadvantage", on: "attack" }, (11 / 20) ** 2],
    [{ kind: "failure", on: "attack", chance: 50 }, 11 / 40],
    [{ kind: "bonus", on: "damage", value: -1 }, 0],
    [{ kind: "status", id: "stunned" }, 0],
    [{ kind: "disadvantage", on: "attack", gear: "another" }, 11 / 20],
  ])("counts through its modifier %j", (modifier, exact) => expectOdds(down(modifier), "down", exact));
});
