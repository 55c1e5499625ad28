/** How gear wears in play. */

import { describeDamage, takeDamage } from "../../core/damage.ts";
import { isKey } from "../../core/profile.ts";
import { describeModifiers } from "../../engine/describe.ts";
import { equipped, isDead, onePiece, type Gear } from "../../engine/creature.ts";
import type { Events } from "../../engine/events.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import {
  BROKEN_LEVEL,
  canWear,
  conditionName,
  gearAt,
  inNotches,
  modifiersOf,
  notchLimit,
  repairsOwed,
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

/** Wear that play brings, which another rule may spare the item. */
export function strain(ctx: Context<Durability>, gear: Gear, cause: Text, destroys = false): void {
  if (ctx.emit("wearing", { gear: gear.id, cause })) wear(ctx, gear, cause, destroys);
}

export function mend(ctx: Context<Durability>, gear: Gear, detail: Text): void {
  const state = ctx.gearState(gear);
  state[inNotches(ctx) ? "notches" : "marks"].pop();
  state.progress = null;
  const text = t("durability.repaired", { item: gear.name, state: conditionName(ctx, gear) });
  ctx.note(text, { detail, tone: "good" });
}

/** What notches have destroyed is beyond repair. */
export const canMend = (view: View<Durability>, gear: Gear | undefined): gear is Gear =>
  !!gear && repairsOwed(view, gear) > 0 && !(inNotches(view) && statusOf(view, gear).broken);

export function wear(ctx: Context<Durability>, stack: Gear, detail: Text, destroys = false): void {
  if (!ctx.announce("wear", { itemId: stack.id })) return;
  const gear = onePiece(ctx.creature, stack, () => ctx.id());
  const { marks, notches } = ctx.gearState(gear);
  do {
    if (inNotches(ctx)) notches.push({ id: ctx.id() });
    else marks.push({ id: ctx.id(), extra: false });
  } while (destroys && hasWearLeft(ctx, gear));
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
