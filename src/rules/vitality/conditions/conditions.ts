import { AILMENTS } from "../../core/ailments.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import type { Conditions } from "./state.ts";

export const conditions: Rule<Conditions> = {
  id: "conditions",
  icon: "masks-theater",
  clocked: true,
  switch: onIn("tactical"),
  derived: true,
  system: () => ({ ailments: Object.keys(AILMENTS) }),
  play: () => import("./play.ts"),
};
