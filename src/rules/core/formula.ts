/** Reads the formula that a GM may type for the Wound Threshold. */

import { modifier, type Creature } from "../engine/creature.ts";
import { clamp } from "../engine/lists.ts";
import { Refusal, t } from "../engine/text.ts";
import { evaluate, parseExpression, type Cursor, type Expression } from "./expression.ts";

/** A number that depends on the creature. */
type Term = (creature: Creature) => number;

/** How many times the creature's proficiency bonus has risen from +2, up to four. */
export const steps: Term = (creature) => clamp(creature.proficiency - 2, 0, 4);

const NAMES = new Map<string, Term>([
  ["hitdie", (creature) => creature.hitDie],
  ["con", (creature) => creature.scores.con],
  ["conmod", (creature) => modifier(creature, "con")],
  ["prof", (creature) => creature.proficiency],
  ["steps", steps],
  ["level", (creature) => creature.level],
  ["maxhp", (creature) => creature.maxHp],
]);

/** The roll-data paths that dnd5e users already know. */
const ALIASES = new Map([
  ["abilities.con.value", "con"],
  ["abilities.con.mod", "conmod"],
  ["attributes.prof", "prof"],
  ["attributes.hp.max", "maxhp"],
  ["details.level", "level"],
  ["details.cr", "level"],
]);

/** Reads a name such as `@con`, or a number that may be a percentage. */
function operand(cursor: Cursor, plain: () => Expression<Term>): Expression<Term> {
  const name = cursor.peek().replace("@", "");
  const term = NAMES.get(ALIASES.get(name) ?? name);
  if (term) {
    cursor.next();
    return { type: "term", term };
  }
  const isNumber = /^\.?\d/.test(cursor.peek());
  if (!isNumber || cursor.peek(1) !== "%") return plain();
  const multiplies = cursor.peek(-1) === "*" || cursor.peek(2) === "*";
  const percent = Number(cursor.next());
  cursor.next();
  return { type: "term", term: (creature) => (percent * (multiplies ? 1 : creature.maxHp)) / 100 };
}

/**
 * Compiles arithmetic over a creature's numbers. A percentage that multiplies nothing is that share of maximum hit
 * points. Throws a Refusal that names the first thing it cannot read.
 *
 * @example
 * compileFormula("max(10, @maxHp / 3)")(creature);
 */
export function compileFormula(formula: string): Term {
  const text = formula
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/×|\bof\b/g, "*")
    .replaceAll("÷", "/");
  const words = text.match(/\d*\.?\d+|@?[a-z][a-z.]*|\S/g) ?? [];
  const tokens = words.map((word) => (word === "x" ? "*" : word));
  const error = (index: number) =>
    new Refusal(t(index < words.length ? "error.formula" : "error.formulaEnds", { formula, at: words[index] ?? "" }));
  const expression = parseExpression(tokens, { operand, error });
  return (creature) => evaluate(expression, (term) => term(creature));
}
