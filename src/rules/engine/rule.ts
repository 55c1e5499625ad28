import type { Creature, Gear } from "./creature.ts";
import type { SideEffect } from "./side-effects.ts";
import type { Events, EventType, Healing, Incoming, PartyEvent } from "./events.ts";
import type { Facts } from "./facts.ts";
import type { Fields, FieldValue, Values } from "./fields.ts";
import type { Note, Payment, Prompt } from "./journal.ts";
import type { Hearing, Message } from "./messages.ts";
import type { ModifierGroup } from "./modifiers.ts";
import type { Launch, Occasion, Rider } from "./occasion.ts";
import type { AskHost, PublicHook, Rolled, RollRequest } from "./questions.ts";
import type { Panel } from "./panels.ts";
import type { Readings } from "./readings.ts";
import type { Flat, Slice } from "./slices.ts";
import type { Text, Words } from "./text.ts";
import type { Grants } from "./traits.ts";
import type { RuleWindow } from "./windows.ts";

export const PRESETS = [
  "standard",
  "wounds-only",
  "injuries-only",
  "grit",
  "tactical",
  "old-school",
  "thresholds",
  "off",
] as const;
export type Preset = (typeof PRESETS)[number];

export const PAGES = ["body", "tactics", "downtime"] as const;
export type Page = (typeof PAGES)[number];

export type Rest = Events["rest"];

/** What a rest gives: hit points, the share of all Hit Dice that return, and levels of exhaustion removed. */
export interface RestGains {
  hp: number;
  hitDice: number;
  exhaustion: number;
  /** Why not more. */
  reason?: Text | undefined;
}

/** What a rule changes in the game system itself. */
export interface SystemChanges {
  /** The highest level that can be lived through, on a track that replaces the system's penalties. */
  exhaustionLevels?: number;
  /** That level drops a creature to 0 hit points. */
  lastLevelFells?: boolean;
  /** Rests are short, long without free hit points, or prolonged. */
  prolongedRests?: boolean;
  /** It asks whether a long rest is safe, and when one is prolonged. */
  heedsSafety?: boolean;
  /** Prone, Blinded, Restrained and Stunned touch attack rolls, which the system leaves to the table. */
  statusesCount?: boolean;
  /** The keys of `AILMENTS` that need a token condition. */
  ailments?: readonly string[];
}

/** The types that make a rule what it is: its state on a creature, its options, and its state on an item. */
export interface Shape {
  state: Flat;
  options: Fields;
  gear: Flat;
}

/** One rule's read-only sight of one creature. Queries get this. */
export interface View<R extends Shape = Shape> {
  readonly creature: Creature;
  readonly state: R["state"];
  readonly options: Values<R["options"]>;
  /** The value of the rule's switch. */
  readonly value: string;
  /** World time, in seconds. */
  readonly now: number;
  /** Inspiration points that the party has left. */
  readonly inspiration: number;
  readonly automatic: boolean;
  /** Maximum hit points, after what the rules have taken off. */
  readonly maxHp: number;
  gearState(gear: Gear): R["gear"];
  fact<F extends keyof Facts>(name: F): Facts[F] | undefined;
  read<N extends keyof Readings>(name: N): Readings[N];
  modifierGroups(): ModifierGroup[];
  /** Every rule's options for this actor. */
  actorOptions(): Fields;
  readonly system: SystemChanges;
  readonly canAct: boolean;
  /** This rule's sight of another creature. */
  other(uuid: string): View<R> | undefined;
  allowedHealing(healing: Healing): { amount: number; reason?: Text | undefined };
  /** What a rest would give after every rule's limit. */
  restGains(rest: Rest): RestGains;
  isOn(rule: string): boolean;
  /** Whether any rule that is on would act on this outcome. */
  answers(type: EventType): boolean;
  /** The view of one of the rules in `core/`, which are always on. */
  of<Other extends Shape>(rule: Rule<Other>): View<Other>;
}

export type Asking = Pick<Prompt, "ref" | "text" | "roll" | "choices" | "gm">;

/** A view that may also decide. Rules change `state` and `creature` in place; the engine works out the writes. */
export interface Context<R extends Shape = Shape> extends View<R> {
  readonly consult: AskHost;
  /** A new id, valid as a document id. */
  id(): string;
  roll(formula: string): number;
  /** Runs every rule's `before` phase, then its `on` phase. False if one vetoed. */
  emit<T extends EventType>(type: T, event: Events[T]): boolean;
  /** Asks for a roll or a choice. The prompt's handler runs when the answer comes, which may be at once. */
  ask(kind: string, asking: Asking): void;
  withdraw(kind: string, ref: string): void;
  note(text: Text, extras?: Partial<Omit<Note, "rule" | "text">>): void;
  /** Fires the cancellable public hook now and, if nobody cancels, its partner after the commit. */
  announce(hook: PublicHook, data: object): boolean;
  /** Posts an event to another creature or to the party. Undo posts the inverse. */
  send(to: string, event: Incoming | PartyEvent, inverse: Incoming | PartyEvent): void;
  /** Posts a message to another creature. What comes of it joins this card, and Undo takes it back. */
  tell<Args extends object>(to: string, message: Message<Args>, args: NoInfer<Args>): void;
  /** Has something done outside the actor. Undo has the inverse done, if there is one. */
  sideEffect(errand: SideEffect, inverse?: SideEffect): void;
  /** Records what the system has already taken for something, so that Undo gives it back. */
  paid(ref: string, price: Payment[]): void;
  /** What was paid for has been had, so Undo no longer gives the price back. */
  delivered(ref: string): void;
  /** Keeps this step's part of the card to the GM and the creature's owners. */
  whisper(): void;
  /** Stores that this moment has been handled, though nothing came of it. */
  touch(): void;
  /** Puts this step on a card that is shared as a running log. */
  log(key: string): void;
  /** Restores hit points as far as other rules allow, and returns how many. */
  heal(amount: number, how?: Partial<Healing>): number;
}

/** One use of an action. */
export interface Use {
  target?: string | undefined;
  helper?: Creature | undefined;
  /** Whether the helper is in a state to act. */
  able?: boolean;
  inputs: Record<string, FieldValue>;
}

export interface Action<R extends Shape = Shape> {
  icon: string;
  /** `helper`: anyone, through a creature that they own. */
  access: "gm" | "owner" | "helper";
  /** Only a GM is shown its button, whoever may take it. */
  gmButton?: boolean;
  /** Offered on the rows of the rule's panels rather than under them. */
  targeted?: boolean;
  /** It is aimed at another creature: `target` is that one's UUID, by default of the one that the user has targeted. */
  aimed?: boolean;
  /** Also offered on cards that follow this rule. `all` makes it one button for everyone on the card. */
  card?: "each" | "all";
  /** Game time that pressing the button moves the clock by. */
  advances?: number;
  /** Its inputs are for the API; its button uses their defaults. */
  immediate?: boolean;
  /** It always has a dialog, which shows what it would do as the inputs change. It must roll nothing. */
  previews?: boolean;
  inputs?(view: View<R>, target?: string): Fields;
  /** Slots for its `label` in `lang/`, which its button then shows in place of its name. */
  label?(view: View<R>, target?: string): Text["args"];
  offered?(view: View<R>, target?: string): boolean;
  /** Why it cannot be taken now. Nothing has been rolled or spent when this is asked. */
  refusal?(view: View<R>, use: Use): Text | undefined;
  /** The roll that whoever takes the action makes first. */
  check?(view: View<R>, use: Use): RollRequest;
  /** It is an attack through dnd5e, in place of `check` and `run`. Its rider does the rest. */
  attack?(view: View<R>, use: Use): Launch;
  run?(ctx: Context<R>, use: Use, rolled: Rolled): void;
}

/**
 * Something that falls due at a world time, when a combat turn has ended, or when its rule, asked at each change of
 * turn, says that it is `ready`. It must stop being listed once run.
 */
export type Due<R extends Shape = Shape> = ({ at: number } | { turn: string } | { ready: boolean }) & {
  run(ctx: Context<R>): void;
};

export interface Answer extends Rolled {
  ref: string;
  choice: string;
  dc: number;
  passed: boolean;
}

type Handlers<R extends Shape, Result> = { [T in EventType]?: (ctx: Context<R>, event: Events[T]) => Result };

/** Everything about a rule. Settings, presets, buttons, effects and the tab are generated from this. */
export interface Rule<R extends Shape = Shape> {
  id: string;
  icon: string;
  /** The first value is "off". A rule without a switch is always on. */
  switch?: { values: readonly [string, ...string[]]; presets: Partial<Record<Preset, string>> };
  /** The page of the sheet's tab that its panels are on, if not the first. */
  page?: Exclude<Page, "body">;
  window?: RuleWindow;
  /** A rule without a switch that is on only while a rule that `uses` it is. */
  dormant?: boolean;
  uses?: string;
  options?: R["options"];
  /** The options that are numbers of our own choosing. */
  ours?: readonly string[];
  /** Options that a preset sets. Every other preset puts them back to their defaults. */
  presetOptions?: Partial<Record<Preset, Record<string, FieldValue>>>;
  /** Options that the GM sets on one actor. */
  actorOptions?(view: View<R>): Fields;
  slice?: Slice<R["state"]>;
  gearSlice?: Slice<R["gear"]>;
  /** Its slice is bookkeeping: a change to it alone can wait for the next write, and Undo leaves it alone. */
  lazy?: boolean;
  /** Keys of its slice that only keep track, such as when it was last busy. No later step rests on a change to one. */
  bookkeeping?: readonly string[];
  /** Its slice belongs to one body, and does not come back from a transformation. */
  bodily?: boolean;
  /**
   * Its conditions can follow from the system's own numbers, on an actor where nothing of ours is stored. They may
   * read maximum hit points, and so cannot change them.
   */
  derived?: boolean;
  /** It can change a roll that has been acted on, so records keep what a `revise` event needs. */
  revises?: boolean;
  /** It goes by the world clock, so rests must move that. */
  clocked?: boolean;
  /** Why days cannot pass while one of its prompts is open, where the rule moves the clock itself once that is answered. */
  holdsClock?(view: View<R>): Text;
  system?(value: string): SystemChanges;
  /** For a rule that a new world has off: its state and queries, which load only when it is on. Unset once they have. */
  play?: (() => Promise<{ play: Play<R> }>) | undefined;
  /** May change the event, or return false to veto it. */
  before?: Handlers<R, boolean | void>;
  on?: Handlers<R, void>;
  /** The messages that it answers. */
  hears?: Hearing<R>[];
  /** What an event that is waiting to be decided will do to its state, where queries cannot wait to know. */
  foresee?(view: View<R>, event: Incoming): void;
  /**
   * All that decides or draws, kept out of the start-up script. Unset once `loadRules` has merged it in. What answers
   * queries stays outside it, and so does a handler that a plain hit on an untouched creature can set off.
   */
  controls?: (() => Promise<{ controls: Controls<R> }>) | undefined;
  /** Those of a rule without a switch may be asked by any rule, and run as that rule. */
  prompts?: Record<string, (ctx: Context<R>, answer: Answer) => void>;
  /** The attack that a choice stands for. Making it settles the prompt, and a closed dialog leaves that open. */
  attackFor?(view: View<R>, answer: { kind: string; ref: string; choice: string }): Launch | undefined;
  /** Where several rules offer an action of one id, the first that is on has it. */
  actions?: Record<string, Action<R>>;
  /** The statuses that this rule takes over, with the actions that their token HUD buttons then run on them. */
  toggles?: Record<string, { on: string; off: string; owners?: boolean }>;
  agenda?(view: View<R>): Due<R>[];
  facts?: { [F in keyof Facts]?: (view: View<R>) => Facts[F] };
  conditions?(view: View<R>): ModifierGroup[];
  /** What it gives for as long as it is on. Unlike a condition, this is nothing to recover from. */
  grants?(view: View<R>): Grants;
  /** Conditions that count only for its rolls against one target. */
  against?(view: View<R>, target: View<R>): ModifierGroup[];
  /** Conditions that count only for one roll. */
  rolling?(view: View<R>, occasion: Occasion): ModifierGroup[];
  /** What the roller may choose to add to one roll. */
  riders?(view: View<R>, occasion: Occasion): Rider[];
  /** What a hit with this item should carry to its target. */
  hitTraits?(gearState: R["gear"]): string[];
  limitHealing?(view: View<R>, healing: Healing): { amount: number; reason?: Text | undefined } | undefined;
  limitRest?(view: View<R>, rest: Rest, gains: RestGains): Partial<RestGains> | undefined;
  panels?(view: View<R>): Panel[];
  /** What an item's sheet shows in place of its own numbers: a price in copper, and a change to its save DCs. */
  gearNumbers?(view: View<R>, gear: Gear): { name: Text; price: number; dc: number } | undefined;
  gearPanel?(view: View<R>, gear: Gear): Panel | undefined;
  /** How things stand now, for a card whose note follows this rule. Nothing once there is no more to do. */
  follow?(view: View<R>, target: string): Words | undefined;
}

export type Play<R extends Shape> = Omit<
  Rule<R>,
  | "id"
  | "icon"
  | "switch"
  | "page"
  | "window"
  | "dormant"
  | "uses"
  | "options"
  | "system"
  | "derived"
  | "clocked"
  | "bodily"
  | "play"
>;

export type Controls<R extends Shape> = Omit<Play<R>, "slice" | "gearSlice" | "controls">;

/** The shape of a rule, from its declarations. */
export interface ShapeOf<S = undefined, O extends Fields = Record<never, never>, G = undefined> extends Shape {
  state: S extends Slice<infer State extends Flat> ? State : Flat;
  options: O;
  gear: G extends Slice<infer State extends Flat> ? State : Flat;
}

/** A switch that is off or on, and on in these presets. */
export const onIn = (...presets: Preset[]): NonNullable<Rule["switch"]> => ({
  values: ["off", "on"],
  presets: Object.fromEntries(presets.map((preset) => [preset, "on"])),
});

/** Forgets a rule's particular types, so that the engine can hold all rules in one list. */
export const anyRule = <R extends Shape>(rule: Rule<R>): Rule => rule as unknown as Rule;
