import { t, type Text } from "./text.ts";

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Seconds of game time in the largest unit that fits, rounded up so that a countdown never shows 0 early. */
export function duration(seconds: number): Text {
  if (seconds >= DAY) return t("unit.days", { count: Math.ceil(seconds / DAY) });
  if (seconds >= HOUR) return t("unit.hours", { count: Math.ceil(seconds / HOUR) });
  return t("unit.minutes", { count: Math.max(0, Math.ceil(seconds / MINUTE)) });
}

/** Money is counted in copper pieces. */
export const GOLD = 100;

export function money(copper: number): Text {
  if (copper % GOLD === 0) return t("unit.gp", { amount: copper / GOLD });
  return copper % 10 === 0 ? t("unit.sp", { amount: copper / 10 }) : t("unit.cp", { amount: copper });
}
