/** What workmanship means for one item. */

import { knowsCraft } from "../../core/trades.ts";
import type { Gear } from "../../engine/creature.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { Panel } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Crafting, Workmanship } from "./state.ts";

export const [SHODDY, RUINED] = [2, 3];

export type Grade = "masterwork" | "sound" | "flawed" | "shoddy" | "broken";

export function gradeOf({ defects, masterwork, broken }: Partial<Workmanship> = {}): Grade {
  if (broken || defects! >= RUINED) return "broken";
  return defects === SHODDY ? "shoddy" : defects ? "flawed" : masterwork ? "masterwork" : "sound";
}

export const isGraded = (gear: Gear | undefined, grade: Grade): gear is Gear => gradeOf(gear?.state.crafting) === grade;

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

/** Its maker sees its workmanship, and so does an owner who is proficient in its Craft. */
export function panelHead(view: View<Crafting>, gear: Gear): Panel | undefined {
  const { craft, maker } = view.gearState(gear);
  if (gear.natural || !(craft || gear.ac || gear.kind === "weapon")) return undefined;
  const gmOnly = maker !== view.creature.uuid && !knowsCraft(view, craftOf(view, gear));
  return { title: t("crafting.workmanship"), plain: true, gmOnly };
}
