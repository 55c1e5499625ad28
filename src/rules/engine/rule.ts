/** What a rule is. Its settings, buttons, effects and part of the sheet are all generated from one `defineRule` call. */

import * as v from "valibot";
import type { Actions, AnyAction } from "./actions.ts";
import type { AnyShape, Context, RuleRef, Shape, View } from "./context.ts";
import type { Gear } from "./creature.ts";
import type { Events, EventType, Healing, Incoming } from "./events.ts";
import type { Facts } from "./facts.ts";
import type { Fields } from "./fields.ts";
import type { Message } from "./messages.ts";
import type { ModifierGroup } from "./modifiers.ts";
import type { Launch, Occasion, Rider } from "./occasion.ts";
import type { Chip, Panel } from "./panels.ts";
import type { Preset } from "./presets.ts";
import type { Rolled } from "./questions.ts";
import type { Flat, Slice } from "./slices.ts";
import type { RestGains, SystemChanges } from "./system.ts";
import type { Text, Words } from "./text.ts";
import type { Grants } from "./traits.ts";

export { withInputs, type Action, type Actions, type AnyAction, type BuiltAction, type Use } from "./actions.ts";
export type { AnyShape, Asking, Context, RuleRef, Shape, ShapeOf, View } from "./context.ts";
export { onIn, PRESETS, type Preset } from "./presets.ts";
export type { RestGains, SystemChanges } from "./system.ts";

export const PAGES = ["body", "tactics", "downtime"] as const;
export type Page = (typeof PAGES)[number];

export type Rest = Events["rest"];

/** Everything about a rule, in the order in which it is best written. Only `id` and `icon` are required. */
export interface Definition<R extends Shape> {
  id: string;
  /** The name of a solid Font Awesome Free icon. */
  icon: string;
  /** Its setting, whose first value means off, and the value that each preset gives it. Without one it is always on. */
  switch?: { values: readonly [R["value"], ...R["value"][]]; presets: Partial<Record<Preset, NoInfer<R["value"]>>> };
  /** Shared rules without a switch that it builds on. Those are on only while some rule that needs them is. */
  needs?: RuleRef<Shape>[];
  /** World settings. Their names are unique among all rules'. */
  options?: R["options"];
  /** What it stores on a creature. */
  state?: Slice<R["state"]>;
  /** What it stores on an item. */
  itemState?: Slice<R["itemState"]>;
  /** What it changes in dnd5e while its switch has this value. */
  system?(value: R["value"]): SystemChanges;
  queries?: Queries<R>;
  /** Handlers that run ahead of every rule's `on` handler. They may change the event, or return false to veto it. */
  before?: Handlers<R, boolean | void>;
  on?: Handlers<R>;
  /** Handlers for the messages that it or its feature declares. Each is made with `hear`. */
  messages?: Hearing<R>[];
  /** What happens when each of its prompts is answered. */
  prompts?: Prompts<R>;
  /** Where several rules offer an action with the same id, it belongs to the first that is on. */
  actions?: Actions<R>;
  display?: Display<R>;
}

/** Questions about a creature. They change nothing and roll nothing, so any client may ask them at any time. */
export interface Queries<R extends Shape> {
  /** Answers that other rules can ask for without knowing this rule. */
  facts?: { [F in keyof Facts]?: (view: View<R>) => Facts[F] };
  /** The penalties and bonuses that follow from the rule's state. They become active effects. */
  modifiers?(view: View<R>): ModifierGroup[];
  /**
   * The same, for a rule whose modifiers can follow from dnd5e's own numbers, such as hit points. It is asked of every
   * actor, even one on which nothing is stored. It may read maximum hit points, and so cannot change them.
   */
  sheetModifiers?(view: View<R>): ModifierGroup[];
  /** Modifiers that count only for the creature's rolls against one target. */
  against?(view: View<R>, target: View<R>): ModifierGroup[];
  /** Modifiers that count only for one roll. */
  rolling?(view: View<R>, occasion: Occasion): ModifierGroup[];
  /** The choices that the roll dialog offers for one roll. */
  riders?(view: View<R>, occasion: Occasion): Rider[];
  /** The proficiencies that the rule puts on the sheet, or takes off it. */
  grants?(view: View<R>): Grants;
  /** What is waiting for a world time or for the end of a turn. */
  agenda?(view: View<R>): Due<R>[];
  limitHealing?(view: View<R>, healing: Healing): { amount: number; reason?: Text | undefined } | undefined;
  limitRest?(view: View<R>, rest: Rest, gains: RestGains): Partial<RestGains> | undefined;
  /** The traits that a hit with this item carries to its target, such as `wounding`. */
  hitTraits?(itemState: R["itemState"]): string[];
  /** An item's price in copper and the change to its save DCs, where the rule replaces the item's own. */
  gearNumbers?(view: View<R>, gear: Gear): { name: Text; price: number; dc: number } | undefined;
  /** The options that the GM can set on this one actor. */
  actorOptions?(view: View<R>): Fields;
  /** The attack that a prompt's choice stands for. Making it settles the prompt, and a closed dialog leaves it open. */
  attackFor?(view: View<R>, answer: { kind: string; ref: string; choice: string }): Launch | undefined;
  /** Why days cannot pass while one of its prompts is open, for a rule that moves the clock once that is answered. */
  holdsClock?(view: View<R>): Text;
  /** Why the creature's state is one that play cannot reach, if it is. Undo refuses to bring such a state about. */
  contradictions?(view: View<R>): Text[];
  /** Changes a copy of the state as an event that is still undecided will, for queries that cannot wait for that. */
  foresee?(view: View<R>, event: Incoming): void;
}

/** What the rule shows. */
export interface Display<R extends Shape> {
  /** The page of the sheet's tab that its panels are on, if that is not the first. */
  page?: Exclude<Page, "body">;
  panels?(view: View<R>): Panel[];
  /** Its part of the strip in the header of the creature's sheet, the gravest first. */
  chips?(view: View<R>): Chip[];
  /** Its part of an item's Condition tab. */
  gearPanel?(view: View<R>, gear: Gear): Panel | undefined;
  /** How things stand now, for a card whose note has `follow`. It returns nothing once there is no more to do. */
  follow?(view: View<R>, target: string): Words | undefined;
  /** What the creature's owner is told as its turn starts, besides its open prompts and its modifiers. */
  reminders?(view: View<R>): Reminder[];
  /** The statuses whose buttons in the token HUD it takes over, with the actions that those then run. */
  toggles?: Record<string, { on: string; off: string; owners?: boolean }>;
  window?: RuleWindow;
}

/** One line of the reminder at the start of a turn. */
export interface Reminder {
  text: Words;
  icon: string;
  /** The ids of the rule's actions that deal with it. Those that are on offer get a button. */
  actions?: string[];
  /** The `target` that those actions get. */
  target?: string;
}

/** A rule's own window, which is `window.ts` in its feature's folder. Its title in `lang/` is `window.<name>`. */
export interface RuleWindow {
  /** The name that `api.open` takes. */
  name: string;
  /** Whether players may open it too. */
  shared?: boolean;
  /** Where it has a button, besides the token controls. */
  place?: "groupSheet" | "combatTracker";
}

export type Handlers<R extends Shape, Result = void> = {
  [T in EventType]?: (ctx: Context<R>, event: Events[T]) => Result;
};

/** The answer to a prompt: the choice that was made, or the roll and how it compares with the DC. */
export interface Answer extends Rolled {
  ref: string;
  choice: string;
  dc: number;
  passed: boolean;
}

export type Prompts<R extends Shape> = { [Kind in R["prompt"]]: (ctx: Context<R>, answer: Answer) => void };

/**
 * Something that falls due at a world time, at the end of a combat turn, or as soon as its rule says that it is `ready`,
 * which is asked at each change of turn. Once it has run, the rule must stop listing it.
 */
export type Due<R extends Shape = AnyShape> = ({ at: number } | { turn: string } | { ready: boolean }) & {
  run: (ctx: Context<R>) => void;
};

/** Like `BuiltAction`, this is a function so that its handler's types can be inferred inside `defineRule`. */
export type Hearing<R extends Shape> = () => {
  id: string;
  run: (ctx: Context<R>, args: unknown, from: string) => void;
};

/**
 * Handles one kind of message. `from` is the sender's UUID. A message that does not fit its schema is passed over.
 *
 * @example
 * messages: [hear(ATE, (ctx) => (ctx.state.fed = true))]
 */
export function hear<R extends Shape, Args>(
  { id, schema }: Message<Args>,
  run: (ctx: Context<R>, args: Args, from: string) => void,
): Hearing<R> {
  return () => ({
    id,
    run(ctx, args, from) {
      const parsed = v.safeParse(schema, args);
      if (parsed.success) run(ctx, parsed.output, from);
    },
  });
}

type Inferred<
  State extends Flat,
  ItemState extends Flat,
  Options extends Fields,
  Value extends string,
  Kind extends string,
> = {
  state: Or<State, Flat>;
  itemState: Or<ItemState, Flat>;
  options: Or<Options, Record<never, never>>;
  value: Or<Value, "on">;
  prompt: Kind;
};

/** While TypeScript checks `hear` or `withInputs`, a part that the rule does not declare is `never`, not its default. */
type Or<Declared, Default> = [Declared] extends [never] ? Default : Declared;

/** The parts of a definition that its types are inferred from. */
interface Declarations<R extends Shape, Kind extends string> {
  prompts?: { [K in Kind]: (ctx: Context<R>, answer: Answer) => void };
}

/**
 * Makes a rule. The types of its state, options, switch and prompts are inferred, so a wrong name fails to compile.
 *
 * @example
 * export const winded = defineRule({
 *   id: "winded",
 *   icon: "lungs",
 *   switch: onIn("grit"),
 *   on: { fall: (ctx) => exhaust(ctx, 1, t("winded.fell")) },
 * });
 */
export function defineRule<
  State extends Flat = Flat,
  ItemState extends Flat = Flat,
  Options extends Fields = Record<never, never>,
  const Value extends string = "on",
  Kind extends string = never,
>(
  definition: {
    state?: Slice<State>;
    itemState?: Slice<ItemState>;
    options?: Options;
    switch?: { values: readonly [Value, ...Value[]]; presets: Partial<Record<Preset, NoInfer<Value>>> };
  } & Declarations<NoInfer<Inferred<State, ItemState, Options, Value, Kind>>, Kind> &
    Omit<
      Definition<NoInfer<Inferred<State, ItemState, Options, Value, Kind>>>,
      "state" | "itemState" | "options" | "switch" | "prompts"
    >,
): Rule & RuleRef<Inferred<State, ItemState, Options, Value, never>> {
  // The engine hands each function this rule's own state and options, so it need not know their types.
  const { queries = {}, display = {}, prompts = {}, ...rest } = definition as unknown as Definition<AnyShape>;
  const messages = (rest.messages ?? []).map((build) => build());
  const actions = Object.fromEntries(
    Object.entries(rest.actions ?? {}).map(([id, action]) => [id, typeof action === "function" ? action() : action]),
  );
  return Object.freeze({ ...rest, queries, display, prompts, messages, actions });
}

/** A rule as the engine reads it, whatever its types. Its groups are always there, even if they are empty. */
export interface Rule extends Readonly<Omit<Definition<AnyShape>, "messages" | "prompts" | "actions">> {
  readonly queries: Queries<AnyShape>;
  readonly messages: readonly ReturnType<Hearing<AnyShape>>[];
  readonly prompts: Record<string, (ctx: Context, answer: Answer) => void>;
  readonly actions: Record<string, AnyAction>;
  readonly display: Display<AnyShape>;
}

/** Whether all that a rule stores only keeps track, so that a change to it needs no write and no Undo. */
export const onlyKeepsTrack = (rule: Rule): boolean => rule.state?.bookkeeping === true;
