import { onIn, type Rule } from "../../engine/rule.ts";

export const encounterTools: Rule = {
  id: "encounter-tools",
  icon: "scale-balanced",
  switch: onIn("grit"),
  window: { name: "encounter", place: "combatTracker" },
  play: () => import("./play.ts"),
};
