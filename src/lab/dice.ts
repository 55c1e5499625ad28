/** Compiles the part of Foundry's dice notation that attacks and rules use. */

import { evaluate, parseExpression, type Cursor, type Expression } from "../rules/core/expression.ts";
import { sum } from "../rules/engine/lists.ts";
import { Refusal, t } from "../rules/engine/text.ts";
import type { Random } from "./random.ts";

/** The most dice that one term may roll. */
const DICE_LIMIT = 1000;

export interface Dice {
  /** `times` multiplies the number of dice, as a critical hit does. */
  roll(random: Random, times: number): number;
  /** The average, which is exact for plain sums, and otherwise near enough to rank attacks by. */
  mean: number;
}

/** A die with its modifier, such as `d6r<3`, a number, a word, or any other one character. */
const TOKEN = /d\d+(?:(?:k[hl]?|r(?:<=?|=)?|min)\d*)?|\d*\.?\d+|[a-z]+|\S/g;
const DIE = /^d(\d+)(\D*)(\d*)$/;
/** Foundry lets a term carry a label, as in `1d6[fire]`. */
const LABEL = /\[.*?\]/g;

/** Dice of one size. `modifier` keeps (`k`, `kh`, `kl`), rerolls (`r`) or raises (`min`) some, as far as `n`. */
function pool(count: number, faces: number, modifier: string, n: number): Dice {
  const mean = (faces + 1) / 2;
  if (modifier.startsWith("k")) {
    const order = modifier === "kl" ? 1 : -1;
    function rollAndKeep(random: Random, times: number): number {
      const rolled = Array.from({ length: count * times }, () => random.die(faces));
      return sum(rolled.sort((a, b) => order * (a - b)).slice(0, n), Number);
    }
    return { roll: rollAndKeep, mean: Math.min(count, n) * mean };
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

const meanOf = (expression: Expression<Dice>) => evaluate(expression, ({ mean }) => mean);

/** Turns a tree into a function. Nearly every formula is a sum, which is rolled without walking the tree again. */
function rollerOf(tree: Expression<Dice>): Dice["roll"] {
  if (tree.type === "number") return () => tree.value;
  if (tree.type === "term") return tree.term.roll;
  if (tree.type === "binary" && tree.operator === "+") {
    const [left, right] = [rollerOf(tree.left), rollerOf(tree.right)];
    return (random, times) => left(random, times) + right(random, times);
  }
  return (random, times) => evaluate(tree, (dice) => dice.roll(random, times));
}

function compile(formula: string): Dice {
  const error = () => new Refusal(t("lab.error.formula", { formula, limit: DICE_LIMIT }));

  /** Reads a number or a bracket, and the dice that it counts if any follow. */
  function operand(cursor: Cursor, plain: () => Expression<Dice>): Expression<Dice> {
    const count: Expression<Dice> = DIE.test(cursor.peek()) ? { type: "number", value: 1 } : plain();
    const [die, faces, modifier = "", n] = DIE.exec(cursor.peek()) ?? [];
    if (!die) return count;
    cursor.next();
    if (meanOf(count) > DICE_LIMIT || !Number(faces)) throw error();
    return { type: "term", term: pool(Math.floor(meanOf(count)), Number(faces), modifier, Number(n || 1)) };
  }

  const tokens = formula.toLowerCase().replace(LABEL, "").match(TOKEN) ?? [];
  const tree = parseExpression(tokens, { operand, error, lenient: true });
  const mean = meanOf(tree);
  if (!Number.isFinite(mean)) throw error();
  return { roll: rollerOf(tree), mean };
}

const compiled = new Map<string, Dice>();

/**
 * Compiles a formula once. Throws a Refusal for one that it cannot read.
 *
 * @example
 * const damage = diceOf("2d6 + 3").roll(random, critical ? 2 : 1);
 */
export function diceOf(formula: string): Dice {
  let dice = compiled.get(formula);
  if (!dice) compiled.set(formula, (dice = compile(formula)));
  return dice;
}
