/** Parses a dice formula into its dice and a function that totals it once they are rolled. */
import { seat } from "./seat.js";

const FUNCTIONS = ["abs", "ceil", "floor", "max", "min", "round", "sqrt", "trunc"];
const DIE = /^(\d*)d(\d+)((?:adv|dis|k[hl]?\d*)?)$/i;
const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

export class Die {
  constructor({ number = 1, faces = 6, modifiers = [], results = [] } = {}) {
    Object.assign(this, { number, faces, modifiers, results });
  }

  randomFace() {
    return seat.dice.shift() ?? 1 + Math.floor(seat.random() * this.faces);
  }

  evaluate({ maximize, minimize } = {}) {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const [modifier = ""] = this.modifiers;
    const twice = modifier === "adv" || modifier === "dis";
    const face = () => (maximize ? this.faces : minimize ? 1 : this.randomFace());
    this.results = Array.from({ length: this.number * (twice ? 2 : 1) }, () => ({ result: face(), active: true }));
    if (!modifier) return;
    const order = /^(dis|kl)/.test(modifier) ? 1 : -1;
    const kept = twice ? this.number : Number(modifier.match(/\d+/)?.[0] ?? 1);
    for (const dropped of this.results.toSorted((a, b) => order * (a.result - b.result)).slice(kept))
      dropped.active = false;
  }

  get total() {
    return this.results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
  }
}

export function parse(formula) {
  const tokens = formula.replace(/\[[^\]]*]/g, "").match(/[\w.]+|\S/g) ?? ["0"];
  const dice = [];
  const fail = () => {
    throw new Error(`The formula "${formula}" could not be parsed.`);
  };
  const take = (token) => tokens[0] === token && tokens.shift();

  const chain = (symbols, operand) => () => {
    let value = operand();
    while (symbols.includes(tokens[0])) {
      const [left, operate, right] = [value, OPERATORS[tokens.shift()], operand()];
      value = () => operate(left(), right());
    }
    return value;
  };
  const sum = chain(["+", "-"], chain(["*", "/", "%"], term));

  function list() {
    const values = [sum()];
    while (take(",")) values.push(sum());
    return take(")") ? values : fail();
  }

  function term() {
    const token = tokens.shift() ?? fail();
    if (token === "+") return term();
    if (token === "(") return list()[0];
    if (token === "-") {
      const value = term();
      return () => -value();
    }
    if (FUNCTIONS.includes(token) && take("(")) {
      const values = list();
      return () => Math[token](...values.map((value) => value()));
    }
    if (Number.isFinite(Number(token))) return () => Number(token);
    const [, number, faces, modifier] = token.match(DIE) ?? fail();
    const die = new Die({ number: Number(number || 1), faces: Number(faces), modifiers: modifier ? [modifier] : [] });
    dice.push(die);
    return () => die.total;
  }

  const total = sum();
  return tokens.length ? fail() : { dice, total };
}
