import type { Rule } from "../../engine/rule.ts";
import type { Dying } from "./state.ts";

export const dying: Rule<Dying> = {
  id: "dying",
  icon: "heart-pulse",
  switch: {
    values: ["system", "deaths-door", "negative-hp", "disabled-range"],
    presets: { tactical: "deaths-door", "old-school": "negative-hp", thresholds: "disabled-range" },
  },
  derived: true,
  system: (value) => (value === "deaths-door" ? { heedsSafety: true, ailments: ["owConfused"] } : {}),
  play: () => import("./play.ts"),
};
