import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FUNCTIONS, GRADES, noEffects, SUB_TABLES } from "../../../../src/rules/wounds/injuries/effects.ts";
import { parseKeywords } from "../../../../src/rules/wounds/injuries/keywords.ts";
import { DAY, refusalOf } from "../../support.js";

const days = (amount, unit = 1) => ({ amount, unit: unit * DAY });
const both = { bleeding: "1d4", weaken: "2d6" };

test.each([
  ["Injury Modifier: -3", { penalty: 3 }],
  ["injury modifier – 3", { penalty: 3 }],
  ["Injury Mod −3", { penalty: 3 }],
  ["Injury Modifier: +1", { penalty: -1 }],
  ["Surgery(12/3).", { surgery: { dc: 12, successes: 3 } }],
  ["Surgery (15 / 3)", { surgery: { dc: 15, successes: 3 } }],
  ["SURGERY: DC 15, 3 successes", { surgery: { dc: 15, successes: 3 } }],
  ["Recovery: 2 weeks", { recovery: days("2", 7) }],
  ["Recovery time 1d4 days", { recovery: days("1d4") }],
  ["Recovery: [[/r 1d4+1]] days", { recovery: days("1d4 + 1") }],
  ["Recovery: Permanent", { recovery: "permanent" }],
  ["Terminal: 12 hrs", { terminal: { amount: "12", unit: 3600 } }],
  ["Trauma DC15; Exposed (DC 12)", { trauma: 15, exposed: 12 }],
  ["Bleeding: d4. Bleeding: 2D4", { bleeding: "3d4" }],
  ["Movement: Damaged, movement impaired", { grades: { movement: 2 } }],
  ["Location, Organ and Complications", { subTables: ["location", "organ", "complication"] }],
  ["**Bleeding:** 1d4\r\n_Weaken_:\u00a02d6", both],
  ["- Bleeding 1d4\n- Weaken 2d6", both],
  ["• Bleeding: [[1d4]] • Weaken: 2d6", both],
  ["Bleeding\t1d4\tWeaken:\n2d6", both],
  ["Bleeding 1d4 / Weaken 2d6!", both],
  ["Bleeding: 1d4 Weaken: 2d6", both],
  ["(Bleeding 1d4) [Weaken 2d6]", both],
  ["Bleeding：1d4，\u200eWeaken：2d6", both],
])("%j is read", (typed, effects) => {
  expect(parseKeywords(typed)).toEqual({ effects: { ...noEffects(), ...effects }, description: "", unread: [] });
});

test.each([
  ["A deep cut. Bleeding: 1d4. It stings.", "A deep cut. It stings."],
  ["A deep cut (Bleeding: 1d4)", "A deep cut"],
  ["A deep cut — Bleeding 1d4", "A deep cut"],
  ["Effects: Bleeding 1d4", "Effects:"],
])("%j keeps its description", (typed, description) => {
  expect(parseKeywords(typed)).toMatchObject({ effects: { bleeding: "1d4" }, description, unread: [] });
});

test.each([
  "The attack damaged a rib.",
  "The bleeding is slow, and recovery will be long.",
  "Organ failure is not far off.",
  "Organs, bones and sinew are crushed.",
  "It tears skin, muscle, organs.",
  "Bleeding, bruised and dazed, you fall.",
  "Your body is left exposed to the cold.",
  "You lose 2 teeth (and some pride).",
  "A mind-numbing, terminal bore.",
  "A warning: never again.",
  "<img src=x onerror=alert(1)> {{x}} [[/r 1d4]]",
  "",
])("%j stays prose", (description) => {
  expect(parseKeywords(description)).toEqual({ effects: noEffects(), description, unread: [] });
});

test.each([
  "Bleding: 1d4",
  "Bleeding: lots",
  "Bleeding",
  "1d4 Bleeding",
  "-3 Injury Modifier",
  "Injury Modifer -3",
  "Modifier: -3",
  "Speed: Damaged",
  "Movement: Broken",
  "Movement - Broken",
  "Movment damaged",
  "Damaged Movement",
  "Sight is Crippled",
  "Recovery: 14",
  "Recovery: 1.5 days",
  "Recovery: 1-3 days",
  "Recovery: one week",
  "Recovery – soon",
  "Permanent",
  "Surgery(15)",
  "Surgery [15/3]",
  "Needs surgery at DC 15",
  "Location: left arm",
  "Roll on the Location table",
  "Complicaton",
  "<b>Weaken</b>: 2d6",
])("%j is named, and stays in the description", (word) => {
  const { effects, description, unread } = parseKeywords(`A cut. ${word}. Trauma: 12`);
  expect([effects, description, unread]).toEqual([{ ...noEffects(), trauma: 12 }, `A cut. ${word}.`, [word]]);
});

test.each([
  ["Bleeding: 1d4 per hour", "Bleeding: 1d4 per hour"],
  ["Weaken: 2d6-1", "Weaken: 2d6-1"],
  ["Recovery: 3 days. Recovery: permanent", "Recovery: permanent"],
  ["A deep cut, Location", "Location"],
])("what is left over in %j is named", (typed, word) => expect(parseKeywords(typed).unread).toEqual([word]));

test.each([
  ["Bleeding: 21d4", /20 dice/],
  ["Bleeding: 20d4. Bleeding: 1d4", /20 dice/],
  ["Weaken: 1d101", /100 sides/],
  ["Weaken: 1d0", /1 to 100 sides/],
  [`Trauma: ${"9".repeat(400)}`, /more than 999/],
  ["Recovery: 11 years", /3650 days/],
  ["x".repeat(2001), /2000 characters/],
])("past a limit, case %# is refused", (typed, words) => expect(refusalOf(() => parseKeywords(typed))).toMatch(words));

describe("at random", () => {
  const [pick, int] = [(...all) => fc.constantFrom(...all), (max) => fc.integer({ min: 1, max })];
  const join = (...parts) => fc.tuple(...parts).map((all) => all.join(""));
  const [gap, colon] = [pick("", " ", "\u00a0", "  "), pick(":", ": ", " : ", "=", " ", ":\u00a0", " – ", ":\n")];

  /** A keyword's effects, with one way of typing it. */
  const keyword = (name, values, effectsOf, valueOf) =>
    values.chain((value) => {
      const label = pick(name, `**${name}**`, `_${name}_`);
      return fc.tuple(fc.constant(effectsOf(value)), join(label, colon, valueOf(value)));
    });
  const dice = fc.tuple(int(9), pick(4, 6, 12)).map((parts) => parts.join("d"));
  const typedDice = (formula) =>
    pick(formula, formula.replace(/^1d/, "d"), formula.replace("d", " d"), `[[/r ${formula}]]`);
  const time = fc.tuple(fc.oneof(dice, int(60).map(String)), pick(["day", 1], ["week", 7]));
  const keywords = [
    keyword(
      "Injury Modifier",
      int(9),
      (penalty) => ({ penalty }),
      (n) => join(pick("-", "–", "−"), pick("", " "), pick(n)),
    ),
    ...["bleeding", "weaken"].map((name) => keyword(name, dice, (value) => ({ [name]: value }), typedDice)),
    ...["trauma", "exposed"].map((name) =>
      keyword(
        name,
        int(30),
        (dc) => ({ [name]: dc }),
        (n) => pick(n, `DC ${n}`),
      ),
    ),
    ...["recovery", "terminal"].map((name) =>
      keyword(
        name,
        time,
        ([n, [, unit]]) => ({ [name]: days(n, unit) }),
        ([n, [unit]]) => join(pick(n), gap, pick(unit, `${unit}s`)),
      ),
    ),
    fc.record({ dc: int(30), successes: int(5) }).chain(({ dc, successes }) => {
      const parts = ["Surgery", "(", dc, "/", successes, ")"].flatMap((part) => [pick(part), gap]);
      return fc.tuple(fc.constant({ surgery: { dc, successes } }), join(...parts));
    }),
    ...FUNCTIONS.map((name) =>
      keyword(
        name,
        int(3),
        (n) => ({ grades: { [name]: n } }),
        (n) => pick(GRADES[n - 1]),
      ),
    ),
    ...SUB_TABLES.map((name) => fc.constant([{ subTables: [name] }, name])),
  ];

  test("effects in any order and spelling are read back", () => {
    const separator = pick(". ", ".", ", ", "; ", ";", "\n", ".\r\n", " | ", "\n- ", " and ", "\t");
    const casing = pick("toUpperCase", "toLowerCase", "toString");
    const line = fc
      .shuffledSubarray(keywords, { minLength: 1 })
      .chain((chosen) => fc.tuple(...chosen.map((each) => fc.tuple(each, casing, separator))));
    const check = (description, parts) => {
      const text = parts.map(([[, typed], cased, before], i) => (i ? before : "") + typed[cased]()).join("");
      const all = parts.map(([[effects]]) => effects);
      const effects = Object.assign(noEffects(), ...all, {
        grades: Object.assign({}, ...all.map(({ grades }) => grades)),
        subTables: all.flatMap(({ subTables = [] }) => subTables),
      });
      expect(parseKeywords(`${description} ${text}`), text).toEqual({ effects, description, unread: [] });
    };
    fc.assert(fc.property(pick("", "The attack damaged an organ."), line, check), { seed: 1, numRuns: 500 });
  });

  test("any text gives sound effects or a refusal", () => {
    const words = "Bleeding Weaken Recovery Surgery Terminal Trauma Sight Organ crippled permanent days d 0 4 1d4 9999";
    const token = fc.oneof(
      pick(...words.split(" ")),
      pick(..." \n:.,/()[]+-–*".split("")),
      fc.string({ unit: "binary", maxLength: 2 }),
    );
    const check = (tokens, glue) => {
      let parsed;
      if (refusalOf(() => (parsed = parseKeywords(tokens.join(glue))))) return;
      expect(JSON.stringify(parsed.effects)).not.toMatch(/null|NaN|undefined/);
      expect(parsed.effects.bleeding).toMatch(/^(\d+(d\d+)?( \+ |$))*$/);
    };
    fc.assert(fc.property(fc.array(token, { maxLength: 40, size: "max" }), pick("", " "), check), {
      seed: 1,
      numRuns: 2000,
    });
  });
});
