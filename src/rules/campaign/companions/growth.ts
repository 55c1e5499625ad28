/** A companion gains Hit Dice and hit points at each odd level of its owner, from the 3rd. */

import { edit, edited, modifier } from "../../engine/creature.ts";
import { sum } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import type { Companions } from "./state.ts";

const FIRST_LEVEL = 3;

declare module "../../engine/readings.ts" {
  interface Readings {
    /** How many Hit Dice the creature has in all. */
    hitDice: number;
  }
}

export const hitDiceOf = (view: View): number => view.read("hitDice") + edited(view.creature, "hitDice");

/** The most Hit Dice that a companion of this size may have. */
export function capOf(view: View<Companions>): number {
  const { companionTiny, companionSmall, companionMedium, companionLarge, companionHuge } = view.options;
  return [companionTiny, companionSmall, companionMedium, companionLarge][view.read("stats").size] ?? companionHuge;
}

/** The first of the owner's levels after this one at which a companion grows. */
export const nextGrowth = (level: number): number => Math.max(FIRST_LEVEL, level + 1 + (level % 2));

/** Grows a companion up to its owner's level. The gains of several levels share one line on the card. */
export function grow(ctx: Context<Companions>, ownerLevel: number): void {
  const { state, creature } = ctx;
  const [con, average] = [modifier(creature, "con"), Math.ceil((creature.hitDie + 1) / 2)];
  const steps: { dice: number; count: number; level: number }[] = [];
  for (let level = nextGrowth(state.grown); level <= ownerLevel; level += 2) {
    const dice = Number(hitDiceOf(ctx) < capOf(ctx));
    const count = Math.max(dice, dice * average + con);
    edit(creature, "hitDice", dice);
    edit(creature, "hpBonus", count - dice * average);
    edit(creature, "maxHp", count);
    if (creature.vitals.hp) creature.vitals.hp += count;
    steps.push({ dice, count, level });
    state.grown = level;
  }
  if (!steps.length) return;
  const [dice, count] = [sum(steps, (step) => step.dice), sum(steps, (step) => step.count)];
  const args = { level: state.grown, average, faces: creature.hitDie, con: signed(con), cap: capOf(ctx) };
  const levels = steps.map(({ level }) => String(level));
  const detail =
    steps.length > 1
      ? t("companions.caughtUp", { ...args, levels })
      : t(dice ? "companions.growth" : "companions.capped", args);
  const gains = dice > 1 ? "companions.growsMuch" : dice ? "companions.grows" : "companions.toughens";
  if (count) ctx.note(t(gains, { dice, count }), { detail, tone: "good" });
}
