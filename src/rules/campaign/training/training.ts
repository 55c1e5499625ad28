import { onIn, type Rule } from "../../engine/rule.ts";
import type { Training } from "./play.ts";

export const training: Rule<Training> = {
  id: "training",
  icon: "graduation-cap",
  clocked: true,
  switch: onIn("old-school"),
  page: "downtime",
  system: () => ({ heedsSafety: true }),
  play: () => import("./play.ts"),
};
