/** What wear means for one item, under both variants of durability. */

import type { Gear } from "../../engine/creature.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { inNotches, type Durability } from "./state.ts";

/** An ordinary item is at level 0, and the best is at 3. */
export const BROKEN_LEVEL = -3;

/** Armor and aids wear under both variants. Weapons wear only under `levels`, and shields only under `notches`. */
export const canWear = (view: View<Durability>, gear: Gear): boolean =>
  !gear.natural &&
  (gear.kind === "armor" ||
    gear.kind === (inNotches(view) ? "shield" : "weapon") ||
    (!!gear.aid && view.isOn("convalescence")));

export const notchLimit = (gear: Gear): number => (gear.kind === "shield" ? 2 : 3);

interface GearStatus {
  level: number;
  notches: number;
  broken: boolean;
}

export function statusOf(view: View<Durability>, gear: Gear): GearStatus {
  if (!canWear(view, gear)) return { level: 0, notches: 0, broken: false };
  const { marks, notches, quality } = view.gearState(gear);
  if (inNotches(view)) {
    return { level: 0, notches: notches.length, broken: !gear.magical && notches.length >= notchLimit(gear) };
  }
  const best = quality ?? Number(view.options.spareLevel);
  const level = Math.max(BROKEN_LEVEL, best - marks.filter(({ extra }) => !extra).length);
  // Armor breaks early once it protects no better than none at all.
  const useless = gear.kind === "armor" && level < 0 && gear.ac + armorBonus(level, 0) <= 10;
  return { level, notches: 0, broken: level === BROKEN_LEVEL || useless };
}

/** How many repairs it would take to make the item whole. */
export const repairsOwed = (view: View<Durability>, gear: Gear): number =>
  canWear(view, gear) ? view.gearState(gear)[inNotches(view) ? "notches" : "marks"].length : 0;

/** What a level adds to armor class. `materialBonus` is the item's own, which counts at the best level. */
function armorBonus(level: number, materialBonus: number): number {
  if (level < 0) return level === -1 ? -2 : -5;
  if (level < 2) return 0;
  return level === 2 ? 1 : materialBonus;
}

export function modifiersOf(view: View<Durability>, gear: Gear): Modifier[] {
  if (!canWear(view, gear)) return [];
  const { level, notches, broken } = statusOf(view, gear);
  const { bonus } = view.gearState(gear);
  if (gear.kind === "weapon") return weaponModifiers(gear.id, level, bonus);
  // An aid serves as well as ever until it breaks.
  if (gear.kind !== "armor" && gear.kind !== "shield") return [];
  const worn = inNotches(view) ? -Math.min(notches, notchLimit(gear)) : armorBonus(level, bonus);
  const value = broken ? Math.min(0, (gear.kind === "shield" ? 0 : 10) - gear.ac) : worn;
  return value && gear.equipped ? [{ kind: "ac", value }] : [];
}

function weaponModifiers(gear: string, level: number, bonus: number): Modifier[] {
  if (level === BROKEN_LEVEL) return [{ kind: "failure", on: "attack", chance: 100, gear }];
  if (level === 3) return (["attack", "damage"] as const).map((on) => ({ kind: "bonus", on, value: bonus, gear }));
  if (level >= 0) return [];
  const disadvantage = { kind: "disadvantage", on: "attack", gear } as const;
  return level === -1 ? [disadvantage] : [disadvantage, { kind: "modifierOnly", on: "damage", gear }];
}

/** From the broken level upward. */
const LEVEL_NAMES = ["broken", "nearlyBroken", "damaged", "ordinary", "spare", "improved", "rare"];

export function stateName(view: View<Durability>, gear: Gear): Text {
  const { level, notches, broken } = statusOf(view, gear);
  if (broken) return t(inNotches(view) ? "durability.state.destroyed" : "durability.state.broken");
  if (!inNotches(view)) return t(`durability.state.${LEVEL_NAMES[level - BROKEN_LEVEL]}`);
  return notches ? t("durability.state.notches", { count: notches }) : t("durability.state.whole");
}
