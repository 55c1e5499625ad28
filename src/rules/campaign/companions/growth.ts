/** Hit Dice and hit points, as its owner gains levels. */

import { edit, edited, modifier } from "../../engine/creature.ts";
import type { Context, View } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import type { Companions } from "./play.ts";

const FIRST_LEVEL = 3;

declare module "../../engine/readings.ts" {
  interface Readings {
    /** How many it has in all. */
    hitDice: number;
  }
}

export const hitDiceOf = (view: View): number => view.read("hitDice") + edited(view.creature, "hitDice");

export function capOf(view: View<Companions>): number {
  const { companionTiny, companionSmall, companionMedium, companionLarge, companionHuge } = view.options;
  return [companionTiny, companionSmall, companionMedium, companionLarge][view.read("stats").size] ?? companionHuge;
}

/** The first of its owner's levels after this one at which it grows. */
export const nextGrowth = (level: number): number => Math.max(FIRST_LEVEL, level + 1 + (level % 2));

export function grow(ctx: Context<Companions>, ownerLevel: number): void {
  const { state, creature } = ctx;
  const [con, average] = [modifier(creature, "con"), Math.ceil((creature.hitDie + 1) / 2)];
  for (let level = nextGrowth(state.grown); level <= ownerLevel; level += 2) {
    const dice = Number(hitDiceOf(ctx) < capOf(ctx));
    const count = Math.max(dice, dice * average + con);
    edit(creature, "hitDice", dice);
    edit(creature, "hpBonus", count - dice * average);
    edit(creature, "maxHp", count);
    if (creature.vitals.hp) creature.vitals.hp += count;
    const args = { level, count, average, faces: creature.hitDie, con: signed(con), cap: capOf(ctx) };
    const detail = t(dice ? "companions.growth" : "companions.capped", args);
    ctx.note(t(dice ? "companions.grows" : "companions.toughens", { count }), { detail, tone: "good" });
    state.grown = level;
  }
}
