/** The options of the travel rule. Most are one row of a table, which the GM types as a list of numbers. */

import { number, ours, type Values } from "../../engine/fields.ts";
import { Refusal, t } from "../../engine/text.ts";

/** The least and the most that a number may be, and whether it may have a fraction. */
type Range = readonly [min: number, max: number, fraction?: true];

/** Reads numbers such as `3/4`, `¾`, `0.75` or `−5`, between commas, semicolons or spaces. Anything else gives NaN. */
const numbersIn = (text: string): number[] =>
  (
    text
      .normalize("NFKC")
      .replace(/\s*[/⁄]\s*/g, "/")
      .replace(/[−–]/g, "-")
      .match(/[^\s,;]+/g) ?? []
  ).map((word) => {
    const [, above, below = 1] = /^([-+]?\d*\.?\d+)(?:\/(\d+))?$/.exec(word) ?? [];
    return Number(above) / Number(below);
  });

/** An option that holds one row of a table, with a range for each of its numbers. */
const row = (initial: string, ...ranges: Range[]) =>
  ({
    type: "text",
    default: initial,
    check(text: string) {
      const numbers = numbersIn(text);
      if (numbers.length !== ranges.length)
        throw new Refusal(t("travel.row.length", { text, count: ranges.length, example: initial }));
      ranges.forEach(([min, max, fraction], i) => {
        const value = numbers[i] ?? NaN;
        if (value >= min && value <= max && (fraction || Number.isInteger(value))) return;
        throw new Refusal(t(fraction ? "travel.row.range" : "travel.row.whole", { text, place: i + 1, min, max }));
      });
    },
  }) as const;

const MILES: Range = [0.5, 50, true];
const FACTOR: Range = [0.1, 2, true];
const DC: Range = [1, 40];
const STEPS: Range = [0, 5];
const SHIFT: Range = [-20, 20];

/** The speed on a highway, on a trail and in the wilds, and then the Navigation DC. */
const terrain = (initial: string) => row(initial, FACTOR, FACTOR, FACTOR, DC);

/** The total that forages one ration, and how much more each further one takes. */
const yields = (initial: string) => row(initial, DC, [1, 20]);

export const options = ours({
  legHours: number(4, 1, 16),
  legsPerDay: number(2, 1, 8),
  paceMiles: row("2, 3, 4", MILES, MILES, MILES),
  walkingSpeed: number(30, 5, 120),
  terrainPlains: terrain("1, 1, 3/4, 12"),
  terrainTundra: terrain("1, 3/4, 3/4, 12"),
  terrainDesert: terrain("1, 1/2, 1/2, 12"),
  terrainMoor: terrain("1, 1, 3/4, 14"),
  terrainForest: terrain("1, 1, 1/2, 14"),
  terrainHills: terrain("1, 3/4, 1/2, 14"),
  terrainSwamp: terrain("1, 3/4, 1/2, 15"),
  terrainJungle: terrain("1, 3/4, 1/4, 16"),
  terrainMountains: terrain("3/4, 3/4, 1/2, 16"),
  conditionSteps: row("1, 1, 1, 1", STEPS, STEPS, STEPS, STEPS),
  conditionDcs: row("3, 5", SHIFT, SHIFT),
  navigationAids: row("-5, 5, 10", SHIFT, SHIFT, SHIFT),
  navigationMisses: row("5, 5", DC, [0, 40]),
  foragePlenty: yields("10, 2"),
  forageAverage: yields("10, 3"),
  forageScarce: yields("12, 4"),
  forageBarren: yields("15, 5"),
  forageMost: number(8, 1, 99),
  campMakers: number(2, 1, 10),
  campHours: number(1, 0, 8),
  campTotals: row("6, 11, 16, 21, 26", DC, DC, DC, DC, DC),
  campDcs: row("15, 20", DC, DC),
  poorCampHitDice: row("1/4", [0, 1, true]),
});

export type Options = Values<typeof options>;

export type RowName = { [N in keyof Options]: Options[N] extends string ? N : never }[keyof Options];

/**
 * The numbers in a row, or its default if the GM has left it blank. The option's `check` has made sure that the row is
 * complete, and the result is padded to the longest row so that it can be taken apart.
 *
 * @example
 * const [plain, improved] = rowOf(options, "campDcs");
 */
export function rowOf(given: Options, name: RowName) {
  const [a = NaN, b = NaN, c = NaN, d = NaN, e = NaN] = numbersIn(given[name] || options[name].default);
  return [a, b, c, d, e] as const;
}
