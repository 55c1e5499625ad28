import { number } from "../../engine/fields.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Exhaustion } from "./tracks.ts";

export const LAST_LEVEL = 6;

export const options = {
  lightLevels: number(3, 0, LAST_LEVEL),
  ignoreDc3: number(15, 1, 40),
  ignoreDc4: number(18, 1, 40),
  ignoreDc5: number(20, 1, 40),
  ignoreDc6: number(25, 1, 40),
};

export const exhaustion: Rule<Exhaustion> = {
  id: "exhaustion",
  icon: "battery-quarter",
  switch: { values: ["system", "ten-step", "light-heavy"], presets: { grit: "light-heavy", tactical: "ten-step" } },
  options,
  ours: Object.keys(options),
  derived: true,
  system: (value) =>
    value === "ten-step"
      ? { exhaustionLevels: 10, heedsSafety: true }
      : { exhaustionLevels: LAST_LEVEL, lastLevelFells: true },
  play: () => import("./play.ts"),
};
