import type { Fields } from "../../engine/fields.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Renown } from "./state.ts";

export const options = {
  factions: { type: "text", default: "Nobles, Crafters' Guild, Merchants' Guild, Townsfolk" },
} as const satisfies Fields;

export const renown: Rule<Renown> = {
  id: "renown",
  icon: "crown",
  switch: { values: ["off", "on"], presets: { "old-school": "on" } },
  page: "downtime",
  window: { name: "renown" },
  options,
  play: () => import("./play.ts"),
};
