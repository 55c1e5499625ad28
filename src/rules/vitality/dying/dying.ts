import { number } from "../../engine/fields.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Dying } from "./state.ts";

export const options = { disabledActionCost: number(1, 0, 20) };

export const dying: Rule<Dying> = {
  id: "dying",
  icon: "heart-pulse",
  clocked: true,
  switch: {
    values: ["system", "deaths-door", "negative-hp", "disabled-range"],
    presets: { tactical: "deaths-door", "old-school": "negative-hp", thresholds: "disabled-range" },
  },
  options,
  ours: ["disabledActionCost"],
  derived: true,
  system: (value) => (value === "deaths-door" ? { heedsSafety: true, ailments: ["owConfused"] } : {}),
  play: () => import("./play.ts"),
};
