/**
 * Travel: a group goes in legs and camps. This rule is one traveller's part in them. `journey.ts` is the group's part,
 * which `features/travel` carries out.
 */

import { defineRule, hear, onIn, type Context, type Rest } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { DAY } from "../../engine/units.ts";
import { marchPrompts, setOut } from "./march.ts";
import { provision } from "./meals.ts";
import { ARRIVE, SET_OUT, type Arrival } from "./messages.ts";
import { options, rowOf } from "./options.ts";
import { dayOf, NEW_DAY, state, type Travel } from "./state.ts";

const isNight = ({ kind, prolonged, downtime }: Rest) => kind === "long" && !prolonged && !downtime;

export const travel = defineRule({
  id: "travel",
  icon: "route",
  switch: onIn("grit"),
  options,
  state,
  system: () => ({ restsTakeTime: true }),
  queries: {
    limitRest({ state, options, now }, rest, { hitDice }) {
      if (!state.poorCamp || !isNight(rest) || now >= state.until + DAY) return undefined;
      return { hitDice: Math.min(hitDice, rowOf(options, "poorCampHitDice")[0]), exhaustion: 0 };
    },
    agenda: ({ state }) =>
      state.poorCamp ? [{ at: state.until + DAY, run: (ctx) => void (ctx.state.poorCamp = false) }] : [],
    holdsClock: ({ creature }) => t("error.onTheRoad", { name: creature.name }),
  },
  on: {
    rest({ state }, { kind }) {
      if (kind === "long") Object.assign(state, NEW_DAY, { poorCamp: false });
    },
  },
  messages: [hear(SET_OUT, setOut), hear(ARRIVE, arrive)],
  prompts: marchPrompts,
  display: {
    page: "downtime",
    panels(view) {
      const [{ hours }, { poorCamp }] = [dayOf(view), view.state];
      const rows = poorCamp ? [{ name: t("travel.poorCamp"), icon: "campground", tone: "warning" } as const] : [];
      const summary = t("travel.today", { count: hours });
      return hours || poorCamp ? [{ title: t("rule.travel.name"), summary, rows }] : [];
    },
    window: { name: "travel", shared: true, place: "groupSheet" },
  },
});

/** Adds a finished stage to the traveller's day. A stage that it has already arrived from changes nothing. */
function arrive(ctx: Context<Travel>, arrival: Arrival): void {
  const { stage, hours, until, walked = hours, poorCamp, lines } = arrival;
  if (ctx.state.arrived === stage) return;
  const day = dayOf(ctx);
  const today = { hours: day.hours + walked, legs: day.legs + Math.sign(hours), ate: day.ate };
  Object.assign(ctx.state, today, { arrived: stage, until, poorCamp });
  for (const { text, ...extras } of lines) ctx.note(text, extras);
  if (hours && ctx.state.carried) ctx.note(t("travel.carried"), { tone: "warning" });
  else if (hours) ctx.note(t("travel.today", { count: today.hours }));
  else ctx.note(t(poorCamp ? "travel.poorCamp" : "travel.goodCamp"), poorCamp ? { tone: "warning" } : {});
  provision(ctx, arrival);
}
