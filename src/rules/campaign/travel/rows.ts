import { Refusal, t } from "../../engine/text.ts";

/** The least and the most that a number may be, and whether it may have a fraction. */
export type Range = readonly [min: number, max: number, fraction?: true];

/** Numbers such as `3/4`, `¾`, `0.75` or `−5`, between commas, semicolons or spaces. What is not one gives NaN. */
export const numbersIn = (text: string): number[] =>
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

/** An option that holds one row of a table. */
export const row = (initial: string, ...ranges: Range[]) =>
  ({
    type: "text",
    default: initial,
    check(text: string) {
      const numbers = numbersIn(text);
      if (numbers.length !== ranges.length)
        throw new Refusal(t("travel.row.length", { text, count: ranges.length, example: initial }));
      ranges.forEach(([min, max, fraction], i) => {
        if (numbers[i]! >= min && numbers[i]! <= max && (fraction || Number.isInteger(numbers[i]))) return;
        throw new Refusal(t(fraction ? "travel.row.range" : "travel.row.whole", { text, place: i + 1, min, max }));
      });
    },
  }) as const;
