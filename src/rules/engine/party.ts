/** What the whole party shares: its Inspiration, and its latest rest. */

import * as v from "valibot";
import type { PartyEvent } from "./events.ts";
import { slice } from "./slices.ts";

const SEEN_LIMIT = 100;

/** What the party shares. It is a world setting, so only a GM's client changes it. */
export const partySlice = slice(
  {
    inspiration: v.number(),
    /** The latest rest: its kind, the world time at which it ends, and who has taken it. */
    restKind: v.string(),
    restEnds: v.number(),
    rested: v.array(v.string()),
    seen: v.array(v.string()),
  },
  () => ({ inspiration: 0, restKind: "", restEnds: 0, rested: [], seen: [] }),
);
export type Party = ReturnType<typeof partySlice.initial>;

/**
 * The party after an event, and the world time that the clock should reach. Characters rest one click at a time but
 * side by side: whoever has not had the rest that has just ended joins it, and the clock moves once.
 */
export function partyAfter(party: Party, id: string, event: PartyEvent, now: number): { party: Party; time: number } {
  if (party.seen.includes(id)) return { party, time: now };
  const next = { ...party, seen: [...party.seen, id].slice(-SEEN_LIMIT) };
  if (event.type === "inspiration") {
    return { party: { ...next, inspiration: Math.max(0, party.inspiration + event.points) }, time: now };
  }
  if (event.type !== "partyRest") return { party: next, time: now };
  const joins = party.restKind === event.kind && party.restEnds === now && !party.rested.includes(event.actor);
  const time = joins || event.clockMoved ? now : now + event.seconds;
  const rested = [...(joins ? party.rested : []), event.actor];
  return { party: { ...next, restKind: event.kind, restEnds: time, rested }, time };
}
