/** Attack riders as data: what each needs, what it does to the rolls, and what follows the roll and the damage. */

import { isStanding, modifier, type Creature } from "../../engine/creature.ts";
import type { Hit } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { Attack, Occasion, Rider } from "../../engine/occasion.ts";
import type { Context, Play, Shape, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { fray } from "../tactics.ts";
import { ATTACKED, JOINED_ATTACK, type Attacked } from "./messages.ts";

/** Why not, if the attack does not meet it. */
export type Need = (view: View, attack: Attack, target: View | undefined) => Text | false | undefined;

export type Struck = Hit & Required<Pick<Hit, "strike">>;

export interface Strike extends Pick<Rider, "trades" | "bloodless"> {
  needs: Need[];
  modifiers?(view: View, target: View | undefined): Modifier[];
  /** On the attacker, once the attack is rolled. */
  rolled?(ctx: Context, attacked: Attacked): void;
  /** What it costs the attacker, and each creature that joins in the attack. */
  pay?(ctx: Context): void;
  /** On whoever takes its damage and stays standing. */
  struck?(ctx: Context, hit: Struck): void;
  /** It has an effect even if the damage fells its target. */
  fells?: boolean;
}

export const HALF: Modifier = { kind: "half", on: "damage" };

/** A need of the weapon alone, with the key of its reason. */
export const needing =
  (key: string, test: (attack: Attack) => boolean): Need =>
  (_, attack) =>
    !(attack.weapon && test(attack)) && t(`needs.${key}`);

export const sizeOf = (view: View): number => view.read("stats").size;

/** This turn's attacks with a weapon. A feint is rolled as one, but is none. */
export const swingsOf = (view: View) =>
  view.read("strikes").filter(({ weapon, riders }) => weapon && !riders.includes("feint"));

export const bestMind = (creature: Creature): number =>
  Math.max(...(["int", "wis", "cha"] as const).map((ability) => modifier(creature, ability)));

/** Whether the creature has yet to take this rule's effects of that attack. After this it has. */
export function isFresh(ctx: Context, rule: string, { attack }: Hit): boolean {
  const [{ state }, id] = [ctx.of(fray), `${rule} ${attack}`];
  if (byId(state.struck, id)) return false;
  state.struck = [...state.struck.slice(-3), { id }];
  return true;
}

export const isAttackRoll = (occasion: Occasion): occasion is Occasion & { attack: Attack } =>
  !!occasion.attack && occasion.tags.includes("attack");

export function riderOf(id: string, strike: Strike, view: View, attack: Attack, target: View | undefined): Rider {
  const { needs, trades, bloodless } = strike;
  const refusal =
    needs.reduce<ReturnType<Need>>((found, need) => found || need(view, attack, target), undefined) || undefined;
  const modifiers: Modifier[] = [
    ...((!refusal && strike.modifiers?.(view, target)) || []),
    { kind: "other", text: t(`rider.${id}.effect`) },
  ];
  return { id, group: "attack", name: t(`rider.${id}.name`), icon: "hand-fist", modifiers, refusal, trades, bloodless };
}

/** The parts of a rule that play a table of riders. */
export function striking(table: Record<string, Strike>): Required<Pick<Play<Shape>, "riders" | "hears" | "on">> {
  const among = (ids: string[] = []) => Object.entries(table).filter(([id]) => ids.includes(id));
  return {
    riders(view, occasion) {
      if (!isAttackRoll(occasion)) return [];
      const target = view.other(occasion.target ?? "");
      return Object.entries(table).map(([id, strike]) => riderOf(id, strike, view, occasion.attack, target));
    },
    hears: [
      hear(ATTACKED, (ctx, attacked) => {
        for (const [, { rolled, pay }] of among(attacked.riders)) {
          rolled?.(ctx, attacked);
          pay?.(ctx);
        }
      }),
      hear(JOINED_ATTACK, (ctx, { riders }) => among(riders).forEach(([, { pay }]) => pay?.(ctx))),
    ],
    on: {
      hit(ctx, hit) {
        for (const [id, { struck, fells }] of among(hit.strike?.riders)) {
          if (struck && (fells || isStanding(ctx.creature)) && isFresh(ctx, id, hit)) struck(ctx, hit as Struck);
        }
      },
    },
  };
}
