import type { Config } from "../engine/config.ts";
import { Decision } from "../engine/decision.ts";
import type { Events, EventType } from "../engine/events.ts";
import type { Condition } from "../engine/modifiers.ts";
import type { Context, Rule, Shape, View } from "../engine/rule.ts";

/** The rules that are on, sorted by what they take part in. */
interface Index {
  listeners: Map<EventType, Rule[]>;
  conditions: Rule[];
  agenda: Rule[];
}

const indexes = new WeakMap<Config, Index>();

function indexOf(config: Config): Index {
  const { active } = config;
  const known = indexes.get(config);
  if (known) return known;
  const types = active.flatMap((rule) => Object.keys({ ...rule.before, ...rule.on }) as EventType[]);
  const index = {
    listeners: new Map(types.map((type) => [type, active.filter((rule) => rule.before?.[type] ?? rule.on?.[type])])),
    conditions: active.filter((rule) => rule.conditions),
    agenda: active.filter((rule) => rule.agenda),
  };
  indexes.set(config, index);
  return index;
}

/** A decision that lasts for millions of steps. It decides as its parent does, with less to allocate and look up. */
export class LongDecision extends Decision {
  protected readonly index = indexOf(this.world.config);
  readonly #contexts = new Map<Rule, Context>();
  /** The rules that had conditions when those were last listed. */
  #holding: { rule: Rule; count: number }[] = [];

  override context(rule: Rule): Context {
    let context = this.#contexts.get(rule);
    if (!context) this.#contexts.set(rule, (context = super.context(rule)));
    return context;
  }

  override view<R extends Shape>(rule: Rule<R>): View<R> {
    return this.context(rule as unknown as Rule) as unknown as View<R>;
  }

  /** No document is made from these, so they need only differ. */
  override id(): string {
    return `${++this.journal.serial}`;
  }

  override emit<T extends EventType>(type: T, event: Events[T], rules = this.index.listeners.get(type)): boolean {
    return !rules || super.emit(type, event, rules);
  }

  override conditions(): (Condition & { rule: string })[] {
    const all = [];
    this.#holding = [];
    for (const rule of this.index.conditions) {
      const own = rule.conditions!(this.context(rule));
      if (own.length) this.#holding.push({ rule, count: own.length });
      for (const { id, name, icon, modifiers, causes } of own)
        all.push({ rule: rule.id, id, name, icon, modifiers, causes });
    }
    return all;
  }

  /** Whether a rule that hears this event has lost a condition since they were last listed. */
  protected conditionEnded(type: EventType): boolean {
    const listeners = this.index.listeners.get(type);
    return this.#holding.some(
      ({ rule, count }) => listeners?.includes(rule) && rule.conditions!(this.context(rule)).length !== count,
    );
  }
}
