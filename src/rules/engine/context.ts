/** What a rule is handed: a `View` to answer questions about a creature, and a `Context` to change it. */

import type { Creature, Gear } from "./creature.ts";
import type { Events, EventType, Healing, Incoming, PartyEvent } from "./events.ts";
import type { Facts } from "./facts.ts";
import type { Fields, Values } from "./fields.ts";
import type { Note, Payment, Prompt } from "./journal.ts";
import type { Message } from "./messages.ts";
import type { ModifierGroup } from "./modifiers.ts";
import type { AskHost, PublicHook } from "./questions.ts";
import type { Readings } from "./readings.ts";
import type { SideEffect } from "./side-effects.ts";
import type { Flat, Slice } from "./slices.ts";
import type { RestGains, SystemChanges } from "./system.ts";
import type { Text } from "./text.ts";

/** The types that differ from rule to rule. `defineRule` infers them. */
export interface Shape {
  state: Flat;
  itemState: Flat;
  options: Fields;
  /** The values of its switch. */
  value: string;
  /** The kinds of prompt that it can ask. */
  prompt: string;
}

/** The shape for code that serves every rule, and so can ask no rule's own prompts. */
export interface AnyShape extends Shape {
  prompt: never;
}

/**
 * Names a rule's shape, for the functions that are written outside its `defineRule` call.
 *
 * @example
 * type Wounds = ShapeOf<{ state: typeof state; options: typeof options; prompts: "wound-save" }>;
 * const isHurt = (view: View<Wounds>) => view.state.open.length > 0;
 */
export interface ShapeOf<
  Parts extends { state?: Slice<Flat>; itemState?: Slice<Flat>; options?: Fields; prompts?: string },
> extends Shape {
  state: Parts extends { state: Slice<infer State extends Flat> } ? State : Flat;
  itemState: Parts extends { itemState: Slice<infer State extends Flat> } ? State : Flat;
  options: Parts extends { options: infer Options extends Fields } ? Options : Record<never, never>;
  prompt: Parts extends { prompts: infer Kinds extends string } ? Kinds : never;
}

/** The prompts of the rules in `core/`, which any rule may ask. Those rules add theirs by declaration merging. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface SharedPrompts {}

/** Enough of another rule to read its state and options with their types. A rule itself will do. */
export interface RuleRef<R extends Shape = AnyShape> {
  id: string;
  /** Never set. It only carries the type. */
  readonly shape?: R;
}

/** One rule's read-only view of one creature. */
export interface View<R extends Shape = AnyShape> {
  readonly creature: Creature;
  /** What this rule has stored on the creature. */
  readonly state: R["state"];
  readonly options: Values<R["options"]>;
  /** The value of the rule's switch. */
  readonly value: R["value"];
  /** World time, in seconds. */
  readonly now: number;
  /** The Inspiration points that the party has left. */
  readonly inspiration: number;
  /** Whether the creature's rolls are made at once, without asking its player. */
  readonly automatic: boolean;
  /** Maximum hit points, after what the rules have taken off. */
  readonly maxHp: number;
  /** Whether the creature is conscious and not incapacitated. */
  readonly canAct: boolean;
  /** What the rules that are on have changed in dnd5e. */
  readonly system: SystemChanges;
  /** What this rule has stored on one of the creature's items. */
  gearState(gear: Gear): R["itemState"];
  /** Asks the other rules something about the creature. The result is undefined if none that is on knows. */
  fact<F extends keyof Facts>(name: F): Facts[F] | undefined;
  /** Looks up something that no rule stores, such as armor class or the positions of tokens. */
  read<N extends keyof Readings>(name: N): Readings[N];
  /** The penalties and bonuses that all rules have on the creature. */
  modifierGroups(): ModifierGroup[];
  /** The options that all rules offer for this one actor. */
  actorOptions(): Fields;
  /** This rule's view of another creature. */
  other(uuid: string): View<R> | undefined;
  /** The view that one of the rules in `core/`, which are always on, has of this creature. */
  of<Other extends Shape>(rule: RuleRef<Other>): View<Other>;
  /** How much of this healing would get past every rule's limit, and why not all. */
  allowedHealing(healing: Healing): { amount: number; reason?: Text | undefined };
  /** What a rest would give after every rule's limit. */
  restGains(rest: Events["rest"]): RestGains;
  isOn(rule: string): boolean;
  /** Whether any rule that is on handles this event. */
  answers(type: EventType): boolean;
}

/** What a prompt shows and asks for. `ref` is the rule's own id for the thing that is asked about. */
export type Asking = Pick<Prompt, "ref" | "text" | "roll" | "choices" | "labels" | "gm" | "needs">;

/**
 * A view that may also change the creature. A rule changes `state` and `creature` in place, and the engine works out
 * the writes, the chat card and its Undo from the difference.
 */
export type Context<R extends Shape = AnyShape> = View<R> & Deciding & Prompting<R["prompt"] | keyof SharedPrompts>;

export interface Prompting<Kind> {
  /** Asks for a roll or a choice. The handler in `prompts` runs when the answer comes, which may be at once. */
  ask: (kind: Kind, asking: Asking) => void;
  /** Closes an open prompt that is no longer needed. */
  withdraw: (kind: Kind, ref: string) => void;
}

export interface Deciding {
  /** Asks the host for something that the rules cannot work out, such as a saving throw or an injury table. */
  readonly consult: AskHost;
  /** Returns a new id, which is valid as a document id. */
  id(): string;
  /** Rolls dice such as `2d4 + 1`, and returns their total. */
  roll(formula: string): number;
  /** Runs every rule's `before` handler for an event, and then its `on` handler. Returns false if one vetoed it. */
  emit<T extends EventType>(type: T, event: Events[T]): boolean;
  /** Closes every open prompt about this thing, of whatever kind or rule. */
  withdrawAll(ref: string): void;
  /** Adds a line to the chat card. */
  note(text: Text, extras?: Partial<Omit<Note, "rule" | "text">>): void;
  /** Fires a public hook that other modules may cancel. If none does, its partner fires after the commit. */
  announce(hook: PublicHook, data: object): boolean;
  /** Sends an event to another creature or to the party. Undo sends the inverse. */
  send(to: string, event: Incoming | PartyEvent, inverse: Incoming | PartyEvent): void;
  /** Sends a message to another creature. Its result appears on the same chat card, and Undo reverses both. */
  tell<Args extends object>(to: string, message: Message<Args>, args: NoInfer<Args>): void;
  /** Changes something outside the actor, such as its token's place. Undo applies the inverse, if there is one. */
  sideEffect(effect: SideEffect, inverse?: SideEffect): void;
  /** Records what dnd5e has already taken for something, such as a spell's slot, so that Undo gives it back. */
  paid(ref: string, price: Payment[]): void;
  /** Says that what was paid for has taken effect, so Undo no longer gives the price back. */
  delivered(ref: string): void;
  /** Shows this step's part of the card only to the GM and the creature's owners. */
  whisper(): void;
  /** Stores that this event has been handled, even though nothing came of it. */
  touch(): void;
  /** Puts this step on the running log with this key, in place of a card of its own. */
  log(key: string): void;
  /** Restores hit points as far as other rules allow, and returns how many. */
  heal(amount: number, how?: Partial<Healing>): number;
}
