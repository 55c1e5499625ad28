/** Actions: the things that a user can ask a rule to do, from a button or a macro. */

import type { AnyShape, Context, Shape, View } from "./context.ts";
import type { Creature } from "./creature.ts";
import type { Act } from "./events.ts";
import type { Fields, Values } from "./fields.ts";
import type { Launch } from "./occasion.ts";
import type { Rolled, RollRequest } from "./questions.ts";
import type { Text } from "./text.ts";

export type NoInputs = Record<never, never>;

/** One use of an action. */
export interface Use<Inputs extends Fields = NoInputs> {
  /** The id of the row, or the UUID of the creature, that the action is for. */
  target?: string | undefined;
  /** Whoever takes the action. That is the creature itself, unless the action's `access` is `helper`. */
  helper: Creature;
  /** Whether the helper is in a state to act. */
  able: boolean;
  inputs: Values<Inputs>;
}

export interface Action<R extends Shape = AnyShape, Inputs extends Fields = NoInputs> {
  icon: string;
  /** Who may take it. With `helper`, anyone may, through a creature that they own. */
  access: "gm" | "owner" | "helper";
  /** Set on a helper's action that is no treatment, and so needs neither reach nor the helper's own turn. */
  atAnyDistance?: boolean;
  /** The part of a turn that it takes. Set it with `taking`, which also counts that act. */
  takes?: Act;
  /** Shows its button only to a GM, whoever may take it. */
  gmButton?: boolean;
  /** Offers it on the rows of the rule's panels, with the row's id as its `target`. */
  targeted?: boolean;
  /** Makes its `target` another creature's UUID, by default that of the one the user has targeted. */
  aimed?: boolean;
  /** Also offers it on the rule's cards. With `all`, one button serves everyone on the card. */
  card?: "each" | "all";
  /** The seconds of game time by which pressing its button moves the clock. */
  advances?: number;
  /** Has its button use the defaults of its inputs, with no dialog. Macros can still pass them. */
  immediate?: boolean;
  /** Gives it a dialog that shows what it would do as the inputs change. Such an action must roll nothing. */
  previews?: boolean;
  /** The name of a window that its button opens in place of a dialog. The window is given the actor and the target. */
  window?: string;
  /**
   * The fields of its dialog, each labelled by `input.<name>` in `lang/`. Wrap the action in `withInputs` to get their
   * types in the other functions.
   */
  inputs?(view: View<R>, target?: string): Inputs;
  /** Fills the slots of its `label` in `lang/`, which its button then shows in place of its name. */
  label?(view: View<R>, target?: string): Text["args"];
  /** Whether there is any point in it now. If not, its button is hidden. */
  offered?(view: View<R>, target?: string): boolean;
  /** The reason why it cannot be taken now. Nothing has been rolled or spent when this is asked. */
  refusal?(view: View<R>, use: Use<Inputs>): Text | undefined;
  /** The roll that whoever takes the action makes first. */
  check?(view: View<R>, use: Use<Inputs>): RollRequest | undefined;
  /** Starts an attack through dnd5e, in place of `check` and `run`. The attack's rider does the rest. */
  attack?(view: View<R>, use: Use<Inputs>): Launch;
  run?: (ctx: Context<R>, use: Use<Inputs>, rolled: Rolled) => void;
}

/** An action as the engine sees it, whatever its rule and inputs. */
export type AnyAction<R extends Shape = AnyShape> = Action<R, Fields>;

/**
 * An action that a helper has built. It is a function because TypeScript infers the arguments of a call that returns a
 * function last, by which time it knows the shape of the rule around it.
 */
export type BuiltAction<R extends Shape> = () => AnyAction<R>;

/** A rule's actions, by id. */
export type Actions<R extends Shape> = Record<string, Action<R> | BuiltAction<R>>;

/**
 * Gives the functions of an action the types of its inputs.
 *
 * @example
 * addWounds: withInputs({
 *   icon: "plus",
 *   access: "gm",
 *   inputs: () => ({ count: number(1, 1, 99) }),
 *   run: (ctx, { inputs }) => openWounds(ctx, inputs.count),
 * })
 */
export function withInputs<R extends Shape, Inputs extends Fields>(action: Action<NoInfer<R>, Inputs>): BuiltAction<R> {
  // The engine parses what it is given with these very fields before it calls the action.
  return () => action as unknown as AnyAction<R>;
}
