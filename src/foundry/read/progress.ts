/** Reads a creature's experience points and its total of Hit Dice. */

import type { Readings } from "../../rules/engine/readings.ts";
import { hostSetting, type Actor5e } from "../host/documents.ts";

export const XP = "system.details.xp.value";

export const readHitDice = ({ system }: Actor5e): number => system.attributes.hd.max ?? 0;

/** The points that it has and those that its next level needs, or null in a world that does not count them. */
export function readExperience({ system }: Actor5e): Readings["experience"] {
  const { value = 0, max } = system.details.xp ?? {};
  const counted = hostSetting("dnd5e", "levelingMode") !== "noxp";
  return counted && max ? { points: value, next: max } : null;
}
