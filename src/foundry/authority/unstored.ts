/**
 * Remembers the turns that were judged and came to nothing. Such a turn costs no write: its hits stay in the inbox, and
 * any client can judge them again with the same result. That stops being true if a threshold or a rule changes, so the
 * authority keeps the result in memory, and stores it as soon as judging again would give another.
 */

import type { Config } from "../../rules/engine/config.ts";
import type { Creature, State } from "../../rules/engine/creature.ts";
import { same } from "../../rules/engine/lists.ts";
import { onlyKeepsTrack } from "../../rules/engine/rule.ts";
import { RULES } from "../../rules/registry.ts";
import { world, type Actor5e } from "../host/documents.ts";
import { earlierUuids } from "../read/forms.ts";
import type { Reading } from "../read/situation.ts";

/** The result of a decision that was not written. */
export interface Unstored {
  /** The ids of the inbox entries that it took in. */
  entries: string[];
  /** The rules' bookkeeping as it is stored, and as the decision left it. */
  before: State;
  after: State;
  /** The creature and the settings under which judging its stored entries again is known to come to nothing. */
  creature: Creature;
  config: Config;
  /** The ids of the combats that were running then. The hits of one that has ended must be stored. */
  combats: string[];
}

/** By the UUID that the creature had first, because a new form takes over its inbox and may have a lower threshold. */
const results = new Map<string, Unstored>();

const runningCombats = () => world().combats.contents.flatMap(({ id, started }) => (started ? id : []));

const keyOf = (actor: Actor5e) => earlierUuids(actor)[0] ?? actor.uuid;

const bookkeepingOf = ({ state }: Creature): State =>
  Object.fromEntries(RULES.filter(onlyKeepsTrack).flatMap(({ id }) => (state[id] ? [[id, state[id]]] : [])));

/** The original UUIDs of the creatures that have such a result. */
export const withUnstored = (): string[] => [...results.keys()];

/** Call this with the creature as a decision left it, if that decision is not going to be written. */
export function keepUnstored(
  actor: Actor5e,
  { creature, pending, world: { config } }: Reading,
  decided: Creature,
): void {
  const [before, after] = [bookkeepingOf(creature), bookkeepingOf(decided)];
  if (!pending.length && same(before, after)) results.delete(keyOf(actor));
  else
    results.set(keyOf(actor), {
      entries: pending.map(({ id }) => id),
      before,
      after,
      creature,
      config,
      combats: runningCombats(),
    });
}

/** The actor's remembered result, unless a write has since stored it or made it out of date. */
export function unstoredOn(actor: Actor5e, { creature, pending }: Reading): Unstored | undefined {
  const result = results.get(keyOf(actor));
  if (!result) return undefined;
  const waits = !result.entries.length || pending.some(({ id }) => result.entries.includes(id));
  if (waits && same(result.before, bookkeepingOf(creature))) return result;
  results.delete(keyOf(actor));
  return undefined;
}

/**
 * Whether anything has changed that could make the stored entries come out differently. The passing of turns cannot.
 * Nor can a new quiet hit, because the client that wrote it has just judged them again in its dry run.
 */
export function mayDiffer(known: Unstored, { creature, pending, world: { config } }: Reading): boolean {
  const wasHit = pending.some(({ id }) => !known.entries.includes(id));
  const { moment, vitals } = creature;
  if (known.config !== config || !same(known.combats, runningCombats())) return true;
  return !same(creature, { ...known.creature, moment, ...(wasHit && { vitals }) });
}
