import { modifier, type Creature } from "../engine/creature.ts";
import { clamp } from "../engine/lists.ts";
import { Refusal, t } from "../engine/text.ts";

type Term = (creature: Creature) => number;

export const steps: Term = (creature) => clamp(creature.proficiency - 2, 0, 4);

const NAMES: Record<string, Term> = {
  hitdie: (creature) => creature.hitDie,
  con: (creature) => creature.scores.con,
  conmod: (creature) => modifier(creature, "con"),
  prof: (creature) => creature.proficiency,
  steps,
  level: (creature) => creature.level,
  maxhp: (creature) => creature.maxHp,
};

/** The roll-data paths that dnd5e users already know. */
const ALIASES: Record<string, string> = {
  "abilities.con.value": "con",
  "abilities.con.mod": "conmod",
  "attributes.prof": "prof",
  "attributes.hp.max": "maxhp",
  "details.level": "level",
  "details.cr": "level",
};

const FUNCTIONS = ["ceil", "floor", "round", "abs", "min", "max"] as const;

/**
 * Compiles arithmetic over a creature's numbers, such as `max(10, @maxHp / 3)`. A percentage that multiplies nothing
 * is that share of maximum hit points. Throws a Refusal that names the first thing it cannot read.
 */
export function compileFormula(typed: string): Term {
  const text = typed
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/×|\bof\b/g, "*")
    .replaceAll("÷", "/");
  const tokens = text.match(/\d*\.?\d+|@?[a-z][a-z.]*|\S/g) ?? [];
  let at = 0;

  const fault = () =>
    new Refusal(
      t(at < tokens.length ? "error.formula" : "error.formulaEnds", { formula: typed, at: tokens[at] ?? "" }),
    );
  const take = (...wanted: string[]) => (wanted.includes(tokens[at] ?? "") ? tokens[at++] : undefined);
  const expect = (wanted: string) => {
    if (!take(wanted)) throw fault();
  };

  function chain(operand: () => Term, operators: Record<string, (a: number, b: number) => number>): Term {
    let term = operand();
    for (let symbol; (symbol = take(...Object.keys(operators)));) {
      const [left, right, operate] = [term, operand(), operators[symbol]!];
      term = (creature) => operate(left(creature), right(creature));
    }
    return term;
  }
  const product = () => chain(factor, { "*": (a, b) => a * b, x: (a, b) => a * b, "/": (a, b) => a / b });
  const total = (): Term => chain(product, { "+": (a, b) => a + b, "-": (a, b) => a - b });

  function factor(): Term {
    if (take("-")) {
      const term = factor();
      return (creature) => -term(creature);
    }
    const call = take(...FUNCTIONS) as (typeof FUNCTIONS)[number] | undefined;
    if (call) expect("(");
    if (call || take("(")) {
      const args = [total()];
      while ((call === "min" || call === "max") && take(",")) args.push(total());
      expect(")");
      return call ? (creature) => Math[call](...(args.map((arg) => arg(creature)) as [number])) : args[0]!;
    }
    const token = tokens[at]?.replace("@", "") ?? "";
    if (/^\.?\d/.test(token)) {
      const before = tokens[at++ - 1];
      if (!take("%")) return () => Number(token);
      const scales = [before, tokens[at]].some((next) => next === "*" || next === "x");
      return (creature) => (Number(token) * (scales ? 1 : creature.maxHp)) / 100;
    }
    const name = Object.hasOwn(ALIASES, token) ? ALIASES[token]! : token;
    if (!Object.hasOwn(NAMES, name)) throw fault();
    at++;
    return NAMES[name]!;
  }

  const term = total();
  if (at < tokens.length) throw fault();
  return term;
}
