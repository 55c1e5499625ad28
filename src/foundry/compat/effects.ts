/** Reads other people's effects, whose changes and durations are stored differently in Foundry 13 and 14. */

import { DAY, HOUR, MINUTE, ROUND } from "../../rules/engine/units.ts";
import { findDocument, type Actor5e, type Data, type Effect5e, type Message5e } from "../host/documents.ts";
import { MODES } from "./foundry.ts";

type Changes = { key: string; value: unknown; mode?: number; type?: string; priority?: number | null }[];

interface Stored {
  changes?: Changes;
  origin?: string | null;
  system?: { changes?: Changes; origin?: Partial<Record<"message" | "activity" | "item", string | null>> };
  duration?: Partial<Record<(typeof SPANS)[number], number | null>> & { units?: string; expiry?: string | null };
}

const SPANS = ["seconds", "rounds", "turns", "value"] as const;

/** The events, in Foundry 14 and dnd5e 6, that end an effect with no duration within a round. */
const WITHIN_A_ROUND = /^(turn|round|source|target)(Start|End)$/;

const SECONDS: Record<string, number> = {
  seconds: 1,
  turns: ROUND,
  rounds: ROUND,
  minutes: MINUTE,
  hours: HOUR,
  days: DAY,
};

/**
 * An effect's whole duration in seconds. One that ends with the combat counts as a minute, and one with no end as
 * infinite.
 */
export function secondsOf(effect: Effect5e): number {
  const { value, units = "", seconds, rounds, turns, expiry } = (effect._source as Stored).duration ?? {};
  const span = value ? value * (SECONDS[units] ?? Infinity) : seconds || (rounds || turns || 0) * ROUND;
  if (span) return span;
  if (WITHIN_A_ROUND.test(expiry ?? "")) return ROUND;
  return expiry === "combatEnd" ? MINUTE : Infinity;
}

/** The duration fields that make an effect last twice as long. "Until your next turn" becomes two rounds. */
export function doubledDuration(effect: Effect5e): Data {
  const { duration = {} } = effect._source as Stored;
  const spans = SPANS.filter((key) => Number(duration[key]) > 0);
  const edge = /^(?:source|target)(Start|End)$/.exec(duration.expiry ?? "")?.[1];
  if (edge) return { value: 2, units: "rounds", expiry: `turn${edge}` };
  return Object.fromEntries(spans.map((key) => [key, 2 * Number(duration[key])]));
}

/**
 * Where an effect was applied from. dnd5e 6 names the card and the item's activity. dnd5e 5 names only the caster's
 * concentration, or else the item's own copy of the effect, and either leads to the item's UUID.
 */
export function appliedFrom(effect: Effect5e): { card?: Message5e | undefined; item?: string | undefined } {
  const { origin, system } = effect._source as Stored;
  const { message, activity, item } = system?.origin ?? {};
  if (message) {
    const card = (findDocument(message) as Message5e | null) ?? undefined;
    return { card, item: item ?? activity?.replace(/\.Activity\.\w+$/, "") };
  }
  const source = findDocument(origin ?? "") as (Effect5e & { origin?: string }) | null;
  if (source?.documentName !== "ActiveEffect") return {};
  return { item: source.parent?.documentName === "Item" ? source.parent.uuid : source.origin };
}

/** An effect's changes, each with the name that Foundry 14 gives its mode. Blank lines of its sheet are left out. */
export function changesOf(effect: Effect5e): Changes {
  const { system, changes = [] } = effect._source as Stored;
  const nameOf = (mode = MODES.add) => Object.entries(MODES).find(([, number]) => number === mode)?.[0] ?? "custom";
  return (system?.changes ?? changes)
    .filter(({ key }) => key)
    .map((change) => ({ ...change, type: change.type ?? nameOf(change.mode) }));
}

const changesTo = (effect: Effect5e, path: string): Changes => changesOf(effect).filter(({ key }) => key === path);

/** The plain numbers that an effect adds to a key. */
export const bonusesTo = (effect: Effect5e, path: string): number[] =>
  changesTo(effect, path).flatMap(({ type, value }) => (type === "add" ? Number(value) || 0 : []));

/** The effects in force on an actor, each with the keys that it adds to one of the actor's sets. */
export function additionsTo(actor: Actor5e, path: string): { effect: Effect5e; values: string[] }[] {
  const effects = [...actor.effects, ...actor.items.contents.flatMap((item) => item.transferredEffects)];
  return effects
    .filter(({ active }) => active)
    .map((effect) => ({
      effect,
      values: changesTo(effect, path)
        .filter(({ type }) => type !== "subtract")
        .flatMap(({ value }) => String(value).match(/(-\s*)?\w[\w-]*/g) ?? [])
        .filter((value) => !value.startsWith("-")),
    }));
}
