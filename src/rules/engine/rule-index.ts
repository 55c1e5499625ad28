/** Finds the rules that have something to say about an event or a query, without asking all of them each time. */

import type { EventType } from "./events.ts";
import type { Facts } from "./facts.ts";
import type { Rule } from "./rule.ts";

/** Each list is worked out when it is first needed, and is in registry order. */
export class RuleIndex {
  readonly #rules: readonly Rule[];
  readonly #handlers = new Map<EventType, { before: Rule[]; on: Rule[] }>();
  readonly #facts = new Map<keyof Facts, Rule[]>();
  #modifiers: Rule[] | undefined;
  #agendas: Rule[] | undefined;

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
  }

  /** The rules with a `before` handler for this event, and those with an `on` handler. */
  handling(type: EventType): { before: Rule[]; on: Rule[] } {
    let found = this.#handlers.get(type);
    if (!found) {
      const having = (phase: "before" | "on") => this.#rules.filter((rule) => rule[phase]?.[type]);
      this.#handlers.set(type, (found = { before: having("before"), on: having("on") }));
    }
    return found;
  }

  /** The rules that can answer this fact. */
  knowing(name: keyof Facts): Rule[] {
    let found = this.#facts.get(name);
    if (!found) this.#facts.set(name, (found = this.#rules.filter((rule) => rule.facts?.[name])));
    return found;
  }

  /** The rules that can put modifiers on a creature. */
  get modifying(): Rule[] {
    return (this.#modifiers ??= this.#rules.filter((rule) => rule.conditions));
  }

  /** The rules that can have something waiting for the clock or for a turn. */
  get waiting(): Rule[] {
    return (this.#agendas ??= this.#rules.filter((rule) => rule.agenda));
  }
}
