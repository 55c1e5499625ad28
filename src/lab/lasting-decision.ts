/** The engine's `Decision`, made to last for millions of steps. It decides the same, but repeats less work. */

import { Decision, RuleContext } from "../rules/engine/decision.ts";
import type { Note } from "../rules/engine/journal.ts";
import type { Part } from "../rules/engine/rule-index.ts";
import type { Context, Rule, RuleRef, Shape, View } from "../rules/engine/rule.ts";
import type { Flat } from "../rules/engine/slices.ts";
import type { MaxHpLoss } from "../rules/engine/subject.ts";
import { t } from "../rules/engine/text.ts";
import { ModifierCache, type RuleModifiers } from "./modifier-cache.ts";

/** One rule's context for the whole life of a creature. */
class LastingContext extends RuleContext {
  /** Stands in for every line of a chat card. The lab shows no cards, and only needs to know which rule wrote one. */
  readonly #unread: Note = { rule: this.rule.id, text: t("note.cascade") };
  #state: Flat | undefined;
  #value: string | undefined;

  override get state(): Flat {
    return (this.#state ??= super.state);
  }

  override get value(): string {
    return (this.#value ??= super.value);
  }

  override note(): void {
    this.subject.notes.push(this.#unread);
  }

  /** Must be called when the creature's state has been replaced. */
  forgetState(): void {
    this.#state = undefined;
  }
}

export class LastingDecision extends Decision {
  readonly #inOrder = this.rules.map((rule) => new LastingContext(this, rule));
  readonly #contexts = new Map<object, LastingContext | undefined>(
    this.rules.map((rule, i) => [rule, this.#inOrder[i]]),
  );
  protected readonly modifierCache = new ModifierCache(this.world.config.index, (rule) => this.context(rule));

  override context(rule: Rule): Context {
    return this.#contexts.get(rule) ?? super.context(rule);
  }

  protected override contextFor(part: Part<unknown>): Context {
    return this.#inOrder[part.position] ?? super.contextFor(part);
  }

  protected override viewFor(part: Part<unknown>): View {
    return this.contextFor(part);
  }

  override view<R extends Shape>(rule: RuleRef<R>): View<R> {
    // A context is kept under its own rule, so it has that rule's shape. The map's type cannot say so.
    return (this.#contexts.get(rule) as View<R> | undefined) ?? super.view(rule);
  }

  /** Nothing is shown or taken back in the lab, so it does not matter what a step followed from. */
  protected override trace(): void {}

  /** No document is made from these ids, so they only need to differ. */
  override id(): string {
    return `${++this.journal.serial}`;
  }

  /** A rule that changes its modifiers says so on the card, so the cache holds until some rule writes a note. */
  override modifierGroups(): RuleModifiers[] {
    return this.notes.length ? super.modifierGroups() : this.modifierCache.groups;
  }

  protected override maxHpLosses(): MaxHpLoss[] {
    return this.notes.length ? super.maxHpLosses() : this.modifierCache.maxHpLosses;
  }

  /** Must be called when the creature's state has been replaced. */
  protected forgetState(): void {
    for (const context of this.#inOrder) context.forgetState();
  }
}
