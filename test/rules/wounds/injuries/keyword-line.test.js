import fc from "fast-check";
import { expect, test } from "vitest";
import { PLACES } from "../../../../src/rules/engine/panels.ts";
import * as effects from "../../../../src/rules/wounds/injuries/effects.ts";
import { keywordLine } from "../../../../src/rules/wounds/injuries/keyword-line.ts";
import { USUAL_STATUSES } from "../../../../src/rules/wounds/injuries/keyword-list.ts";
import { UNITS } from "../../../../src/rules/wounds/injuries/keyword-values.ts";
import { parseKeywords } from "../../../../src/rules/wounds/injuries/keywords.ts";
import { PARTS, PLACE_OF } from "../../../../src/rules/wounds/body/parts.ts";
import { refusalOf } from "../../support.js";

const { noEffects } = effects;
const [round, minute] = [6, 60].map((unit) => ({ amount: "1", unit }));
const ac = { key: "system.attributes.ac.bonus", mode: "add", value: "-1" };
const world = [...USUAL_STATUSES, { id: "x-1", name: "Off Balance (mild)" }, { id: "frightened", name: "Verängstigt" }];

test.each([
  ["Place: head", { site: { place: "head" } }],
  ["PLACE: Left Leg", { site: { place: "leg", side: "left" } }],
  ["Place: the right-hand", { site: { place: "arm", part: "hand", side: "right" } }],
  ["Place: eye (left)", { site: { place: "head", part: "eye", side: "left" } }],
  ["Place: ankle, right", { site: { place: "leg", part: "foot", side: "right" } }],
  ["Place: teeth", { site: { place: "head", part: "jaw" } }],
  ["Place: forearm, Drop", { site: { place: "arm" }, drop: true }],
  ["Condition: frightened, 1 minute", { conditions: [{ status: "frightened", time: minute }] }],
  ["condition: Stunned for 1 round", { conditions: [{ status: "stunned", time: round }] }],
  ["Condition: stunned (1 round), Drop", { conditions: [{ status: "stunned", time: round }], drop: true }],
  ["Condition: stunned,1 round", { conditions: [{ status: "stunned", time: round }] }],
  ["Condition: deafened, 1d4 hours", { conditions: [{ status: "deafened", time: { amount: "1d4", unit: 3600 } }] }],
  ["Condition: prone, 1 round. Condition: prone", { conditions: [{ status: "prone" }] }],
  [
    "Conditions: blinded and deafened, 1 minute, poisoned",
    { conditions: [{ status: "blinded", time: minute }, { status: "deafened", time: minute }, { status: "poisoned" }] },
  ],
  ["Condition: off balance (mild), 1 round", { conditions: [{ status: "x-1", time: round }] }],
  ["Condition: VERÄNGSTIGT", { conditions: [{ status: "frightened" }] }],
  ["Condition: Confused", { conditions: [{ status: "owConfused" }] }],
  ["Corrode: armour. Corrode: weapon", { corrodes: ["armor", "weapon"] }],
  ["Disadvantage: Stealth, Dexterity saves", { disadvantage: ["skill.ste", "save.dex"] }],
  ["Disadvantage on sleight-of-hand checks and death saves", { disadvantage: ["skill.slt", "save.death"] }],
  ["Disadvantage: Wisdom (Perception) checks", { disadvantage: ["skill.prc"] }],
  ["Disadvantage: dex, Con and Wis saving throws", { disadvantage: ["save.dex", "save.con", "save.wis"] }],
  ["Disadvantage: Strength checks and saves, Drop", { disadvantage: ["save.str", "check.str"], drop: true }],
  ["Effect: @UUID[Item.aB_c]{Bad Knee, Mk. 2}", { links: [{ uuid: "Item.aB_c", name: "Bad Knee, Mk. 2" }] }],
  ["Effect: Compendium.a-b.c.Item.Xy.", { links: [{ uuid: "Compendium.a-b.c.Item.Xy", name: "" }] }],
  ["Change: system.attributes.ac.bonus add -1.", { changes: [ac] }],
  ["**Change:** system.attributes.ac.bonus, ADD, −1 priority 5", { changes: [{ ...ac, priority: 5 }] }],
  ["Change: flags._x.y multiply 0.5", { changes: [{ key: "flags._x.y", mode: "multiply", value: "0.5" }] }],
  ["Change: system.attributes.ac.bonus add “-2 * @prof”", { changes: [{ ...ac, value: "-2 * @prof" }] }],
])("%j is read", (typed, read) => {
  expect(parseKeywords(typed, world)).toEqual({ effects: { ...noEffects(), ...read }, description: "", unread: [] });
});

test.each([
  "Place: tentacle",
  "Plase: arm",
  "Condition: sleepy",
  "Condition: frightened, 1 minit",
  "Condition: frightened until dawn",
  "Conditon: prone",
  "Disadvantage: Stealth, Flying",
  "Disadvantage: Dexterity",
  "Corrode: boots",
  "Drop: everything",
  "Effect: Bless",
  "Change: system.attributes.ac.bonus plus 1",
])("%j is named, and does nothing", (word) => {
  const expected = { effects: { ...noEffects(), trauma: 12 }, description: `A cut. ${word}.`, unread: [word] };
  expect(parseKeywords(`A cut. ${word}. Trauma: 12`)).toEqual(expected);
});

test.each([
  "Drop your guard and it is over.",
  "You stagger, drop, and rise again.",
  "You have disadvantage on Stealth checks.",
  "Effect: you can no longer hold anything with two hands.",
  "Place a hand on it, and the condition is plain.",
])("%j stays prose", (description) => {
  expect(parseKeywords(description)).toEqual({ effects: noEffects(), description, unread: [] });
});

test.each([`Condition (${"prone, ".repeat(200)}`, `Disadvantage (${"dex checks and saves and ".repeat(70)}`])(
  "a long list whose bracket never closes does nothing, case %#",
  (typed) => expect(parseKeywords(typed).effects).toEqual(noEffects()),
);

test("a second place is named, and too many changes are refused", () => {
  expect(parseKeywords("Place: arm. Place: leg").unread).toEqual(["Place: leg"]);
  expect(refusalOf(() => parseKeywords("Change: a.b add 1. ".repeat(21)))).toMatch(/20 changes/);
});

test("a line is written as the manual has it", () => {
  const line =
    "Place: left hand. Injury Modifier: -2. Attack: Impaired. Condition: stunned, 1 round. Drop. " +
    "Disadvantage: Stealth, Dexterity saves. Change: system.attributes.ac.bonus add -1. Recovery: 1d4 days. Surgery(12/3).";
  expect(keywordLine(parseKeywords(line).effects)).toBe(line);
});

test("any effects are read back from their line", () => {
  const [pick, int] = [(all) => fc.constantFrom(...all), (min, max) => fc.integer({ min, max })];
  const some = (all) => fc.shuffledSubarray([...all], { minLength: 1, maxLength: 3 });
  const list = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  const time = fc.record({ amount: pick(["1", "9", "1d4", "1d4 + 1"]), unit: pick(Object.values(UNITS)) });
  const dice = pick(["", "7", "2d6", "1d6 + 1d4 + 2"]);
  const sites = [...PLACES.map((place) => ({ place })), ...PARTS.map((part) => ({ place: PLACE_OF[part], part }))];
  const awkward = pick([...' "\\*_`.,;()[]–：\n\u00a0“”'.split(""), "Drop. ", "Change: a add ", "[[1d4]]", "@UUID[x]"]);
  const value = fc.array(fc.oneof(awkward, fc.string({ unit: "binary", maxLength: 2 })), { maxLength: 5 });
  const change = {
    key: pick([ac.key, "flags.midi-qol._x"]),
    mode: pick(effects.CHANGE_MODES),
    value: value.map((parts) => parts.join("")),
    priority: int(-5, 60),
  };
  const condition = ({ id: status }) =>
    effects.INSTANT_STATUSES.includes(status)
      ? fc.constant({ status })
      : fc.record({ status: fc.constant(status), time }, { requiredKeys: ["status"] });
  const any = fc.record(
    {
      penalty: int(-3, 9),
      bleeding: dice,
      weaken: dice,
      grades: fc.dictionary(pick(effects.FUNCTIONS), int(1, 3)),
      subTables: fc.shuffledSubarray([...effects.SUB_TABLES]),
      recovery: fc.oneof(time, fc.constant("permanent")),
      terminal: time,
      surgery: fc.record({ dc: int(0, 30), successes: int(1, 5) }),
      trauma: int(0, 30),
      exposed: int(0, 30),
      site: fc.tuple(pick(sites), pick([undefined, "left", "right"])).map(([site, side]) => ({ ...site, side })),
      conditions: some(world.slice(0, -1)).chain((all) => fc.tuple(...all.map(condition))),
      severity: pick(effects.SEVERITIES),
      drop: fc.constant(true),
      corrodes: some(effects.GEAR_KINDS),
      disadvantage: some(effects.HINDERED_ROLLS.map(({ tag }) => tag)),
      links: list(fc.record({ uuid: pick(["Item.aB", "Actor.a.ActiveEffect.b"]), name: pick(["", "Limp. Drop"]) })),
      changes: list(fc.record(change, { requiredKeys: ["key", "mode", "value"] })),
    },
    { requiredKeys: Object.keys(noEffects()) },
  );
  const check = (all) => {
    const line = keywordLine(all);
    expect(parseKeywords(line, world), line).toEqual({ effects: all, description: "", unread: [] });
  };
  fc.assert(fc.property(any, check), { seed: 1, numRuns: 500 });
});
