/** Finds the rules that have something to say about an event or a query, without asking all of them each time. */

import type { Events, EventType } from "./events.ts";
import type { Facts } from "./facts.ts";
import type { Context, Rule, View } from "./rule.ts";

/** One of a rule's functions, with the rule whose view or context it must be given. */
export interface Part<Run> {
  rule: Rule;
  run: Run;
}

type Handler<T extends EventType> = Part<(ctx: Context, event: Events[T]) => boolean | void>;
type HandlersByType<Types extends EventType> = { [T in Types]?: { before: Handler<T>[]; on: Handler<T>[] } };
type AnswersByFact<Names extends keyof Facts> = { [F in Names]?: Part<(view: View) => Facts[F]>[] };

/** The queries that are asked so often that it pays to list who answers them. */
type Query = "conditions" | "against" | "agenda" | "limitHealing" | "limitRest";
type AnswersByQuery<Names extends Query> = { [Q in Names]?: Part<NonNullable<Rule[Q]>>[] };

/** Each list is worked out when it is first needed, and is in registry order. */
export class RuleIndex {
  readonly #rules: readonly Rule[];
  readonly #handlers: HandlersByType<EventType> = {};
  readonly #facts: AnswersByFact<keyof Facts> = {};
  readonly #queries: AnswersByQuery<Query> = {};

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
  }

  /** The `before` handlers for this event, and the `on` handlers. */
  handling<T extends EventType>(type: T): { before: Handler<T>[]; on: Handler<T>[] } {
    const known: HandlersByType<T> = this.#handlers;
    return (known[type] ??= {
      before: this.#parts((rule) => rule.before?.[type]),
      on: this.#parts((rule) => rule.on?.[type]),
    });
  }

  /** The functions that can answer this fact. */
  knowing<F extends keyof Facts>(name: F): Part<(view: View) => Facts[F]>[] {
    const known: AnswersByFact<F> = this.#facts;
    return (known[name] ??= this.#parts((rule) => rule.facts?.[name]));
  }

  /** The functions that answer this query. */
  answering<Q extends Query>(query: Q): Part<NonNullable<Rule[Q]>>[] {
    const known: AnswersByQuery<Q> = this.#queries;
    return (known[query] ??= this.#parts((rule) => rule[query]));
  }

  get modifying(): Rule[] {
    return this.answering("conditions").map(({ rule }) => rule);
  }

  get waiting(): Rule[] {
    return this.answering("agenda").map(({ rule }) => rule);
  }

  #parts<Run>(partOf: (rule: Rule) => Run): Part<NonNullable<Run>>[] {
    return this.#rules.flatMap((rule) => {
      const run = partOf(rule);
      return run ? [{ rule, run }] : [];
    });
  }
}
