/** Compiles the part of Foundry's dice notation that attacks and rules use. */

import { Refusal, t } from "../rules/engine/text.ts";
import type { Random } from "./random.ts";

export const DICE_LIMIT = 1000;

export interface Dice {
  /** `times` multiplies the number of dice, as a critical hit does. */
  roll(random: Random, times: number): number;
  /** Exact for plain sums, and otherwise near enough to rank attacks by. */
  mean: number;
}

type Operator = (...values: number[]) => number;

const FUNCTIONS = ["floor", "ceil", "round", "abs", "min", "max"] as const;
const TOKEN = /d\d+(?:(?:k[hl]?|r(?:<=?|=)?|min)\d*)?|\d*\.?\d+|[a-z]+|\S/g;

const constant = (value: number): Dice => ({ roll: () => value, mean: value });

const apply = (operate: Operator, operands: Dice[]): Dice => ({
  roll: (random, times) => operate(...operands.map((operand) => operand.roll(random, times))),
  mean: operate(...operands.map(({ mean }) => mean)),
});

const plus = (a: Dice, b: Dice, sign: number): Dice => ({
  roll: (random, times) => a.roll(random, times) + sign * b.roll(random, times),
  mean: a.mean + sign * b.mean,
});

function pool(count: number, faces: number, modifier: string, n: number): Dice {
  const mean = (faces + 1) / 2;
  if (modifier.startsWith("k")) {
    const order = modifier === "kl" ? 1 : -1;
    const roll = (random: Random, times: number) =>
      Array.from({ length: count * times }, () => random.die(faces))
        .sort((a, b) => order * (a - b))
        .slice(0, n)
        .reduce((total, face) => total + face, 0);
    return { roll, mean: Math.min(count, n) * mean };
  }
  const least = modifier === "min" ? n : 1;
  const highestRerolled = modifier.startsWith("r") ? n - Number(modifier === "r<") : 0;
  const lowestRerolled = modifier.startsWith("r<") ? 1 : n;
  function roll(random: Random, times: number): number {
    let total = 0;
    for (let left = count * times; left > 0; left--) {
      const face = random.die(faces);
      total += face <= highestRerolled && face >= lowestRerolled ? random.die(faces) : Math.max(face, least);
    }
    return total;
  }
  return { roll, mean: count * mean };
}

function compile(formula: string): Dice {
  const tokens =
    formula
      .toLowerCase()
      .replace(/\[.*?\]/g, "")
      .match(TOKEN) ?? [];
  let at = 0;
  const fault = () => new Refusal(t("lab.error.formula", { formula, limit: DICE_LIMIT }));
  const take = (...wanted: string[]) => (wanted.includes(tokens[at] ?? "") ? tokens[at++] : undefined);
  const isDie = () => /^d\d/.test(tokens[at] ?? "");

  function total(): Dice {
    let dice = product();
    for (let sign; (sign = take("+", "-"));) dice = plus(dice, product(), sign === "+" ? 1 : -1);
    return dice;
  }

  function product(): Dice {
    let dice = term();
    for (let sign; (sign = take("*", "/"));) {
      dice = apply(sign === "*" ? (a, b) => a * b : (a, b) => a / b, [dice, term()]);
    }
    return dice;
  }

  function term(): Dice {
    const sign = take("+", "-");
    if (sign) return plus(constant(0), term(), sign === "+" ? 1 : -1);
    const count = isDie() ? constant(1) : value();
    if (!isDie()) return count;
    const [, faces, modifier = "", n] = /^d(\d+)(\D*)(\d*)$/.exec(tokens[at++]!)!;
    if (count.mean > DICE_LIMIT || !Number(faces)) throw fault();
    return pool(Math.floor(count.mean), Number(faces), modifier, Number(n || 1));
  }

  function value(): Dice {
    if (/^\.?\d/.test(tokens[at] ?? "")) return constant(Number(tokens[at++]));
    const call = take(...FUNCTIONS) as (typeof FUNCTIONS)[number] | undefined;
    if (!take("(")) throw fault();
    const operands = [total()];
    while (call && take(",")) operands.push(total());
    if (!take(")")) throw fault();
    return call ? apply(Math[call], operands) : operands[0]!;
  }

  const dice = total();
  if (at < tokens.length || !Number.isFinite(dice.mean)) throw fault();
  return dice;
}

const compiled = new Map<string, Dice>();

/** Throws a Refusal for a formula that it cannot read. */
export function diceOf(formula: string): Dice {
  let dice = compiled.get(formula);
  if (!dice) compiled.set(formula, (dice = compile(formula)));
  return dice;
}
