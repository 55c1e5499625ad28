/** What wear means for one item, under both kinds of durability. */

import * as v from "valibot";
import type { Gear } from "../../engine/creature.ts";
import { flag, number } from "../../engine/fields.ts";
import { byId, clamp } from "../../engine/lists.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";

export const gearState = slice(
  {
    /** Levels lost. An `extra` one is a repair owed by armor that broke early, and does not lower its level. */
    marks: listOf({ extra: v.boolean() }),
    notches: listOf({}),
    /** Its level when whole, where the GM has set one. */
    quality: v.nullable(v.number()),
    bonus: v.number(),
    properties: v.string(),
    /** Successes toward its owner's repair. Null until the parts are bought. */
    progress: v.nullable(v.number()),
  },
  () => ({ marks: [], notches: [], quality: null, bonus: 1, properties: "", progress: null }),
);

export const state = slice(
  {
    /** It has made its repair check since its last rest. */
    worked: v.boolean(),
    /** The latest critical attack that wore its armor, so that a second application of it does not. */
    lastCritical: v.string(),
  },
  () => ({ worked: false, lastCritical: "" }),
);

export const options = {
  magicWears: flag(true),
  spareLevel: flag(false),
  npcGearWears: flag(false),
  smithPercent: number(10, 0, 100),
  partsPercent: number(5, 0, 100),
  repairDc: number(12, 1, 40),
  repairSuccesses: number(2, 1, 10),
};

export type Durability = ShapeOf<{
  state: typeof state;
  options: typeof options;
  itemState: typeof gearState;
  prompts: string;
}>;

export const BROKEN_LEVEL = -3;

export const gearAt = (view: View, id: string | undefined): Gear | undefined => byId(view.creature.gear, id);

export const inNotches = (view: View<Durability>): boolean => view.value === "notches";

export const canWear = (view: View<Durability>, gear: Gear): boolean =>
  !gear.natural && (gear.kind === "armor" || gear.kind === (inNotches(view) ? "shield" : "weapon"));

export const notchLimit = (gear: Gear): number => (gear.kind === "shield" ? 2 : 3);

export interface GearStatus {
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
  const useless = gear.kind === "armor" && level < 0 && gear.ac + armorBonus(level, 0) <= 10;
  return { level, notches: 0, broken: level === BROKEN_LEVEL || useless };
}

/** Steps of repair between the item and its best. */
export const repairsOwed = (view: View<Durability>, gear: Gear): number =>
  canWear(view, gear) ? view.gearState(gear)[inNotches(view) ? "notches" : "marks"].length : 0;

const armorBonus = (level: number, bonus: number): number => [-5, -2, 0, 0, 1, bonus][clamp(level, -2, 3) + 2]!;

export function modifiersOf(view: View<Durability>, gear: Gear): Modifier[] {
  if (!canWear(view, gear)) return [];
  const { level, notches, broken } = statusOf(view, gear);
  const { bonus } = view.gearState(gear);
  if (gear.kind === "weapon") return weaponModifiers(gear.id, level, bonus);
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

const LEVEL_NAMES = ["broken", "nearlyBroken", "damaged", "ordinary", "spare", "improved", "rare"];

export function conditionName(view: View<Durability>, gear: Gear): Text {
  const { level, notches, broken } = statusOf(view, gear);
  if (broken) return t(inNotches(view) ? "durability.state.destroyed" : "durability.state.broken");
  if (!inNotches(view)) return t(`durability.state.${LEVEL_NAMES[level - BROKEN_LEVEL]}`);
  return notches ? t("durability.state.notches", { count: notches }) : t("durability.state.whole");
}
