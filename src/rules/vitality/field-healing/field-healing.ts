import { endStable, endStableIfUp } from "../../core/death.ts";
import { onIn, type Rule } from "../../engine/rule.ts";

export const fieldHealing: Rule = {
  id: "field-healing",
  icon: "briefcase-medical",
  switch: onIn("old-school"),
  on: { hit: endStable, healed: endStableIfUp },
  controls: () => import("./controls.ts"),
};
