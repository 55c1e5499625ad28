import type { Rule } from "../../engine/rule.ts";

export const encounterTools: Rule = {
  id: "encounter-tools",
  icon: "scale-balanced",
  switch: { values: ["off", "on"], presets: { grit: "on" } },
  window: { name: "encounter", place: "combatTracker" },
  play: () => import("./play.ts"),
};
