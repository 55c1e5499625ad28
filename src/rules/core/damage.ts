/** Describes damage, and deals the damage that rules cause themselves. */

import type { Hit } from "../engine/events.ts";
import { sum, unique } from "../engine/lists.ts";
import type { Context } from "../engine/rule.ts";
import { seenByAll } from "../engine/secrets.ts";
import { t, type Text, type Words } from "../engine/text.ts";
import { tollFor } from "./toll.ts";

export const DAMAGE_TYPES = [
  "acid",
  "bludgeoning",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "piercing",
  "poison",
  "psychic",
  "radiant",
  "slashing",
  "thunder",
] as const;

export const damageName = (type: string): Words =>
  (DAMAGE_TYPES as readonly string[]).includes(type) ? t(`damage.${type}`) : type || t("damage.none");

/** Finds the damage type that dealt most in these hits. Of equals, it takes the latest. */
export function mainType(hits: Hit[]): string {
  const totals = new Map<string, number>();
  let [main, most] = ["", -Infinity];
  for (const { parts } of hits) {
    for (const { type, value } of parts) {
      const total = (totals.get(type) ?? 0) + value;
      totals.set(type, total);
      if (total >= most) [main, most] = [type, total];
    }
  }
  return main;
}

export const countAttacks = (hits: Hit[]): number => unique(hits.map((hit) => hit.attack)).length;

/** The most that one attack among these hits dealt, and the name of whoever made it. */
export function heaviestAttack(hits: Hit[]): { blow: number; by: string } {
  let heaviest = { blow: 0, by: "" };
  for (const { attack, source } of hits) {
    const blow = sum(hits, (hit) => (hit.attack === attack ? hit.amount : 0));
    if (blow > heaviest.blow) heaviest = { blow, by: source };
  }
  return heaviest;
}

function typesOf(hits: Hit[]): Words[] {
  const types: string[] = [];
  for (const { parts } of hits) for (const { type } of parts) if (type && !types.includes(type)) types.push(type);
  return (types.length ? types : [""]).map(damageName);
}

/** Describes damage, as in "20 slashing and fire". */
export const describeDamage = (hits: Hit[], total = sum(hits, (hit) => hit.amount)): Text =>
  t("damage.amount", {
    total,
    types: typesOf(hits),
    ...seenByAll(...hits.map((hit) => ({ seenBy: hit.amountSeenBy }))),
  });

/** Describes a turn's total, as in "34 slashing from 2 attacks, threshold 17". */
export const describeTotal = (hits: Hit[], total: number, threshold: number): Text =>
  hits.some(({ isAttack }) => isAttack)
    ? t("damage.total", { damage: describeDamage(hits, total), count: countAttacks(hits), threshold })
    : t("damage.withoutAttack", { damage: describeDamage(hits, total), threshold });

/** Takes hit points directly, as blood loss does: past temporary hit points and resistances. Returns how many. */
export function loseHitPoints(ctx: Context, amount: number): number {
  const { vitals } = ctx.creature;
  const lost = Math.min(vitals.hp, amount);
  vitals.hp -= lost;
  return lost;
}

/**
 * Deals damage of a rule's own to the creature, after its resistances. The caller notes the returned hit and then emits
 * it.
 */
export function takeDamage(
  ctx: Context,
  rolled: (Hit["parts"][0] & { magical?: boolean })[],
  turn: string | null,
): Hit {
  const { vitals, name, moment } = ctx.creature;
  const parts = ctx.consult("resist", rolled).filter(({ value }) => value > 0);
  const amount = Math.trunc(sum(parts, ({ value }) => value));
  const soaked = Math.min(vitals.tempHp, amount);
  vitals.tempHp -= soaked;
  const id = ctx.id();
  const lost = loseHitPoints(ctx, amount && (tollFor(ctx, id)?.hp ?? amount - soaked));
  const [dropped, past] = [lost > 0 && vitals.hp === 0, vitals.hp ? 0 : Math.max(0, amount - soaked - lost)];
  const onTurn = moment !== null && moment.phase % 2 === 0;
  const plain = { isAttack: true, dc: null, critical: false, traits: [] };
  return { ...plain, id, attack: id, amount, soaked, past, parts, dropped, source: name, turn, onTurn };
}
