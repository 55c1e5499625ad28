import { onIn, type Rule } from "../../engine/rule.ts";
import type { Injured } from "./play.ts";

export const injured: Rule<Injured> = {
  id: "injured",
  icon: "crutch",
  switch: onIn("old-school"),
  system: () => ({ heedsSafety: true }),
  play: () => import("./play.ts"),
};
