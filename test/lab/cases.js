/** The pieces of small cases whose odds can be worked out exactly. */

import { blast, hero, monster } from "./cast.js";

/** Nobody saves against it. */
export const sure = (damage, more) => blast(String(damage), 99, more);

/** The monster has one turn, and then the hero kills it. */
export const oneTurn = (its, more = {}, theirs = {}) => ({
  party: [hero({ attacks: [sure(999)], ...more })],
  monsters: [monster({ initiative: 99, attacks: [its], ...theirs })],
});

/** Three failures before three successes or a 20, where a 1 is two failures. `needs` is the least roll that passes. */
export function diesUnaided(failures = 0, successes = 0, needs = 10) {
  if (failures >= 3) return 1;
  if (successes >= 3) return 0;
  const next = (f, s) => diesUnaided(failures + f, successes + s, needs);
  return (next(2, 0) + (needs - 2) * next(1, 0) + (20 - needs) * next(0, 1)) / 20;
}
