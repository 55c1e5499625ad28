/** Parses a dice formula into its dice and a function that totals it once they are rolled. */
import { seat } from "./seat.js";

const FUNCTIONS = ["abs", "ceil", "floor", "max", "min", "round", "sqrt", "trunc"];
const MODIFIER = /adv|dis|(?:k[hl]?|d[hl]|min|max)\d*/gi;
const DIE = new RegExp(`^(\\d*)d(\\d+)((?:${MODIFIER.source})*)$`, "i");
const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

export class Die {
  /** Parses text such as `2d6kh`. Returns undefined for anything but dice of one size. */
  static parse(text) {
    const [, number, faces, modifiers] = text.match(DIE) ?? [];
    return (
      faces &&
      new Die({ number: Number(number || 1), faces: Number(faces), modifiers: modifiers.match(MODIFIER) ?? [] })
    );
  }

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} } = {}) {
    Object.assign(this, { number, faces, modifiers, results, options });
  }

  randomFace() {
    return seat.dice.shift() ?? 1 + Math.floor(seat.random() * this.faces);
  }

  evaluate({ maximize, minimize } = {}) {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const twice = this.modifiers.some((modifier) => modifier === "adv" || modifier === "dis");
    const face = () => (maximize ? this.faces : minimize ? 1 : this.randomFace());
    this.results = Array.from({ length: this.number * (twice ? 2 : 1) }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) this.#apply(modifier);
  }

  #apply(modifier) {
    const [, name, digits] = /^(\D+)(\d*)$/.exec(modifier);
    const amount = Number(digits || (name === "adv" || name === "dis" ? this.number : 1));
    const live = this.results.filter(({ active }) => active);
    if (name === "min" || name === "max") {
      for (const each of live) each.count = Math[name === "min" ? "max" : "min"](each.count ?? each.result, amount);
      return;
    }
    const order = ["dis", "kl", "dh"].includes(name) ? 1 : -1;
    const kept = name === "dh" || name === "dl" ? live.length - amount : amount;
    for (const dropped of live.sort((a, b) => order * (a.result - b.result)).slice(kept)) dropped.active = false;
  }

  get dice() {
    return [this];
  }
  get formula() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get total() {
    return this.results.reduce((sum, { result, count, active }) => sum + (active ? (count ?? result) : 0), 0);
  }

  toJSON() {
    const { number, faces, modifiers, results, options } = this;
    return { class: "Die", number, faces, modifiers, results, options };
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
    const die = Die.parse(token) ?? fail();
    dice.push(die);
    return () => die.total;
  }

  const total = sum();
  return tokens.length ? fail() : { dice, total };
}
