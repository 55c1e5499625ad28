import { getProperty, mergeObject } from "../world/objects.js";
import { parse } from "./formula.js";

/** Foundry's Roll, with the getters that dnd5e's d20 and damage rolls add. */
export class Roll {
  #sum;

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }

  static validate(formula) {
    try {
      return Boolean(new Roll(formula));
    } catch {
      return false;
    }
  }

  static safeEval(expression) {
    return new Roll(expression).evaluateSync().total;
  }

  static fromData({ formula, options, total, results }) {
    const roll = Object.assign(new Roll(formula, {}, options), { total });
    roll.dice.forEach((die, index) => (die.results = results[index]));
    return roll;
  }

  constructor(formula = "", data = {}, options = {}) {
    this.formula = Roll.replaceFormulaData(formula, data, { missing: "0" })
      .replace(/\+\s*\+\s*/g, "+ ")
      .replace(/\+\s*-\s*/g, "- ");
    const { dice, total } = parse(this.formula);
    Object.assign(this, { data, options, dice });
    this.#sum = total;
  }

  #roll(options) {
    if (this.total !== undefined) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const die of this.dice) die.evaluate(options);
    this.total = this.#sum() + 0;
    if (!Number.isFinite(this.total))
      throw new Error(`The formula "${this.formula}" did not produce a numeric result.`);
    return this;
  }

  async evaluate(options) {
    return this.#roll(options);
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.maximize && !options.minimize)
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    return this.#roll(options);
  }

  async toMessage(data = {}) {
    if (this.total === undefined) await this.evaluate();
    return ChatMessage.create(mergeObject({ rolls: [this] }, data));
  }

  toJSON() {
    return {
      formula: this.formula,
      options: this.options,
      total: this.total,
      results: this.dice.map((die) => die.results),
    };
  }

  get isDeterministic() {
    return !this.dice.length;
  }
  get d20() {
    return "advantageMode" in this.options ? this.dice[0] : undefined;
  }
  get isCritical() {
    return this.d20 ? this.d20.total >= (this.options.criticalSuccess ?? 20) : this.options.isCritical === true;
  }
  get isFumble() {
    return this.d20 && this.d20.total <= (this.options.criticalFailure ?? 1);
  }
  get isSuccess() {
    return this.total >= (this.options.target ?? NaN);
  }
  get isFailure() {
    return this.total < (this.options.target ?? NaN);
  }
}
