import { number } from "../../engine/fields.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Rests } from "./play.ts";

export const options = { unsafeRestDc: number(10, 1, 40) };

export const rests: Rule<Rests> = {
  id: "rests",
  icon: "campground",
  switch: { values: ["system", "wilds"], presets: { tactical: "wilds" } },
  options,
  system: () => ({ prolongedRests: true, heedsSafety: true }),
  play: () => import("./play.ts"),
};
