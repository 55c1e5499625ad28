/** Builds the actions that a creature takes in a fight, each from a list of what it requires. */

import { taking } from "../../core/economy.ts";
import { nameOf } from "../../core/names.ts";
import { distanceTo, SQUARE } from "../../core/space.ts";
import type { NoInputs } from "../../engine/actions.ts";
import type { Act } from "../../engine/events.ts";
import { oneOf, type Field, type Fields } from "../../engine/fields.ts";
import type { Launch } from "../../engine/occasion.ts";
import type { Rolled, RollRequest } from "../../engine/questions.ts";
import {
  withInputs,
  type Action,
  type AnyShape,
  type BuiltAction,
  type Context,
  type Shape,
  type Use,
  type View,
} from "../../engine/rule.ts";
import { t, Unavailable, type Text } from "../../engine/text.ts";
import { markOf } from "./marking.ts";
import type { ReadyWeapon } from "./readings.ts";

/** Why something cannot be done. Anything falsy means that it can. */
export type Reason = Text | false | undefined;

/** Tries requirements in order, and returns the reason of the first that is not met. */
export function firstReason<Args extends unknown[]>(requirements: ((...args: Args) => Reason)[], ...args: Args) {
  for (const requirement of requirements) {
    const reason = requirement(...args);
    if (reason) return reason;
  }
  return undefined;
}

/** One use of a tactical action. If the action is not `aimed`, its target is the creature itself. */
export interface Attempt<Inputs extends Fields = NoInputs> extends Use<Inputs> {
  target: string;
  /** The view of the target. */
  other: View;
}

/** Something that an action needs. It returns the reason if the attempt does not meet it. */
export type Requirement<Inputs extends Fields = NoInputs> = (view: View, attempt: Attempt<Inputs>) => Reason;

export function outOfRange(view: View, { creature }: View, feet: number): Reason {
  const distance = distanceTo(view, creature.uuid) ?? 0;
  return distance > feet && t("needs.within", { name: nameOf(view, creature.uuid), distance, feet });
}

export const within =
  (feet: number): Requirement =>
  (view, { other }) =>
    outOfRange(view, other, feet);

export const adjacent = within(SQUARE);

interface TacticalAction<R extends Shape, Inputs extends Fields> extends Pick<
  Action<R, Inputs>,
  "icon" | "aimed" | "offered" | "inputs"
> {
  /** The act that it costs, by default the action. It is null if the action is free, or its rider counts the cost. */
  takes?: Act | null;
  /** Whether a pinned creature may take it. */
  whilePinned?: boolean;
  requires?: Requirement<NoInfer<Inputs>>[];
  check?: (view: View<R>, attempt: Attempt<Inputs>) => RollRequest;
  attack?: (view: View<R>, attempt: Attempt<Inputs>) => Launch;
  run?: (ctx: Context<R>, attempt: Attempt<Inputs>, rolled: Rolled) => void;
}

/**
 * Makes an action for a creature's owner. It is refused if the creature cannot act, is pinned, or fails a requirement.
 *
 * @example
 * harry: tacticalAction({
 *   icon: "mosquito",
 *   aimed: true,
 *   requires: [adjacent],
 *   run: (ctx, { target }) => ctx.tell(target, MARKED, { kind: "harried" }),
 * })
 */
export function tacticalAction<R extends Shape = AnyShape, Inputs extends Fields = NoInputs>(
  declared: TacticalAction<R, Inputs>,
): BuiltAction<R> {
  const { takes = "action", whilePinned, requires = [], check, attack, run, ...rest } = declared;
  function attemptOf(view: View, use: Use<Inputs>): Attempt<Inputs> {
    // The engine has already refused an aimed action that has no other creature for its target.
    const target = (rest.aimed && use.target) || view.creature.uuid;
    return { ...use, target, other: view.other(target) ?? view };
  }
  const action: Action<R, Inputs> = {
    ...rest,
    access: "owner",
    refusal(view, use) {
      const { name } = view.creature;
      if (!view.canAct) return t("kits.cannotAct", { name });
      if (!whilePinned && markOf(view, "pinned")) return t("needs.unpinned", { name });
      return firstReason(requires, view, attemptOf(view, use));
    },
    ...(check && { check: (view, use) => check(view, attemptOf(view, use)) }),
    ...(attack && { attack: (view, use) => attack(view, attemptOf(view, use)) }),
    ...(run && { run: (ctx, use, rolled) => run(ctx, attemptOf(ctx, use), rolled) }),
  };
  return takes ? taking(takes, action) : withInputs(action);
}

export type WeaponInput = { weapon?: Field };

/**
 * The parts of an action that is taken with one of the creature's ready weapons. Its `inputs` ask which, if more than
 * one `fits`. Put `required` among the action's requirements, ahead of anything that calls `chosen`.
 *
 * @example
 * const bow = weaponChoice(t("needs.ranged"), ({ melee }) => !melee);
 */
export function weaponChoice(lacking: Text, fits: (weapon: ReadyWeapon) => boolean) {
  const fitting = (view: View) => view.read("arms").filter(fits);
  const find = (view: View, { inputs }: Use<WeaponInput>) =>
    fitting(view).find(({ gear }) => gear === (inputs.weapon ?? gear));
  return {
    inputs(view: View): WeaponInput {
      const weapons = fitting(view).map(({ gear, name }) => ({ id: gear, name }));
      return weapons.length > 1 ? { weapon: oneOf(weapons) } : {};
    },
    required: (view: View, use: Use<WeaponInput>): Reason => !find(view, use) && lacking,
    chosen(view: View, use: Use<WeaponInput>): ReadyWeapon {
      const weapon = find(view, use);
      if (!weapon) throw new Unavailable(lacking);
      return weapon;
    },
  };
}

export const anyWeapon = weaponChoice(t("needs.weapon"), () => true);
