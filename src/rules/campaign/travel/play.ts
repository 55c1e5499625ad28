import type { Play, Rest } from "../../engine/rule.ts";
import { DAY } from "../../engine/units.ts";
import { NEW_DAY, rowOf, state, type Travel } from "./state.ts";

const isNight = ({ kind, prolonged, downtime }: Rest) => kind === "long" && !prolonged && !downtime;

export const play: Play<Travel> = {
  slice: state,
  limitRest({ state, options, now }, rest, { hitDice }) {
    if (!state.poorCamp || !isNight(rest) || now >= state.until + DAY) return undefined;
    return { hitDice: Math.min(hitDice, rowOf(options, "poorCampHitDice")[0]), exhaustion: 0 };
  },
  on: {
    rest({ state }, { kind }) {
      if (kind === "long") Object.assign(state, NEW_DAY, { poorCamp: false });
    },
  },
  agenda: ({ state }) =>
    state.poorCamp ? [{ at: state.until + DAY, run: (ctx) => void (ctx.state.poorCamp = false) }] : [],
  controls: () => import("./controls.ts"),
};
