import { endStable, endStableIfUp } from "../../core/death.ts";
import type { Rule } from "../../engine/rule.ts";

export const fieldHealing: Rule = {
  id: "field-healing",
  icon: "briefcase-medical",
  switch: { values: ["off", "on"], presets: { "old-school": "on" } },
  on: { hit: endStable, healed: endStableIfUp },
  controls: () => import("./controls.ts"),
};
