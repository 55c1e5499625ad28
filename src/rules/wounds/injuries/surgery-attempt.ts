/** The attempt at surgery that is under way on an injury, and the one card that all its steps share. */

import type { Context } from "../../engine/rule.ts";
import type { Injuries, Injury } from "./state.ts";

/** The attempt that is under way on this injury. Its first step starts one. */
export function attemptOn(injury: Injury) {
  return (injury.attempt ??= { successes: 0, misses: 0, hired: "", spell: false });
}

/** Puts this step on the attempt's card. */
export function logOn(ctx: Context<Injuries>, injury: Injury): void {
  ctx.log(`surgery.${ctx.creature.uuid}.${(attemptOn(injury).card ??= ctx.id())}`);
}

/** The number of the attempt's next check. A spell that has helped counts as one. */
export const nextCheck = ({ attempt }: Injury): number => (attempt ? attempt.successes + attempt.misses : 0) + 1;
