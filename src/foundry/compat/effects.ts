/** Reads other people's effects, whose changes and durations are stored differently in Foundry 13 and 14. */

import { DAY, HOUR, MINUTE, ROUND } from "../../rules/engine/units.ts";
import type { Effect5e } from "../host.ts";

type Changes = { key: string; value: unknown; mode?: number; type?: string }[];

interface Stored {
  changes?: Changes;
  system?: { changes?: Changes };
  duration?: Partial<Record<"seconds" | "rounds" | "turns" | "value", number | null>> & { units?: string };
}

const SECONDS: Record<string, number> = {
  seconds: 1,
  turns: ROUND,
  rounds: ROUND,
  minutes: MINUTE,
  hours: HOUR,
  days: DAY,
};

/** How long it lasts in all. Without a duration, for ever. */
export function secondsOf(effect: Effect5e): number {
  const { value, units = "", seconds, rounds, turns } = (effect._source as Stored).duration ?? {};
  return (value ? value * (SECONDS[units] ?? Infinity) : seconds || (rounds || turns || 0) * ROUND) || Infinity;
}

/** The plain numbers that it adds to a key. */
export function bonusesTo(effect: Effect5e, key: string): number[] {
  const { system, changes = [] } = effect._source as Stored;
  const added = (system?.changes ?? changes).filter(
    (each) => each.key === key && (each.type === "add" || each.mode === 2),
  );
  return added.map(({ value }) => Number(value) || 0);
}
