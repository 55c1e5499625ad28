import { CRAFT_TOOLS, LORES } from "../../core/trades.ts";
import { choice, freeText } from "../../engine/fields.ts";
import { onIn, type Rule } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Lores } from "./play.ts";

export const options = {
  loreList: freeText(LORES.join(", ")),
  craftList: freeText(Object.keys(CRAFT_TOOLS).join(", ")),
  loreBenefit: { ...choice("proficiency", "advantage"), name: (id: string) => t(`lores.benefit.${id}`) },
};

export const lores: Rule<Lores> = {
  id: "lores",
  icon: "scroll",
  switch: onIn("grit"),
  page: "downtime",
  options,
  ours: Object.keys(options),
  play: () => import("./play.ts"),
};
