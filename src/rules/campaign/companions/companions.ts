import { number } from "../../engine/fields.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import type { Companions } from "./play.ts";

const cap = (dice: number) => number(dice, 1, 40);

export const options = {
  companionTiny: cap(4),
  companionSmall: cap(6),
  companionMedium: cap(8),
  companionLarge: cap(10),
  companionHuge: cap(12),
  trickUpkeep: { type: "money", default: 1 },
} as const;

export const companions: Rule<Companions> = {
  id: "companions",
  icon: "paw",
  clocked: true,
  switch: onIn("grit"),
  page: "downtime",
  options,
  ours: Object.keys(options),
  play: () => import("./play.ts"),
};
