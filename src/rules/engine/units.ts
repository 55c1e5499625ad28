/** Game time and money, and how to put them into words. */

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

/**
 * Writes a sum of copper pieces as gold, silver and copper, as in "3 gp 7 sp 5 cp". Coins with a count of 0 are left
 * out.
 */
export function money(copper: number): Text {
  const coins = { gp: Math.trunc(copper / GOLD), sp: Math.trunc((copper % GOLD) / 10), cp: copper % 10 };
  const parts = Object.entries(coins)
    .filter(([, amount]) => amount)
    .map(([coin, amount]) => t(`unit.${coin}`, { amount }));
  return parts.length
    ? parts.reduce((larger, smaller) => t("money.sum", { larger, smaller }))
    : t("unit.gp", { amount: 0 });
}
