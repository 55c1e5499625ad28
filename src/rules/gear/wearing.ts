/** How gear wears in play. */

import { describeDamage, takeDamage } from "../core/damage.ts";
import { isKey } from "../core/profile.ts";
import { describeModifiers } from "../engine/describe.ts";
import { equipped, isDead, type Gear } from "../engine/creature.ts";
import type { Events } from "../engine/events.ts";
import { copy } from "../engine/lists.ts";
import type { Context, View } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";
import {
  BROKEN_LEVEL,
  canWear,
  conditionName,
  gearAt,
  inNotches,
  modifiersOf,
  notchLimit,
  statusOf,
  type Durability,
} from "./wear.ts";

export function hasWearLeft(view: View<Durability>, gear: Gear): boolean {
  const { broken, notches } = statusOf(view, gear);
  return canWear(view, gear) && gear.quantity > 0 && !broken && notches < notchLimit(gear);
}

export function wearsInPlay(view: View<Durability>, gear: Gear | undefined): gear is Gear {
  const { magicWears, npcGearWears } = view.options;
  if (!gear || isDead(view.creature) || !(npcGearWears || isKey(view))) return false;
  return (magicWears || !gear.magical) && hasWearLeft(view, gear);
}

/** What a critical hit lands on. Under notches the shield takes one in four. */
export function struck(ctx: Context<Durability>): Gear | undefined {
  const [armor, shield] = [
    equipped(ctx.creature, "armor"),
    inNotches(ctx) ? equipped(ctx.creature, "shield") : undefined,
  ];
  if (!wearsInPlay(ctx, armor) && !wearsInPlay(ctx, shield)) return undefined;
  const gear = armor && shield ? (ctx.roll("1d4") === 4 ? shield : armor) : (armor ?? shield);
  return wearsInPlay(ctx, gear) ? gear : undefined;
}

export function fumble(
  ctx: Context<Durability>,
  { gear: id, natural, damage, modifier, turn }: Events["attackRolled"],
): void {
  const weapon = gearAt(ctx, id);
  if (natural !== 1 || weapon?.kind !== "weapon" || !canWear(ctx, weapon)) return;
  const { level, broken } = statusOf(ctx, weapon);
  if (wearsInPlay(ctx, weapon)) wear(ctx, weapon, t("durability.fumbledAttack"));
  if (level >= 0 || broken) return;
  const rolled =
    level === -1
      ? damage.map(({ formula, type }) => ({ type, value: ctx.consult("roll", { type: "dice", formula }).total }))
      : [{ type: damage[0]?.type ?? "", value: modifier }];
  const parts = rolled.filter(({ value }) => value > 0);
  const hit = takeDamage(ctx, parts, turn);
  if (!hit.amount) return;
  const detail = t("durability.backfired", { item: weapon.name });
  ctx.note(t("durability.selfDamage", { damage: describeDamage([hit]) }), { detail, tone: "harm" });
  ctx.emit("hit", hit);
}

export function wear(ctx: Context<Durability>, stack: Gear, detail: Text): void {
  if (!ctx.announce("wear", { itemId: stack.id })) return;
  const gear = onePiece(ctx, stack);
  const { marks, notches } = ctx.gearState(gear);
  if (inNotches(ctx)) notches.push({ id: ctx.id() });
  else marks.push({ id: ctx.id(), extra: false });
  const { level, broken } = statusOf(ctx, gear);
  if (broken) {
    gear.equipped = false;
    for (let owed = level; !inNotches(ctx) && owed > BROKEN_LEVEL; owed--) marks.push({ id: ctx.id(), extra: true });
  }
  const effects = describeModifiers(modifiersOf(ctx, gear));
  const args = { item: gear.name, state: conditionName(ctx, gear), effects };
  const key = broken ? "durability.broke" : effects.length ? "durability.wornTo" : "durability.worn";
  ctx.note(t(key, args), {
    detail,
    tone: "harm",
    public: t(broken ? "durability.brokePublic" : "durability.wornPublic"),
  });
}

/** Wear on a stack splits one piece off. Of a stack of armor, that piece is the one being worn. */
function onePiece(ctx: Context<Durability>, stack: Gear): Gear {
  if (stack.quantity <= 1) return stack;
  const piece = { ...copy(stack), id: ctx.id(), quantity: 1, splitFrom: stack.id };
  stack.quantity--;
  if (stack.kind !== "weapon") stack.equipped = false;
  ctx.creature.gear.push(piece);
  return piece;
}
