/** The numbers that are derived from a creature's sheet: its Wound Threshold, Injury Threshold and Grit. */

import { modifier, type Creature } from "../engine/creature.ts";
import type { Field } from "../engine/fields.ts";
import type { Panel } from "../engine/panels.ts";
import type { View } from "../engine/rule.ts";
import { Refusal, signed, t, type Text } from "../engine/text.ts";
import { compileFormula, steps } from "./formula.ts";
import { actorSetting, profile } from "./profile.ts";

export type NumberName = "woundThreshold" | "injuryThreshold" | "grit" | "injuryModifier";

/** A derived number with its working. */
export interface Derived {
  name: NumberName;
  value: number;
  working: Text;
}

const ADJUSTMENT = /^(?:(?<sign>[+\-−–])|=)?\s*(?<digits>\d{1,4})$/;

/** The field in which the GM types `+2` or `-2` for a bonus, or `15` to replace a number. */
export const adjustment = {
  type: "text",
  default: "",
  check(text: string) {
    if (!ADJUSTMENT.test(text)) throw new Refusal(t("error.adjustment", { value: text }));
  },
} as const satisfies Field;

/** Applies what the GM set by hand and what active effects say. An effect's override wins; bonuses add to either. */
export function derive(view: View, name: NumberName, base: number, working: Text, least = -Infinity): Derived {
  const typed = actorSetting(view, name);
  const { sign, digits } = (typed !== undefined && ADJUSTMENT.exec(String(typed))?.groups) || {};
  const override = view.creature.override[name] ?? (digits && !sign ? Number(digits) : undefined);
  const bonus = (view.creature.bonus[name] ?? 0) + (sign ? Number(digits) * (sign === "+" ? 1 : -1) : 0);
  if (override !== undefined) working = t("working.override", { value: override });
  if (bonus) working = t("working.bonus", { working, bonus: signed(bonus) });
  return { name, value: Math.max(least, (override ?? base) + bonus), working };
}

let compiled: { formula: string; term: (creature: Creature) => number } = { formula: "", term: () => NaN };

export function woundThreshold(view: View): Derived {
  const { creature } = view;
  const formula = view.of(profile).options.thresholdFormula;
  if (formula && formula !== compiled.formula) compiled = { formula, term: compileFormula(formula) };
  const custom = formula ? Math.ceil(Number(compiled.term(creature).toFixed(6))) : NaN;
  if (Number.isFinite(custom)) return derive(view, "woundThreshold", custom, t("working.formula", { formula }), 1);

  const [half, quarter] = [Math.ceil(creature.scores.con / 2), Math.ceil(creature.scores.con / 4)];
  const working = t("working.woundThreshold", { die: creature.hitDie, half, steps: steps(creature), quarter });
  const value = creature.hitDie + half + steps(creature) * quarter;
  return derive(view, "woundThreshold", value, formula ? t("working.noNumber", { working }) : working, 1);
}

export function injuryThreshold(view: View): Derived {
  const { value } = woundThreshold(view);
  return derive(view, "injuryThreshold", 3 * value, t("working.injuryThreshold", { value }), 1);
}

export function grit(view: View): Derived {
  const { creature } = view;
  const ability = Math.max(modifier(creature, "str"), modifier(creature, "con"), 0);
  const working = t("working.grit", { proficiency: creature.proficiency, ability });
  return derive(view, "grit", 3 + creature.proficiency + ability, working, 0);
}

export const stats = (...numbers: Derived[]): NonNullable<Panel["stats"]> =>
  numbers.map(({ name, value, working }) => ({
    label: t(`number.${name}`),
    value: name === "injuryModifier" ? signed(value) : String(value),
    detail: working,
  }));

/** The band of hit points that a creature is in. Temporary hit points do not count. */
export function bandOf(hp: number, maxHp: number): "healthy" | "grazed" | "wounded" | "critical" {
  if (hp >= maxHp || hp > Math.floor((maxHp * 3) / 4)) return "healthy";
  if (hp > Math.floor(maxHp / 2)) return "grazed";
  return hp > Math.floor(maxHp / 4) ? "wounded" : "critical";
}
