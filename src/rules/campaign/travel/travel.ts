import { number } from "../../engine/fields.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import { row, type Range } from "./rows.ts";
import type { Travel } from "./state.ts";

const MILES: Range = [0.5, 50, true];
const FACTOR: Range = [0.1, 2, true];
const DC: Range = [1, 40];
const STEPS: Range = [0, 5];
const SHIFT: Range = [-20, 20];

const terrain = (initial: string) => row(initial, FACTOR, FACTOR, FACTOR, DC);
const yields = (initial: string) => row(initial, DC, [1, 20]);

export const options = {
  legHours: number(4, 1, 16),
  legsPerDay: number(2, 1, 8),
  paceMiles: row("2, 3, 4", MILES, MILES, MILES),
  walkingSpeed: number(30, 5, 120),
  terrainPlains: terrain("1, 1, 3/4, 12"),
  terrainTundra: terrain("1, 3/4, 3/4, 12"),
  terrainDesert: terrain("1, 1/2, 1/2, 12"),
  terrainMoor: terrain("1, 1, 3/4, 14"),
  terrainForest: terrain("1, 1, 1/2, 14"),
  terrainHills: terrain("1, 3/4, 1/2, 14"),
  terrainSwamp: terrain("1, 3/4, 1/2, 15"),
  terrainJungle: terrain("1, 3/4, 1/4, 16"),
  terrainMountains: terrain("3/4, 3/4, 1/2, 16"),
  conditionSteps: row("1, 1, 1, 1", STEPS, STEPS, STEPS, STEPS),
  conditionDcs: row("3, 5", SHIFT, SHIFT),
  navigationAids: row("-5, 5, 10", SHIFT, SHIFT, SHIFT),
  navigationMisses: row("5, 5", DC, [0, 40]),
  foragePlenty: yields("10, 2"),
  forageAverage: yields("10, 3"),
  forageScarce: yields("12, 4"),
  forageBarren: yields("15, 5"),
  forageMost: number(8, 1, 99),
  campMakers: number(2, 1, 10),
  campHours: number(1, 0, 8),
  campTotals: row("6, 11, 16, 21, 26", DC, DC, DC, DC, DC),
  campDcs: row("15, 20", DC, DC),
  poorCampHitDice: row("1/4", [0, 1, true]),
};

export const travel: Rule<Travel> = {
  id: "travel",
  icon: "route",
  clocked: true,
  switch: onIn("grit"),
  page: "downtime",
  window: { name: "travel", shared: true, place: "groupSheet" },
  options,
  ours: Object.keys(options),
  play: () => import("./play.ts"),
};
