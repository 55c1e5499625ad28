/** How far a creature has come. */

import { provide } from "./readings.ts";

export const XP = "system.details.xp.value";

provide("hitDice", ({ system }) => (system.attributes.hd as { max?: number }).max ?? 0);

provide("experience", ({ system }) => {
  const { value = 0, max } = (system.details as { xp?: { value?: number; max?: number } }).xp ?? {};
  const counted = (game.settings.get as (...key: string[]) => unknown)("dnd5e", "levelingMode") !== "noxp";
  return counted && max ? { points: value, next: max } : null;
});
