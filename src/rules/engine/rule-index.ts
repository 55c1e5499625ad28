/** Finds the rules that have something to say about an event or a query, without asking all of them each time. */

import type { Events, EventType } from "./events.ts";
import type { Facts } from "./facts.ts";
import type { AnyShape, Context, Queries, Rule, View } from "./rule.ts";

/** One of a rule's functions, with the rule whose view or context it must be given. */
export interface Part<Run> {
  rule: Rule;
  /** The rule's place among those that are on. */
  position: number;
  run: Run;
}

type Handler<T extends EventType> = Part<(ctx: Context, event: Events[T]) => boolean | void>;
type HandlersByType<Types extends EventType> = { [T in Types]?: { before: Handler<T>[]; on: Handler<T>[] } };
type AnswersByFact<Names extends keyof Facts> = { [F in Names]?: Part<(view: View) => Facts[F]>[] };

type Query = Exclude<keyof Queries<AnyShape>, "facts">;
type Answer<Q extends Query> = Part<NonNullable<Queries<AnyShape>[Q]>>;
type AnswersByQuery<Names extends Query> = { [Q in Names]?: Answer<Q>[] };

/** Each list is worked out when it is first needed, and is in registry order. */
export class RuleIndex {
  /** The functions that give a creature's modifiers, whether those follow from a rule's state or from the sheet. */
  readonly modifying: Answer<"modifiers">[];
  /** The ids of the rules that are on. */
  readonly ids: ReadonlySet<string>;
  readonly #rules: readonly Rule[];
  readonly #handlers: HandlersByType<EventType> = {};
  readonly #facts: AnswersByFact<keyof Facts> = {};
  readonly #queries: AnswersByQuery<Query> = {};

  constructor(rules: readonly Rule[]) {
    this.#rules = rules;
    this.ids = new Set(rules.map(({ id }) => id));
    this.modifying = this.#parts(({ queries }) => queries.modifiers ?? queries.sheetModifiers);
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
    return (known[name] ??= this.#parts((rule) => rule.queries.facts?.[name]));
  }

  /** The functions that answer this query. */
  answering<Q extends Query>(query: Q): Answer<Q>[] {
    const known: AnswersByQuery<Q> = this.#queries;
    return (known[query] ??= this.#parts((rule) => rule.queries[query]));
  }

  #parts<Run>(partOf: (rule: Rule) => Run): Part<NonNullable<Run>>[] {
    return this.#rules.flatMap((rule, position) => {
      const run = partOf(rule);
      return run ? [{ rule, position, run }] : [];
    });
  }
}
