/** Marks the stored numbers that are readings of the world clock, so that they can be moved to another world's. */

import * as v from "valibot";
import { isRecord } from "./lists.ts";
import { t, type Text } from "./text.ts";
import { DAY } from "./units.ts";

/** A world time, in seconds. Every such number in a slice is declared with this, as in `v.nullable(WorldTime)`. */
export const WorldTime = v.number();

/** The number of a day on the world clock. */
export const WorldDay = v.number();

/** The key of a date. The host words it by the world's calendar, and the text in `lang/` serves where it cannot. */
export const DATE = "calendar.date";

/** The date at a world time. It is for what is drawn and never stored, since it does not move with the clock. */
export const dateOf = (time: number): Text => t(DATE, { time, day: Math.floor(time / DAY) + 1 });

/** What one clock showed when a creature left its world, and what another shows now that it has arrived. */
export interface ClockChange {
  from: number;
  to: number;
}

/** The members by which valibot's objects, arrays and wrappers hold other schemas. */
export interface Nested {
  type: string;
  entries?: Record<string, Nested>;
  item?: Nested;
  wrapped?: Nested;
}

/** Stored data with its world times moved to the other clock. What the schema does not describe is left as it is. */
export function onClock<T>(schema: Nested | undefined, value: T, change: ClockChange): T {
  const { from, to } = change;
  if (schema?.wrapped) return onClock(schema.wrapped, value, change);
  if (typeof value === "number" && schema === WorldTime) return (value + to - from) as T;
  if (typeof value === "number" && schema === WorldDay)
    return (value + Math.floor(to / DAY) - Math.floor(from / DAY)) as T;
  if (Array.isArray(value)) return value.map((each: unknown) => onClock(schema?.item, each, change)) as T;
  if (!isRecord(value) || !schema?.entries) return value;
  const moved = Object.entries(value).map(([key, each]) => [key, onClock(schema.entries?.[key], each, change)]);
  return Object.fromEntries(moved) as T;
}
