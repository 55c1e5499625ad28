import type { Rule } from "../../engine/rule.ts";
import type { Injured } from "./play.ts";

export const injured: Rule<Injured> = {
  id: "injured",
  icon: "crutch",
  switch: { values: ["off", "on"], presets: { "old-school": "on" } },
  system: () => ({ heedsSafety: true }),
  play: () => import("./play.ts"),
};
