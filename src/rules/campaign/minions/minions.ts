import { onIn, type Rule } from "../../engine/rule.ts";
import type { Minions } from "./play.ts";

export const minions: Rule<Minions> = {
  id: "minions",
  icon: "chess-pawn",
  switch: onIn("grit"),
  page: "tactics",
  play: () => import("./play.ts"),
};
