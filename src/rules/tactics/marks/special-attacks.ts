/**
 * Special attacks, such as a called shot or a feint, as data. Each is offered as a rider, which is a choice in dnd5e's
 * roll dialog, and says what it needs, what it does to the rolls, and what follows the attack and its damage.
 */

import { isStanding, modifier, type Creature } from "../../engine/creature.ts";
import type { Hit } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { Attack, Occasion, Rider } from "../../engine/occasion.ts";
import { hear, type AnyShape, type Context, type Hearing, type Shape, type View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { ATTACKED, JOINED_ATTACK, type Attacked } from "./messages.ts";
import { MARKS_RULE } from "./state.ts";
import { firstReason, type Reason } from "./tactical-action.ts";

/** Something that a special attack needs. It returns the reason if the attack does not meet it. */
export type AttackRequirement = (view: View, attack: Attack, target: View | undefined) => Reason;

/** A hit whose attack had riders, which its `strike` describes. */
export type SpecialHit = Hit & { strike: NonNullable<Hit["strike"]> };

export interface SpecialAttack<R extends Shape = AnyShape> extends Pick<Rider, "trades" | "bloodless"> {
  requires: AttackRequirement[];
  modifiers?(view: View, target: View | undefined): Modifier[];
  /** Runs on the attacker, once the attack has been rolled. */
  onRoll?: (ctx: Context<R>, attacked: Attacked) => void;
  /** Takes the attack's cost from the attacker, and from each creature that joins in the attack. */
  pay?: (ctx: Context<R>) => void;
  /** Runs on a creature that takes the attack's damage and stays standing. */
  onHit?: (ctx: Context<R>, hit: SpecialHit) => void;
  /** Whether `onHit` also runs on a creature that the damage has felled. */
  evenIfFelled?: boolean;
}

export const HALF_DAMAGE: Modifier = { kind: "half", on: "damage" };

/** Requires a weapon that passes a test. The reason is `needs.<key>` in `lang/`. */
export const weaponThat =
  (key: string, test: (attack: Attack) => boolean): AttackRequirement =>
  (_, attack) =>
    !(attack.weapon && test(attack)) && t(`needs.${key}`);

/** Requires a single target, which must also pass a test. */
export const targetThat =
  (test: (view: View, attack: Attack, target: View) => Reason): AttackRequirement =>
  (view, attack, target) =>
    target ? test(view, attack, target) : t("needs.target");

export const sizeOf = (view: View): number => view.read("stats").size;

/** The creature's weapon attacks in this turn. A feint is rolled as one, but does not count. */
export const weaponAttacksOf = (view: View) =>
  view.read("strikes").filter(({ weapon, riders }) => weapon && !riders.includes("feint"));

export const bestMentalModifier = (creature: Creature): number =>
  Math.max(modifier(creature, "int"), modifier(creature, "wis"), modifier(creature, "cha"));

/** Records that the creature takes this effect of the hit's attack. Returns false if it has taken it already. */
export function takeOnce(ctx: Context, effect: string, { attack }: Hit): boolean {
  const { state } = ctx.of(MARKS_RULE);
  const id = `${effect} ${attack}`;
  if (byId(state.struck, id)) return false;
  state.struck = [...state.struck.slice(-3), { id }];
  return true;
}

export const isAttackRoll = (occasion: Occasion): occasion is Occasion & { attack: Attack } =>
  !!occasion.attack && occasion.tags.includes("attack");

/** The choice that the roll dialog shows for a special attack, with a `refusal` if it cannot be made. */
export function riderOf<R extends Shape>(
  id: string,
  special: SpecialAttack<R>,
  view: View,
  attack: Attack,
  target: View | undefined,
): Rider {
  const { requires, trades, bloodless } = special;
  const refusal = firstReason(requires, view, attack, target);
  const modifiers: Modifier[] = [
    ...((!refusal && special.modifiers?.(view, target)) || []),
    { kind: "other", text: t(`rider.${id}.effect`) },
  ];
  return { id, group: "attack", name: t(`rider.${id}.name`), icon: "hand-fist", modifiers, refusal, trades, bloodless };
}

/**
 * Makes the parts of a rule that play a table of special attacks, whose keys are the ids of their riders.
 *
 * @example
 * const { riders, hit, messages } = specialAttacks({ trip: { requires: [], onHit: (ctx) => giveStatus(ctx, "prone") } });
 * defineRule({ id: "tripping", icon: "shoe-prints", queries: { riders }, on: { hit }, messages });
 */
export function specialAttacks<R extends Shape = AnyShape>(table: Record<string, SpecialAttack<R>>) {
  const among = (ids: string[]) => Object.entries(table).filter(([id]) => ids.includes(id));
  const messages: Hearing<R>[] = [
    hear(ATTACKED, (ctx, attacked) => {
      for (const [, { onRoll, pay }] of among(attacked.riders)) {
        onRoll?.(ctx, attacked);
        pay?.(ctx);
      }
    }),
    hear(JOINED_ATTACK, (ctx, { riders }) => among(riders).forEach(([, { pay }]) => pay?.(ctx))),
  ];
  function riders(view: View, occasion: Occasion): Rider[] {
    if (!isAttackRoll(occasion)) return [];
    const target = view.other(occasion.target ?? "");
    return Object.entries(table).map(([id, special]) => riderOf(id, special, view, occasion.attack, target));
  }
  function hit(ctx: Context<R>, landed: Hit): void {
    const { strike } = landed;
    if (!strike) return;
    for (const [id, { onHit, evenIfFelled }] of among(strike.riders)) {
      if (onHit && (evenIfFelled || isStanding(ctx.creature)) && takeOnce(ctx, id, landed))
        onHit(ctx, { ...landed, strike });
    }
  }
  return { riders, hit, messages };
}
