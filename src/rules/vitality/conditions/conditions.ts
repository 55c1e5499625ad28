import { AILMENTS } from "../../core/ailments.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Conditions } from "./state.ts";

export const conditions: Rule<Conditions> = {
  id: "conditions",
  icon: "masks-theater",
  clocked: true,
  switch: { values: ["off", "on"], presets: { tactical: "on" } },
  derived: true,
  system: () => ({ ailments: Object.keys(AILMENTS) }),
  play: () => import("./play.ts"),
};
