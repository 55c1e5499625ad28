/** The grades of workmanship, and what each does to an item's attacks or armor class. */

import type { Gear } from "../../engine/creature.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import type { Crafting, Workmanship } from "./state.ts";

/** The number of defects that makes an item shoddy, and the number that ruins it. */
const SHODDY = 2;
export const RUINED = 3;

export type Grade = "masterwork" | "sound" | "flawed" | "shoddy" | "broken";

export function gradeOf({ defects = 0, masterwork, broken }: Partial<Workmanship> = {}): Grade {
  if (broken || defects >= RUINED) return "broken";
  return defects === SHODDY ? "shoddy" : defects ? "flawed" : masterwork ? "masterwork" : "sound";
}

export const isGraded = (gear: Gear | undefined, grade: Grade): gear is Gear => gradeOf(gear?.state.crafting) === grade;

/** The Craft that made the item. One that no project made is taken for a smith's work. */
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
