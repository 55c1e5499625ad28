/** What workmanship means for one item. */

import type { Gear } from "../../engine/creature.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import type { Crafting, Workmanship } from "./state.ts";

export const [SHODDY, RUINED] = [2, 3];

const PRESTIGE = 5;

export type Grade = "masterwork" | "sound" | "flawed" | "shoddy" | "broken";

export function gradeOf({ defects, masterwork, broken }: Partial<Workmanship> = {}): Grade {
  if (broken || defects! >= RUINED) return "broken";
  return defects === SHODDY ? "shoddy" : defects ? "flawed" : masterwork ? "masterwork" : "sound";
}

export const gradeName = (made: Partial<Workmanship>): Text => t(`crafting.grade.${gradeOf(made)}`);

/** As far as anybody knows it. */
export const apparent = (made: Workmanship): Workmanship => (made.hidden ? { ...made, defects: 0 } : made);

export function worthOf({ options }: View<Crafting>, base: number, made: Partial<Workmanship>): number {
  const percent = { masterwork: options.masterworkPercent, sound: 100, flawed: 80, shoddy: 50, broken: 0 };
  return Math.round((base * percent[gradeOf(made)]) / 100) + (made.invested ?? 0);
}

export const isPrestige = (view: View<Crafting>, base: number, made: Partial<Workmanship>): boolean =>
  !!made.invested && worthOf(view, base, made) >= PRESTIGE * base;

export const craftOf = (view: View<Crafting>, gear: Gear): string =>
  view.gearState(gear).craft || (gear.kind === "weapon" ? "weaponsmithing" : "armorsmithing");

export function modifiersOf({ id: gear, kind, ac, equipped }: Gear, grade: Grade): Modifier[] {
  const step = Number(grade === "masterwork") - Number(grade === "shoddy");
  if (kind === "weapon") {
    if (grade === "broken") return [{ kind: "failure", on: "attack", chance: 100, gear }];
    return step ? (["attack", "damage"] as const).map((on) => ({ kind: "bonus", on, value: step, gear })) : [];
  }
  const value = grade === "broken" ? Math.min(0, (kind === "armor" ? 10 : 0) - ac) : step;
  return value && equipped && (kind === "armor" || kind === "shield") ? [{ kind: "ac", value }] : [];
}

export const saveDcChange = (grade: Grade): number => (grade === "masterwork" ? 1 : grade === "shoddy" ? -2 : 0);
