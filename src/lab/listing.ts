import type { EventType } from "../rules/engine/events.ts";
import { totalOf, type ModifierGroup } from "../rules/engine/modifiers.ts";
import type { View } from "../rules/engine/rule.ts";
import type { Wire } from "./wiring.ts";

export type Held = ModifierGroup & { rule: string };

type Source = Wire<(view: View) => ModifierGroup[]>;

interface Entry {
  source: Source;
  own: Held[];
  /** What it had when the creature was unhurt. */
  first: Held[];
}

/** One creature's conditions as they were last asked for. `all` is another list only when play could tell them apart. */
export class Listing {
  all: Held[] = [];
  maxHpLoss = 0;
  readonly #entries: Entry[];
  readonly #derived: Entry[];
  #first = this.all;

  /** Derived rules are asked last, because they may read what the others take off the maximum. */
  constructor(sources: Source[]) {
    const entries = sources.map((source) => ({ source, own: [], first: [] }));
    this.#derived = entries.filter(({ source }) => source.rule.derived);
    this.#entries = [...entries.filter(({ source }) => !source.rule.derived), ...this.#derived];
  }

  /** Asks every rule, and keeps the answers for `restart`. */
  start(): void {
    this.refresh();
    for (const entry of this.#entries) entry.first = entry.own;
    this.#first = this.all;
  }

  restart(): void {
    for (const entry of this.#entries) entry.own = entry.first;
    this.#list(this.#first);
  }

  refresh(): void {
    for (const entry of this.#entries) this.#ask(entry);
  }

  /** Derived conditions follow hit points, and leave no note. */
  refreshDerived(): void {
    for (const entry of this.#derived) this.#ask(entry);
  }

  /** A step of which no rule takes note can end a condition of a rule that heard it, but starts none. */
  refreshAfter(type: EventType): void {
    if (!this.all.length) return;
    for (const entry of this.#entries) {
      const { before, on } = entry.source.rule;
      if (entry.own.length && (on?.[type] ?? before?.[type])) this.#ask(entry);
    }
  }

  #ask(entry: Entry): void {
    const { rule, context, run } = entry.source;
    const own = run(context);
    if (areAlike(own, entry.own)) return;
    entry.own = own.map(({ id, name, icon, modifiers }) => ({ rule: rule.id, id, name, icon, modifiers }));
    const all = [];
    for (const each of this.#entries) for (const condition of each.own) all.push(condition);
    this.#list(all);
  }

  #list(all: Held[]): void {
    this.all = all;
    this.maxHpLoss = totalOf(all, "maxHpLoss");
  }
}

const areAlike = (a: ModifierGroup[], b: ModifierGroup[]): boolean =>
  a.length === b.length &&
  a.every(({ modifiers }, i) => {
    const others = b[i]!.modifiers;
    return modifiers.length === others.length && modifiers.every((each, j) => isAlike(each, others[j]!));
  });

function isAlike(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  if (a !== b) for (const key in a) if (a[key] !== b[key]) return false;
  return true;
}
