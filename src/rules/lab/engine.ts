import type { Config } from "../engine/config.ts";
import { Decision } from "../engine/decision.ts";
import type { Events, EventType } from "../engine/events.ts";
import { totalOf, type Condition } from "../engine/modifiers.ts";
import type { Context, Facts, Rule, Shape, View } from "../engine/rule.ts";
import type { Subject } from "../engine/subject.ts";

type Held = Condition & { rule: string };

/** The rules that are on, sorted by what they take part in. */
interface Index {
  listeners: Map<string, Rule[]>;
  facts: Map<string, Rule[]>;
  /** Those with conditions. The derived come last, because they may read what the others take off the maximum. */
  conditions: Rule[];
  derived: Rule[];
  against: Rule[];
  agenda: Rule[];
}

const indexes = new WeakMap<Config, Index>();

function indexOf(config: Config): Index {
  const { active } = config;
  const known = indexes.get(config);
  if (known) return known;
  const byKey = (keyed: (rule: Rule) => object) => {
    const keys = active.flatMap((rule) => Object.keys(keyed(rule)));
    return new Map(keys.map((key) => [key, active.filter((rule) => key in keyed(rule))]));
  };
  const derived = active.filter((rule) => rule.conditions && rule.derived);
  const index = {
    listeners: byKey(({ before, on }) => ({ ...before, ...on })),
    facts: byKey(({ facts = {} }) => facts),
    conditions: [...active.filter((rule) => rule.conditions && !rule.derived), ...derived],
    derived,
    against: active.filter((rule) => rule.against),
    agenda: active.filter((rule) => rule.agenda),
  };
  indexes.set(config, index);
  return index;
}

const NONE: Held[] = [];

/** A decision that lasts for millions of steps. It decides as its parent does, with less to allocate and look up. */
export class LongDecision extends Decision {
  protected readonly index = indexOf(this.world.config);
  readonly #contexts = new Map<Rule, Context>();
  /** The conditions as they were last listed. They hold until a rule takes note of something. */
  #listed = NONE;
  #maxHpLoss = 0;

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

  override fact<F extends keyof Facts>(name: F): Facts[F] | undefined {
    for (const rule of this.index.facts.get(name) ?? []) {
      const answer = rule.facts![name]!(this.context(rule));
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  override conditions(): Held[] {
    return this.notes.length ? super.conditions() : this.#listed;
  }

  override conditionsAgainst(target: Subject): Condition[] {
    let all: Condition[] = NONE;
    for (const rule of this.index.against) {
      const own = rule.against!(this.context(rule), target.view(rule));
      if (own.length) all = all.concat(own);
    }
    return all;
  }

  protected override askedMaxHpLoss(): number {
    return this.notes.length ? super.askedMaxHpLoss() : this.#maxHpLoss;
  }

  /** Asks these rules for their conditions again. */
  protected relist(rules: Rule[]): void {
    for (const rule of rules) {
      const own = rule.conditions!(this.context(rule));
      if (isListed(own, rule, this.#listed)) continue;
      const all = this.#listed.filter((each) => each.rule !== rule.id);
      for (const { id, name, icon, modifiers } of own) all.push({ rule: rule.id, id, name, icon, modifiers });
      this.list(all);
    }
  }

  /** A step of which no rule takes note can end a condition of a rule that heard it, but starts none. */
  protected relistAfter(type: EventType): void {
    if (!this.#listed.length) return;
    const listeners = this.index.listeners.get(type) ?? [];
    this.relist(listeners.filter(({ id }) => this.#listed.some(({ rule }) => rule === id)));
  }

  protected list(conditions: Held[]): void {
    this.#listed = conditions;
    this.#maxHpLoss = totalOf(conditions, "maxHpLoss");
  }
}

/** Whether these are just the conditions that are listed for this rule, as far as play can tell them apart. */
function isListed(own: Condition[], { id }: Rule, listed: Held[]): boolean {
  let found = 0;
  for (const { rule, modifiers } of listed) {
    if (rule !== id) continue;
    const others = own[found++]?.modifiers;
    if (others?.length !== modifiers.length || !modifiers.every((each, i) => isAlike(each, others[i]!))) return false;
  }
  return found === own.length;
}

function isAlike(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  if (a !== b) for (const key in a) if (a[key] !== b[key]) return false;
  return true;
}
