/** How gear wears in play. */

import { describeDamage, takeDamage } from "../../core/damage.ts";
import { isKey } from "../../core/profile.ts";
import { describeModifiers } from "../../engine/describe.ts";
import { equipped, isDead, onePiece, type Gear } from "../../engine/creature.ts";
import type { Events } from "../../engine/events.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { gearAt, inNotches, type Durability } from "./state.ts";
import { BROKEN_LEVEL, canWear, modifiersOf, notchLimit, stateName, statusOf } from "./wear.ts";

/** Whether the item can get any worse. */
export function hasWearLeft(view: View<Durability>, gear: Gear): boolean {
  const { broken, notches } = statusOf(view, gear);
  return canWear(view, gear) && gear.quantity > 0 && !broken && notches < notchLimit(gear);
}

/** Whether rolls can wear this item, given the options for magic items and for the gear of NPCs. */
export function wearsInPlay(view: View<Durability>, gear: Gear | undefined): gear is Gear {
  const { magicWears, npcGearWears } = view.options;
  if (!gear || isDead(view.creature) || !(npcGearWears || isKey(view))) return false;
  return (magicWears || !gear.magical) && hasWearLeft(view, gear);
}

/** One of the aids in use that can still wear, drawn by lot if there are several. */
export function aidAtRisk(ctx: Context<Durability>): Gear | undefined {
  const inUse = ctx.creature.gear.some(({ aid }) => aid) ? (ctx.fact("aidsInUse") ?? []) : [];
  const aids = ctx.creature.gear.filter((gear) => inUse.includes(gear.id) && wearsInPlay(ctx, gear));
  return aids[aids.length > 1 ? ctx.roll(`1d${aids.length}`) - 1 : 0];
}

/** Picks the item that a critical hit wears. An aid in use takes one such hit in four, and any that nothing else takes. */
export function pieceStruck(ctx: Context<Durability>): Gear | undefined {
  const [armor, aid] = [armorStruck(ctx), aidAtRisk(ctx)];
  return aid && (!armor || ctx.roll("1d4") === 4) ? aid : armor;
}

/** Under `notches`, a shield takes one critical hit in four. */
function armorStruck(ctx: Context<Durability>): Gear | undefined {
  const armor = equipped(ctx.creature, "armor");
  const shield = inNotches(ctx) ? equipped(ctx.creature, "shield") : undefined;
  if (!wearsInPlay(ctx, armor) && !wearsInPlay(ctx, shield)) return undefined;
  const gear = armor && shield ? (ctx.roll("1d4") === 4 ? shield : armor) : (armor ?? shield);
  return wearsInPlay(ctx, gear) ? gear : undefined;
}

/** A natural 1 wears the weapon. One that was damaged already also hurts its wielder. */
export function fumbleAttack(
  ctx: Context<Durability>,
  { gear: id, natural, damage, modifier, turn }: Events["attackRolled"],
): void {
  const weapon = gearAt(ctx, id);
  if (natural !== 1 || weapon?.kind !== "weapon" || !canWear(ctx, weapon)) return;
  const { level, broken } = statusOf(ctx, weapon);
  if (wearsInPlay(ctx, weapon)) strain(ctx, weapon, t("durability.fumbledAttack"));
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

/** Wears an item because of something in play, unless another rule spares it by vetoing `wearing`. */
export function strain(ctx: Context<Durability>, gear: Gear, cause: Text, destroys = false): void {
  if (ctx.emit("wearing", { gear: gear.id, cause })) wear(ctx, gear, cause, destroys);
}

/** Wears one piece of a stack by one step, or with `destroys` as far as it can go. */
export function wear(ctx: Context<Durability>, stack: Gear, detail: Text, destroys = false): void {
  if (!ctx.announce("wear", { itemId: stack.id })) return;
  const { equipped: wasEquipped } = stack;
  const gear = onePiece(ctx.creature, stack, () => ctx.id());
  // Both of a pair of crutches stay in use.
  if (stack.aid) stack.equipped = wasEquipped;
  const { marks, notches } = ctx.gearState(gear);
  do {
    if (inNotches(ctx)) notches.push({ id: ctx.id() });
    else marks.push({ id: ctx.id(), extra: false });
  } while (destroys && hasWearLeft(ctx, gear));
  const { level, broken } = statusOf(ctx, gear);
  if (broken) {
    gear.equipped = false;
    // Armor that breaks early takes as many repairs as any other broken item.
    for (let owed = level; !inNotches(ctx) && owed > BROKEN_LEVEL; owed--) marks.push({ id: ctx.id(), extra: true });
  }
  const effects = describeModifiers(modifiersOf(ctx, gear));
  const args = { item: gear.name, state: stateName(ctx, gear), effects };
  const key = broken ? "durability.broke" : effects.length ? "durability.wornTo" : "durability.worn";
  ctx.note(t(key, args), {
    detail,
    tone: "harm",
    public: t(broken ? "durability.brokePublic" : "durability.wornPublic"),
  });
}
