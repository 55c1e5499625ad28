import { number, type Fields } from "../../engine/fields.ts";
import { onIn, type Rule, type ShapeOf } from "../../engine/rule.ts";
import type { state } from "./play.ts";

const options = {
  duelRange: number(60, 5, 1000),
  duelLevel: number(1, 0, 9),
  duelSeconds: number(20, 0, 600),
  wildSurges: { type: "table", default: "" },
} as const satisfies Fields;

export type SpellDuels = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const spellDuels: Rule<SpellDuels> = {
  id: "spell-duels",
  icon: "burst",
  switch: onIn("tactical"),
  page: "tactics",
  uses: "fray",
  options,
  ours: ["duelRange", "duelLevel", "duelSeconds"],
  play: () => import("./play.ts"),
};
