import * as v from "valibot";
import { bandOf } from "../../core/numbers.ts";
import { isKey, isLiving } from "../../core/profile.ts";
import { modifier } from "../../engine/creature.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import type { options } from "./thresholds.ts";

export const state = slice({ nonlethal: v.number() }, () => ({ nonlethal: 0 }));

export type Thresholds = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

/** Each band begins at this many quarters of the maximum, and costs the quarters that are missing. */
export const QUARTERS = { grazed: 3, wounded: 2, critical: 1 } as const;
export type Band = keyof typeof QUARTERS;

export const hasFeat = ({ creature }: View, feat: "endurance" | "critical-cure" | "twist-the-knife"): boolean =>
  creature.feats.includes(feat);

export const isSimple = (view: View<Thresholds>): boolean => view.options.simpleMonsters && !isKey(view);

export function bandIn(view: View<Thresholds>): Band | undefined {
  const { vitals, maxHp } = view.creature;
  if (vitals.hp >= maxHp || !isLiving(view)) return undefined;
  const band = bandOf(vitals.hp, view.maxHp);
  if (band === "healthy") return undefined;
  if (!isSimple(view)) return band;
  return band === "grazed" ? undefined : "wounded";
}

/** As a positive number. */
export function penaltyIn(view: View<Thresholds>, band: Band | undefined): number {
  const penalty = band ? 4 - QUARTERS[band] - Number(hasFeat(view, "endurance")) : 0;
  return view.value === "gritty" ? 2 * penalty : penalty;
}

/** The most nonlethal damage under which it stays conscious. */
export const knockOutAbove = ({ creature }: View): number =>
  creature.vitals.hp + Math.max(0, modifier(creature, "con"));

export function beaten(view: View<Thresholds>): "staggered" | "knockedOut" | undefined {
  const { nonlethal } = view.state;
  if (!nonlethal || nonlethal < view.creature.vitals.hp || !isLiving(view)) return undefined;
  if (nonlethal > knockOutAbove(view)) return "knockedOut";
  return view.creature.vitals.hp > 0 ? "staggered" : undefined;
}
