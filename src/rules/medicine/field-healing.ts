import { endStable } from "../core/death.ts";
import { onIn, type Rule } from "../engine/rule.ts";

export const fieldHealing: Rule = {
  id: "field-healing",
  icon: "briefcase-medical",
  switch: onIn("old-school"),
  on: { hit: (ctx, { amount }) => amount > 0 && endStable(ctx) },
  controls: () => import("./field-healing-controls.ts"),
};
