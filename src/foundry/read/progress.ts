/** Reads a creature's experience points and its total of Hit Dice. */

import { hostSetting } from "../host/documents.ts";
import { provide } from "./readings.ts";

export const XP = "system.details.xp.value";

provide("hitDice", ({ system }) => system.attributes.hd.max ?? 0);

provide("experience", ({ system }) => {
  const { value = 0, max } = system.details.xp ?? {};
  const counted = hostSetting("dnd5e", "levelingMode") !== "noxp";
  return counted && max ? { points: value, next: max } : null;
});
