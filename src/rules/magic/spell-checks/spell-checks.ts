import { flag } from "../../engine/fields.ts";
import type { Rule, ShapeOf } from "../../engine/rule.ts";
import type { state } from "./play.ts";

const options = { castingHands: flag(true), castingFocus: flag(true) };

export type SpellChecks = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const spellChecks: Rule<SpellChecks> = {
  id: "spell-checks",
  icon: "wand-sparkles",
  switch: { values: ["off", "dc", "flat"], presets: { tactical: "dc", "old-school": "flat" } },
  page: "tactics",
  options,
  play: () => import("./play.ts"),
};
