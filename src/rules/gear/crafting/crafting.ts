import { number } from "../../engine/fields.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import type { Crafting } from "./state.ts";

const dc = (initial: number) => number(initial, 1, 40);
const step = (initial: number) => number(initial, -10, 10);

export const options = {
  craftTier1: dc(12),
  craftTier2: dc(15),
  craftTier3: dc(18),
  craftTier4: dc(21),
  craftUncommon: step(2),
  craftRare: step(4),
  craftBasic: step(-2),
  craftAdvanced: step(0),
  craftDemanding: step(2),
  craftRepairPercent: number(5, 0, 100),
  masterworkPercent: number(200, 100, 200),
  inspectDc: dc(15),
  incomeDc: dc(12),
};

export const crafting: Rule<Crafting> = {
  id: "crafting",
  icon: "hammer",
  switch: onIn("grit"),
  page: "downtime",
  options,
  ours: Object.keys(options),
  play: () => import("./play.ts"),
};
