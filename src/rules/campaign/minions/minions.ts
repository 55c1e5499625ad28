import type { Rule } from "../../engine/rule.ts";
import type { Minions } from "./play.ts";

export const minions: Rule<Minions> = {
  id: "minions",
  icon: "chess-pawn",
  switch: { values: ["off", "on"], presets: { grit: "on" } },
  page: "tactics",
  play: () => import("./play.ts"),
};
