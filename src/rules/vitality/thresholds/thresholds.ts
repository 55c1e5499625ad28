import { flag } from "../../engine/fields.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Thresholds } from "./bands.ts";

export const options = { simpleMonsters: flag(false) };

export const thresholds: Rule<Thresholds> = {
  id: "thresholds",
  icon: "gauge-high",
  switch: { values: ["off", "on", "gritty"], presets: { thresholds: "on" } },
  options,
  derived: true,
  bodily: true,
  play: () => import("./play.ts"),
};
