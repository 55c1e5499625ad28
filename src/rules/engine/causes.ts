/** Names what a step followed from, so that its consequences can be found again when that is taken back. */

import type { Events, EventType } from "./events.ts";

/** The cause of a fall that no hit brought about. */
export const FALL = "fall";

const CAUSES: { [T in EventType]?: (event: Events[T]) => string | undefined } = {
  hit: ({ attack }) => attack,
  fall: () => FALL,
  total: ({ key }) => key,
  // A cure goes with its cast's healing, whichever report of the cast brought it about.
  healed: ({ id, cast }) => cast?.id ?? id,
  spellReceived: ({ cast }) => cast?.id,
};

/** The name under which the consequences of an event are recorded, if it is one that can be taken back. */
export const causeOf = <T extends EventType>(type: T, event: Events[T]): string | undefined =>
  (CAUSES[type] ?? rollCauseOf)(event);

/** The name under which the consequences of a roll are recorded, for an event or a message that follows from one. */
export const rollCauseOf = (event: object): string | undefined =>
  "rollCause" in event && typeof event.rollCause === "string" ? event.rollCause : undefined;
