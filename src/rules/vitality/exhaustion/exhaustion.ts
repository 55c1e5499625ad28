import type { Rule } from "../../engine/rule.ts";
import type { Exhaustion } from "./tracks.ts";

export const LAST_LEVEL = 6;

export const exhaustion: Rule<Exhaustion> = {
  id: "exhaustion",
  icon: "battery-quarter",
  switch: { values: ["system", "ten-step", "light-heavy"], presets: { grit: "light-heavy", tactical: "ten-step" } },
  derived: true,
  system: (value) =>
    value === "ten-step"
      ? { exhaustionLevels: 10, heedsSafety: true }
      : { exhaustionLevels: LAST_LEVEL, lastLevelFells: true },
  play: () => import("./play.ts"),
};
