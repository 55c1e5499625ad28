/**
 * Spell Exhaustion, which both spell checks and duels can cause. The first of those two rules that is on applies its
 * penalties and eases it on a rest.
 */

import { faceDeath } from "../core/death.ts";
import { modifier } from "../engine/creature.ts";
import { number } from "../engine/fields.ts";
import { bonus, D20_TESTS, type ModifierGroup } from "../engine/modifiers.ts";
import type { Panel } from "../engine/panels.ts";
import { withInputs, type AnyShape, type BuiltAction, type Context, type Rest, type View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { CASTS } from "./casts/state.ts";

/** The highest level that a creature can live through. */
const SURVIVABLE = 10;

export const spellExhaustionOf = (view: View): number => view.of(CASTS).state.exhaustion;

export function spellExhaustionPenalties(view: View): ModifierGroup[] {
  const level = spellExhaustionOf(view);
  const armor = level > 1 ? [{ kind: "ac", value: -Math.floor(level / 2) } as const] : [];
  const [name, modifiers] = [t("spellExhaustion.name", { level }), [...bonus(-level, ...D20_TESTS), ...armor]];
  return level ? [{ id: "exhaustion", name, icon: "wand-sparkles", modifiers }] : [];
}

export function gainSpellExhaustion(ctx: Context, count: number): void {
  if (!count) return;
  const { state } = ctx.of(CASTS);
  state.exhaustion += count;
  ctx.note(t("spellExhaustion.gained", { count, level: state.exhaustion }), { tone: "harm" });
  if (state.exhaustion > SURVIVABLE) faceDeath(ctx, "spellExhaustion");
}

function easeSpellExhaustion(ctx: Context, levels: number): void {
  const { state } = ctx.of(CASTS);
  const count = Math.min(state.exhaustion, levels);
  state.exhaustion -= count;
  if (count) ctx.note(t("spellExhaustion.lost", { count, level: state.exhaustion }), { tone: "good" });
}

export function restFromSpells(ctx: Context, { kind, prolonged }: Rest): void {
  if (kind === "long") easeSpellExhaustion(ctx, prolonged ? Infinity : Math.max(1, 1 + modifier(ctx.creature, "con")));
}

export const setSpellExhaustion: BuiltAction<AnyShape> = withInputs({
  icon: "wand-sparkles",
  access: "gm",
  inputs: (view) => ({ spellExhaustion: number(Math.min(spellExhaustionOf(view), SURVIVABLE), 0, SURVIVABLE) }),
  run(ctx, { inputs }) {
    const change = inputs.spellExhaustion - spellExhaustionOf(ctx);
    if (change > 0) gainSpellExhaustion(ctx, change);
    else easeSpellExhaustion(ctx, -change);
  },
});

export const spellExhaustionMeter = (view: View): Pick<Panel, "summary" | "meter"> => ({
  summary: t("spellExhaustion.summary", { level: spellExhaustionOf(view), limit: SURVIVABLE }),
  meter: { value: spellExhaustionOf(view), max: SURVIVABLE },
});
