/** The parts of the rules that are on, sorted by what calls them, and each with its context for one creature. */

import type { Context, Rule } from "../rules/engine/rule.ts";
import type { LongContext } from "./context.ts";

export interface Wire<Run> {
  rule: Rule;
  context: Context;
  run: Run;
}

type Handler = (context: Context, event: object) => unknown;

export function wire(contexts: Map<Rule, LongContext>) {
  const wires = <Run>(part: (rule: Rule) => Run | undefined): Wire<Run>[] =>
    [...contexts].flatMap(([rule, context]) => {
      const run = part(rule);
      return run ? [{ rule, context, run }] : [];
    });
  const keys = (part: (rule: Rule) => object | undefined) =>
    [...contexts.keys()].flatMap((rule) => Object.keys(part(rule) ?? {}));
  const handlers = (part: "before" | "on" | "facts", key: string) =>
    wires((rule) => (rule[part] as Record<string, Handler> | undefined)?.[key]);
  const types = keys(({ before, on }) => ({ ...before, ...on }));
  return {
    contexts: [...contexts.values()],
    listeners: new Map(types.map((type) => [type, { before: handlers("before", type), on: handlers("on", type) }])),
    facts: new Map(
      keys(({ facts }) => facts).map((name) => [name, handlers("facts", name) as Wire<(view: Context) => unknown>[]]),
    ),
    conditions: wires(({ conditions }) => conditions),
    against: wires(({ against }) => against),
    agenda: wires(({ agenda }) => agenda),
  };
}
