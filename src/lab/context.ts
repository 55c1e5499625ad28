import { RuleContext, type Decision } from "../rules/engine/decision.ts";
import type { Rule } from "../rules/engine/rule.ts";
import type { Flat } from "../rules/engine/slices.ts";

/** One rule's context for the whole life of a creature. It keeps at hand what its parent looks up by the rule's id. */
export class LongContext extends RuleContext {
  readonly #value: string;
  #state: Flat | undefined;

  constructor(decision: Decision, rule: Rule) {
    super(decision, rule);
    this.#value = super.value;
  }

  override get state(): Flat {
    return (this.#state ??= super.state);
  }

  override get value(): string {
    return this.#value;
  }

  /** The creature's state has been replaced. */
  forget(): void {
    this.#state = undefined;
  }
}
