/** Spell Exhaustion comes of spell checks and of duels. The first of the two rules that is on looks after it. */

import { modifier } from "../engine/creature.ts";
import { bonus, D20_TESTS, type ModifierGroup } from "../engine/modifiers.ts";
import type { Context, Rest, View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { casts } from "./casts/casts.ts";

export const spellExhaustionOf = (view: View): number => view.of(casts).state.exhaustion;

export function spellExhaustion(view: View): ModifierGroup[] {
  const level = spellExhaustionOf(view);
  const armor = level > 1 ? [{ kind: "ac", value: -Math.floor(level / 2) } as const] : [];
  const [name, modifiers] = [t("spellExhaustion.name", { level }), [...bonus(-level, ...D20_TESTS), ...armor]];
  return level ? [{ id: "exhaustion", name, icon: "wand-sparkles", modifiers }] : [];
}

export function easeSpellExhaustion(ctx: Context, levels: number): void {
  const { state } = ctx.of(casts);
  const count = Math.min(state.exhaustion, levels);
  state.exhaustion -= count;
  if (count) ctx.note(t("spellExhaustion.lost", { count, level: state.exhaustion }), { tone: "good" });
}

export function restFromSpells(ctx: Context, { kind, prolonged }: Rest): void {
  if (kind === "long") easeSpellExhaustion(ctx, prolonged ? Infinity : Math.max(1, 1 + modifier(ctx.creature, "con")));
}
