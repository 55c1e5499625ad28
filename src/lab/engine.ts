import { CASCADE_LIMIT, Decision } from "../rules/engine/decision.ts";
import type { Events, EventType } from "../rules/engine/events.ts";
import type { ModifierGroup } from "../rules/engine/modifiers.ts";
import type { Facts } from "../rules/engine/facts.ts";
import type { Context, Rule, Shape, View } from "../rules/engine/rule.ts";
import type { Subject } from "../rules/engine/subject.ts";
import { LongContext } from "./context.ts";
import { Listing, type Held } from "./listing.ts";
import { wire } from "./wiring.ts";

/** A decision that lasts for millions of steps. It decides as its parent does, with less to allocate and look up. */
export class LongDecision extends Decision {
  readonly #contexts = new Map(this.rules.map((rule) => [rule, new LongContext(this, rule)]));
  protected readonly wiring = wire(this.#contexts);
  protected readonly listing = new Listing(this.wiring.conditions);
  #depth = 0;

  override context(rule: Rule): Context {
    return this.#contexts.get(rule) ?? super.context(rule);
  }

  override view<R extends Shape>(rule: Rule<R>): View<R> {
    return this.context(rule as unknown as Rule) as unknown as View<R>;
  }

  /** No document is made from these, so they need only differ. */
  override id(): string {
    return `${++this.journal.serial}`;
  }

  override emit<T extends EventType>(type: T, event: Events[T]): boolean {
    const listeners = this.wiring.listeners.get(type);
    if (!listeners) return true;
    if (this.#depth >= CASCADE_LIMIT) return false;
    this.#depth++;
    try {
      for (const { context, run } of listeners.before) if (run(context, event) === false) return false;
      for (const { context, run } of listeners.on) run(context, event);
      return true;
    } finally {
      this.#depth--;
    }
  }

  override fact<F extends keyof Facts>(name: F): Facts[F] | undefined {
    const sources = this.wiring.facts.get(name);
    if (!sources) return undefined;
    for (const { context, run } of sources) {
      const answer = run(context);
      if (answer !== undefined) return answer as Facts[F];
    }
    return undefined;
  }

  /** What was last listed holds until a rule takes note of something. */
  override modifierGroups(): Held[] {
    return this.notes.length ? super.modifierGroups() : this.listing.all;
  }

  protected override askedMaxHpLoss(): number {
    return this.notes.length ? super.askedMaxHpLoss() : this.listing.maxHpLoss;
  }

  override modifierGroupsAgainst(target: Subject): ModifierGroup[] {
    const all = [];
    for (const { rule, context, run } of this.wiring.against) all.push(...run(context, target.view(rule)));
    return all;
  }

  /** The creature's state has been replaced. */
  protected forgetState(): void {
    for (const context of this.wiring.contexts) context.forget();
  }
}
