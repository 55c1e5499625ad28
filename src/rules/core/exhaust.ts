/** Gives and removes exhaustion for any rule, on whichever track is in use. */

import { totalOf } from "../engine/modifiers.ts";
import type { Context, View } from "../engine/rule.ts";
import { t, type Words } from "../engine/text.ts";
import { faceDeath } from "./death.ts";

/** The most levels of dnd5e's own exhaustion that a creature can live through. */
export const SYSTEM_LEVELS = 5;

export const survivableExhaustion = (view: View): number => view.system.exhaustionLevels ?? SYSTEM_LEVELS;

/** The highest level at which a creature stays on its feet. */
export const safeExhaustion = (view: View): number => survivableExhaustion(view) - Number(!!view.system.lastLevelFells);

/**
 * Adds levels up to a limit, by default the highest that neither kills nor drops the creature. Returns how many it
 * added.
 */
export function gainExhaustion(view: View, levels: number, limit = safeExhaustion(view)): number {
  const { vitals } = view.creature;
  const gained = Math.max(0, Math.min(levels, limit - vitals.exhaustion));
  vitals.exhaustion += gained;
  return gained;
}

/**
 * Gives exhaustion, as in `exhaust(ctx, 1, t("rider.adrenaline.name"))`, and notes it on the card. Returns how many levels
 * were gained.
 */
export function exhaust(ctx: Context, levels: number, detail: Words, light = false): number {
  const { vitals, immunities } = ctx.creature;
  if (immunities.includes("exhaustion")) return (ctx.note(t("exhaustion.immune"), { detail }), 0);
  const asked = { levels, light };
  ctx.emit("exhaust", asked);
  const count = gainExhaustion(ctx, asked.levels, survivableExhaustion(ctx));
  if (count) ctx.note(t("exhaustion.gained", { count, level: vitals.exhaustion }), { detail, tone: "harm" });
  const excess = asked.levels - count;
  if (ctx.emit("exhausted", { excess }) && excess) faceDeath(ctx, "exhaustion");
  return count;
}

/** The levels that can be removed: those that no rule holds in place. */
export const looseExhaustion = (view: View): number =>
  view.creature.vitals.exhaustion - totalOf(view.modifierGroups(), "exhaustionFloor");

/** Removes exhaustion and notes it on the card. Returns how many levels were lost. */
export function relieve(ctx: Context, levels: number, detail: Words): number {
  const count = Math.max(0, Math.min(levels, looseExhaustion(ctx)));
  const level = (ctx.creature.vitals.exhaustion -= count);
  if (count) ctx.note(t("exhaustion.lost", { count, level }), { detail, tone: "good" });
  return count;
}
