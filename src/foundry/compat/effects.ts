/** Reads other people's effects, whose changes and durations are stored differently in Foundry 13 and 14. */

import { DAY, HOUR, MINUTE, ROUND } from "../../rules/engine/units.ts";
import type { Actor5e, Effect5e } from "../host.ts";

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

function changesTo(effect: Effect5e, path: string): Changes {
  const { system, changes = [] } = effect._source as Stored;
  return (system?.changes ?? changes).filter(({ key }) => key === path);
}

/** The plain numbers that it adds to a key. */
export const bonusesTo = (effect: Effect5e, path: string): number[] =>
  changesTo(effect, path).flatMap(({ type, mode, value }) => (type === "add" || mode === 2 ? Number(value) || 0 : []));

/** The effects in force on an actor, each with the keys that it adds to one of the actor's sets. */
export function additionsTo(actor: Actor5e, path: string): { effect: Effect5e; values: string[] }[] {
  const effects = [...actor.effects, ...actor.items.contents.flatMap((item) => item.transferredEffects)];
  return effects
    .filter(({ active }) => active)
    .map((effect) => ({
      effect,
      values: changesTo(effect, path)
        .flatMap(({ value }) => String(value).match(/(-\s*)?\w[\w-]*/g) ?? [])
        .filter((value) => !value.startsWith("-")),
    }));
}
