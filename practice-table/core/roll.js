/** Foundry's `Roll`, and the roll mode that decides who sees one. */
import { getProperty, mergeObject } from "../world/objects.js";
import { isV14 } from "./seat.js";
import { parseTerms, termFromData, totalOf } from "./terms.js";

export const MODE_SETTING = isV14 ? "messageMode" : "rollMode";

/** The roll mode that is chosen under the chat log. */
export const currentMode = () => game.settings.get("core", MODE_SETTING);

/** This one class also has the getters that dnd5e's d20 and damage rolls add. */
export class Roll {
  /** The table's own way to load the dice of a roll. If set, it is called with each roll that is about to be thrown. */
  static beforeEvaluate;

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

  static fromData({ formula, options, total, terms }) {
    return Object.assign(new Roll(formula, {}, options), { total, terms: terms.map(termFromData) });
  }

  constructor(formula = "", data = {}, options = {}) {
    this.formula = Roll.replaceFormulaData(formula, data, { missing: "0" })
      .replace(/\+\s*\+\s*/g, "+ ")
      .replace(/\+\s*-\s*/g, "- ");
    Object.assign(this, { data, options, terms: parseTerms(this.formula) });
    if (this.d20 && !options.configured) this.configureModifiers();
  }

  resetFormula() {
    this.formula = this.terms.map(({ formula }) => formula).join(" ");
  }

  /** Sets the d20's modifiers again from the roll's options. */
  configureModifiers() {
    const { advantageMode, minimum, maximum, target } = this.options;
    const modifiers = [["dis", "", "adv"][advantageMode + 1], minimum && `min${minimum}`, maximum && `max${maximum}`];
    Object.assign(this.d20, { number: 1, modifiers: modifiers.filter(Boolean), options: { target } });
    this.options.configured = true;
    this.resetFormula();
  }

  #roll(options) {
    if (this.total !== undefined) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const die of this.dice) die.evaluate(options);
    this.total = totalOf(this.terms);
    if (!Number.isFinite(this.total))
      throw new Error(`The formula "${this.formula}" did not produce a numeric result.`);
    return this;
  }

  async evaluate(options) {
    Roll.beforeEvaluate?.(this);
    return this.#roll(options);
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.maximize && !options.minimize)
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    return this.#roll(options);
  }

  async toMessage(data = {}) {
    if (this.total === undefined) await this.evaluate();
    return ChatMessage.create(mergeObject({ rolls: [this] }, data), { rollMode: currentMode() });
  }

  toJSON() {
    const { formula, options, total, terms } = this;
    return { formula, options, total, terms: terms.map((term) => term.toJSON()) };
  }

  get dice() {
    return this.terms.flatMap(({ dice = [] }) => dice);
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
