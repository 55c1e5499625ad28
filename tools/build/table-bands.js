/** The bands of severity of the built-in injury tables, and the most that a row in each band may do. */
import { importSource } from "./source.js";

const { maximumOf } = await importSource("rules/engine/dice.ts");
const { DAY, HOUR, MINUTE, ROUND } = await importSource("rules/engine/units.ts");
const { same } = await importSource("rules/engine/lists.ts");
const { HUMANOID } = await importSource("rules/wounds/body/plans.ts");
const { parseKeywords } = await importSource("rules/wounds/injuries/keywords.ts");
const { suitsBuild } = await importSource("rules/wounds/injuries/suiting.ts");

/** The range of each row of a main table. The last six rows are its scars. */
export const LAYOUT = [
  ...Array.from({ length: 14 }, (_, i) => [i + 1, i + 1]),
  [15, 16],
  [17, 18],
  [19, 19],
  ...Array.from({ length: 6 }, () => [20, 20]),
];

/** The Wing and Shapeless tables have one row for each severity. */
// prettier-ignore
export const BODY_LAYOUT = [[1, 2], [3, 5], [6, 9], [10, 14], [15, 19], [20, 20]];

/** Whether a row is for beasts: a humanoid without wings cannot roll it, and it shares the results of the row before. */
export const isForBeasts = ({ range, keywords }, i, rows) =>
  same(range, rows[i - 1]?.range) && !suitsBuild(HUMANOID, parseKeywords(keywords).effects);

/** Each band with its highest result, from worst to mildest. */
const BANDS = Object.entries({ mortal: 2, crippling: 5, severe: 9, moderate: 14, light: 19, scar: Infinity });

export const bandOf = ({ range: [, max] }) => BANDS.find(([, highest]) => max <= highest)[0];

/** The statuses that a row may give, by how much of a turn they take away. Every supported dnd5e has them all. */
const STATUS_KINDS = {
  disabling: ["incapacitated", "paralyzed", "stunned"],
  hindering: ["blinded", "charmed", "restrained"],
  shaking: ["frightened", "poisoned"],
  deafening: ["deafened"],
};

export const STATUSES = ["prone", ...Object.values(STATUS_KINDS).flat()];

const seconds = (span) => (span ? maximumOf(span.amount) * span.unit : 0);

/** Measures the longest of a row's conditions of one kind. One without a time lasts too long for any band. */
const longest = (kind) => (effects) =>
  Math.max(
    0,
    ...(effects.conditions ?? [])
      .filter(({ status }) => STATUS_KINDS[kind].includes(status))
      .map(({ time }) => (time ? seconds(time) : Infinity)),
  );

/** Counts the effects that the players see at once. */
export const instants = ({ conditions = [], drop }) => conditions.length + Number(!!drop);

const hindered = ({ disadvantage = [] }, areSkills) =>
  disadvantage.filter((roll) => roll.startsWith("skill.") === areSkills).length;

/** Each measure of a row's effects, and its ceiling in each band from mortal to scar. */
// prettier-ignore
const CEILINGS = {
  "Injury Modifier":   [({ penalty }) => penalty,                                4,  3,  3,  2, 1, 1],
  Bleeding:            [({ bleeding }) => maximumOf(bleeding),                  12,  8,  4,  4, 0, 0],
  Weaken:              [({ weaken }) => maximumOf(weaken),                      24, 18, 12,  6, 0, 0],
  grade:               [({ grades }) => Math.max(0, ...Object.values(grades)),   3,  3,  2,  1, 1, 0],
  "Surgery DC":        [({ surgery }) => surgery?.dc ?? 0,                      17, 15, 12,  0, 0, 0],
  "Surgery successes": [({ surgery }) => surgery?.successes ?? 0,                4,  3,  3,  0, 0, 0],
  Terminal:            [({ terminal }) => seconds(terminal) / DAY,               3,  0,  0,  0, 0, 0],
  Trauma:              [({ trauma }) => Number(!!trauma),                        1,  1,  0,  0, 0, 0],
  Exposed:             [({ exposed }) => Number(!!exposed),                      0,  1,  1,  0, 0, 0],
  Corrode:             [({ corrodes = [] }) => corrodes.length,                  1,  1,  1,  1, 0, 0],
  Recovery: [({ recovery }) => (recovery === "permanent" ? Infinity : seconds(recovery) / DAY), 60, 30, 14, 7, 3, 0],

  "Disadvantage on skills":      [(effects) => hindered(effects, true),   3, 3, 3, 3, 2, 0],
  "Disadvantage on other rolls": [(effects) => hindered(effects, false),  1, 1, 1, 0, 0, 0],
  "number of instant effects":   [instants,                               3, 3, 3, 2, 1, 0],

  "time stunned, paralyzed or incapacitated": [longest("disabling"), ROUND,    ROUND,  ROUND,       0,           0,      0],
  "time blinded, charmed or restrained":      [longest("hindering"), MINUTE,   MINUTE, 2 * ROUND,   ROUND,       0,      0],
  "time frightened or poisoned":              [longest("shaking"),   8 * HOUR, HOUR,   MINUTE,      3 * ROUND,   ROUND,  0],
  "time deafened":                            [longest("deafening"), 8 * HOUR, HOUR,   10 * MINUTE, 10 * MINUTE, MINUTE, 0],
};

/** The names of the measures on which any of a row's possible `outcomes` is above the ceiling of its band. */
export function aboveCeiling(row, outcomes) {
  const band = BANDS.findIndex(([name]) => name === bandOf(row));
  return Object.entries(CEILINGS)
    .filter(([, [measure, ...ceilings]]) => outcomes.some((effects) => measure(effects) > ceilings[band]))
    .map(([name]) => name);
}
