import * as v from "valibot";
import { ABILITIES } from "../../engine/creature.ts";
import { bonus, D20_TESTS, disadvantage, forbid, HALF_SPEED, type Modifier } from "../../engine/modifiers.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { options } from "./exhaustion.ts";

/** `collapsed` while it has been at the last level of the Light and Heavy track since that brought it down. */
export const state = slice({ collapsed: v.boolean() }, () => ({ collapsed: false }));
export type Exhaustion = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const isTenStep = (view: View): boolean => view.value === "ten-step";

/** The save that one more Light effort calls for. There is none while a Hit Die would pay for it. */
export function ignoreDc(view: View<Exhaustion>): number | undefined {
  const { vitals, immunities } = view.creature;
  const { lightLevels, ignoreDc3, ignoreDc4, ignoreDc5, ignoreDc6 } = view.options;
  const level = vitals.exhaustion + 1;
  if (isTenStep(view) || immunities.includes("exhaustion")) return undefined;
  if (level < 3 || (level > lightLevels && vitals.hitDice > 0)) return undefined;
  return [ignoreDc3, ignoreDc4, ignoreDc5][level - 3] ?? ignoreDc6;
}

function tenStep(level: number, spared: number): Modifier[] {
  const armor: Modifier[] = level > 1 ? [{ kind: "ac", value: -Math.floor(level / 2) }] : [];
  return [...bonus(-level, ...D20_TESTS), ...bonus(spared, "save.death"), ...armor];
}

function lightHeavy(level: number, spared: number): Modifier[] {
  const saves = level - spared >= 3 ? (["save"] as const) : ABILITIES.map((each) => `save.${each}` as const);
  const steps: Modifier[][] = [
    level > 1 ? [] : disadvantage("check.str", "check.dex"),
    [...disadvantage("check"), HALF_SPEED],
    disadvantage("attack", ...saves),
    [{ kind: "oneOf", acts: ["action", "bonus"] }, ...forbid("act.reaction")],
    [{ kind: "speed", op: "limit", value: 5 }, ...forbid("cast.concentration")],
  ];
  return steps.slice(0, level).flat();
}

export const penaltiesAt = (view: View, level: number): Modifier[] =>
  (isTenStep(view) ? tenStep : lightHeavy)(level, view.fact("sparedExhaustion") ?? 0);
