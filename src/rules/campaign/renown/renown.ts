import type { Fields } from "../../engine/fields.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import type { Renown } from "./state.ts";

export const options = {
  factions: { type: "text", default: "Nobles, Crafters' Guild, Merchants' Guild, Townsfolk" },
} as const satisfies Fields;

export const renown: Rule<Renown> = {
  id: "renown",
  icon: "crown",
  switch: onIn("old-school"),
  page: "downtime",
  window: { name: "renown" },
  options,
  play: () => import("./play.ts"),
};
