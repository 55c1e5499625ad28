/** Remembers the modifiers that each rule has on one creature, since they change far less often than they are read. */

import type { EventType } from "../rules/engine/events.ts";
import { same } from "../rules/engine/lists.ts";
import type { ModifierGroup } from "../rules/engine/modifiers.ts";
import type { RuleIndex } from "../rules/engine/rule-index.ts";
import type { Rule, View } from "../rules/engine/rule.ts";
import type { MaxHpLoss } from "../rules/engine/subject.ts";
import { injuries } from "../rules/wounds/injuries/injuries.ts";

export type RuleModifiers = ModifierGroup & { rule: string };

/** The rules whose modifiers no wound or bleeding can start. */
const OF_THE_BODY = new Set([injuries.id, "maiming", "convalescence"]);

interface Entry {
  rule: Rule;
  run: (view: View) => ModifierGroup[];
  view: View;
  groups: RuleModifiers[];
  /** What the rule gave when the creature was unhurt. */
  unhurt: RuleModifiers[];
}

export class ModifierCache {
  /** This is replaced by another list only when some modifier has changed, so it can be compared by identity. */
  groups: RuleModifiers[] = [];
  maxHpLosses: MaxHpLoss[] = [];
  readonly #index: RuleIndex;
  readonly #entries: Entry[];
  /** The rules whose modifiers follow from the sheet's own numbers, such as hit points. */
  readonly #fromSheet: Entry[];
  #unhurt = this.groups;

  constructor(index: RuleIndex, viewOf: (rule: Rule) => View) {
    const entries = index.modifying.map(({ rule, run }) => ({ rule, run, view: viewOf(rule), groups: [], unhurt: [] }));
    this.#index = index;
    this.#fromSheet = entries.filter(({ rule }) => rule.queries.sheetModifiers);
    // Those are asked last, because they may read what the others take off maximum hit points.
    this.#entries = [...entries.filter(({ rule }) => !rule.queries.sheetModifiers), ...this.#fromSheet];
  }

  /** Asks every rule about the unhurt creature, and keeps the answers for `reset`. */
  start(): void {
    this.refresh();
    for (const entry of this.#entries) entry.unhurt = entry.groups;
    this.#unhurt = this.groups;
  }

  reset(): void {
    if (this.groups === this.#unhurt) return;
    for (const entry of this.#entries) entry.groups = entry.unhurt;
    this.#store(this.#unhurt);
  }

  /** Asks every rule. `onlyBled` says that nothing but wounds and bleeding has been noted since the last time. */
  refresh(onlyBled = false): void {
    for (const entry of this.#entries) {
      if (!onlyBled || !OF_THE_BODY.has(entry.rule.id) || mayEndQuietly(entry)) this.#ask(entry);
    }
  }

  /** Is enough after a change of hit points, which no rule writes a note about. */
  refreshFromSheet(): void {
    for (const entry of this.#fromSheet) this.#ask(entry);
  }

  /** Is enough after an event that no rule wrote a note about. Such an event can end a modifier, but starts none. */
  refreshAfter(type: EventType): void {
    if (!this.groups.length) return;
    const { before, on } = this.#index.handling(type);
    for (const entry of this.#entries) {
      const isOwn = ({ rule }: { rule: Rule }) => rule === entry.rule;
      if (mayEndQuietly(entry) && (on.some(isOwn) || before.some(isOwn))) this.#ask(entry);
    }
  }

  #ask(entry: Entry): void {
    const { rule, run, view } = entry;
    const groups = run(view);
    if (haveSameModifiers(groups, entry.groups)) return;
    entry.groups = groups.map(({ id, name, icon, modifiers }) => ({ rule: rule.id, id, name, icon, modifiers }));
    const all = [];
    for (const each of this.#entries) for (const group of each.groups) all.push(group);
    this.#store(all);
  }

  #store(groups: RuleModifiers[]): void {
    this.groups = groups;
    this.maxHpLosses = [];
    for (const { modifiers } of groups) {
      for (const modifier of modifiers) if (modifier.kind === "maxHpLoss") this.maxHpLosses.push(modifier);
    }
  }
}

/** Injuries cost the most to ask, and only the conditions that they give can end without a note. */
const mayEndQuietly = ({ rule, groups }: Entry): boolean =>
  rule.id === injuries.id ? groups.some(({ id }) => id.startsWith("condition.")) : groups.length > 0;

const haveSameModifiers = (a: ModifierGroup[], b: ModifierGroup[]): boolean =>
  a.length === b.length &&
  a.every(({ modifiers }, i) => {
    const others = b[i]?.modifiers;
    return modifiers.length === others?.length && modifiers.every((each, j) => isAlike(each, others[j]));
  });

function isAlike(a: Record<string, unknown>, b: Record<string, unknown> | undefined): boolean {
  if (a !== b) for (const key in a) if (a[key] !== b?.[key] && !same(a[key], b?.[key])) return false;
  return true;
}
