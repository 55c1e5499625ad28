/** The lab's odds under the keywords that act at once, and under the options that shift the injury roll. */

import { expect, test } from "vitest";
import { attack, gear, hero, monster } from "./cast.js";
import { oneTurn, sure } from "./cases.js";
import { expectOdds, onlyInjury, play } from "./support.js";

const rules = { injuries: "on" };

test("the roll's bonus and overkill shift the severities", () => {
  // Any hit is critical. The hero rolls at +5, and 34 damage is two Wound Thresholds, which take 4 off.
  const sides = oneTurn(attack("34", 0, { critical: 2 }));
  const scars = (options) => play({ ...sides, rules, options, trials: 1000 });
  expectOdds(scars({ injuryRollBonus: 3 }), "scar", (19 / 20) * (9 / 20));
  expectOdds(scars({ overkill: true }), "scar", (19 / 20) * (2 / 20));
  expectOdds(scars({ overkill: true, injuryRollBonus: -3 }), "mortal", (19 / 20) * (4 / 20));
});

/** The monster goes first. Its first attack is a critical hit for 1 damage, which gives the hero this injury. */
const injuredFirst = (keywords, second, more = {}) =>
  play({
    party: [hero({ initiative: 50, attacks: [sure(999)], ...more })],
    monsters: [
      monster({
        initiative: 99,
        attacksPerTurn: 2,
        routine: ["first", "second"],
        attacks: [attack("1", 99, { gear: "first", critical: 1, limit: { pool: "first", uses: 1 } }), second],
      }),
    ],
    rules,
    trials: 2000,
    options: { injuryOnFall: false },
    tables: onlyInjury(keywords),
  });

/** It hits AC 15 on 11 to 20, never critically, and drops the hero. */
const finisher = (more) => attack("39", 4, { gear: "second", critical: 99, ...more });

test.each([
  ["Condition: prone", finisher(), 3 / 4],
  ["Condition: prone", finisher({ tags: ["attack", "attack.ranged"] }), 1 / 4],
  ["Place: left hand. Drop", finisher(), 12 / 20],
  ["Corrode: armor", finisher(), 11 / 20],
])("after %s, case %#, the next attack hits as it should", (keywords, second, chance) => {
  const items = [gear("shield", 2), gear("armor", 13)];
  const result = injuredFirst(keywords, second, { items, worn: [{ id: "shield", ac: 2 }] });
  // The first attack misses on a 1, and then the second does not drop the hero.
  expectOdds(result, "down", (19 / 20) * chance);
});

test("the stunned lose one turn, and the prone and the disarmed lose none", () => {
  const harmless = attack("0", 0, { gear: "second", critical: 99 });
  const armed = { items: [gear("weapon")], attacks: [sure(999, { gear: "weapon", tags: ["attack"] })] };
  const rounds = (keywords) => injuredFirst(keywords, harmless, armed).meanRounds;
  // The hero cannot miss, so it needs one turn.
  expect(rounds("Condition: prone. Drop")).toBe(1);
  expect(rounds("Condition: stunned, 1 round")).toBeCloseTo(1 + 19 / 20, 1);
  expect(rounds("Condition: stunned, 3 rounds")).toBeCloseTo(1 + (3 * 19) / 20, 1);
});
