import type { Rule } from "../../engine/rule.ts";
import type { Starvation } from "./state.ts";

export const starvation: Rule<Starvation> = {
  id: "starvation",
  icon: "drumstick-bite",
  switch: { values: ["off", "on"], presets: { tactical: "on" } },
  play: () => import("./play.ts"),
};
