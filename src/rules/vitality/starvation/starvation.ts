import { onIn, type Rule } from "../../engine/rule.ts";
import type { Starvation } from "./state.ts";

export const starvation: Rule<Starvation> = {
  id: "starvation",
  icon: "drumstick-bite",
  switch: onIn("tactical"),
  play: () => import("./play.ts"),
};
