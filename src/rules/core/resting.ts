/** What the rules share about rests: how long one lasts, and when nights in a row make a prolonged one. */

import * as v from "valibot";
import { defineRule, type Rest, type View } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";
import { HOUR } from "../engine/units.ts";
import { isAffected, isKey } from "./profile.ts";

export const PROLONGED_DAYS = 3;

/** The rest's own hours may reach the clock after the rest is recorded, so an offer outlasts the longest of them. */
const REST_WINDOW = 9 * HOUR;

/** The days that a long rest takes. One that completes three in a row is prolonged, but still takes one. */
export const daysOf = ({ system }: View, { prolonged, downtime }: Rest): number =>
  prolonged && system.prolongedRests && !downtime ? PROLONGED_DAYS : 1;

/** Whether what a rest offered at that time can still be taken. */
export const isResting = ({ now, creature }: View, restedAt: number | null): boolean =>
  restedAt !== null && now <= restedAt + REST_WINDOW && !creature.moment;

const state = slice({ safeNights: v.number() }, () => ({ safeNights: 0 }));

const countsNights = (view: View): boolean => !!view.system.heedsSafety && isKey(view) && isAffected(view);

/** Whether the creature completed a prolonged rest in the days of downtime that it has just lived through. */
export const hadProlongedRest = (view: View, days: number): boolean =>
  days >= PROLONGED_DAYS || (countsNights(view) && view.of(resting).state.safeNights < days);

/** Where there is no prolonged rest to take, and in downtime, three safe long rests in a row make one. */
export const resting = defineRule({
  id: "resting",
  icon: "campground",
  state,
  queries: { facts: { nearlyProlonged: (view) => countsNights(view) && view.state.safeNights === PROLONGED_DAYS - 1 } },
  before: {
    rest(ctx, rest) {
      if (rest.kind !== "long" || !countsNights(ctx)) return;
      const counts = !rest.unsafe && !rest.prolonged && (rest.downtime || !ctx.system.prolongedRests);
      ctx.state.safeNights = counts ? (ctx.state.safeNights + 1) % PROLONGED_DAYS : 0;
      if (counts && !ctx.state.safeNights) rest.prolonged = true;
    },
  },
  on: {
    rest: (ctx, rest) => rest.kind === "long" && ctx.emit("rested", rest),
    combatEnd(ctx) {
      if (ctx.system.prolongedRests) ctx.state.safeNights = 0;
    },
  },
});
