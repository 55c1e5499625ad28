/**
 * Remembers the decisions that came to nothing, such as the close of a turn whose hits stayed below the threshold. They
 * cost no write: the hits stay in the inbox, and any client can decide them again with the same result. The authority
 * keeps the result in memory for two reasons. It saves replaying them, and it can be stored in their place if a change
 * of threshold or rule would make them come out differently.
 */

import type { Creature, State } from "../../rules/engine/creature.ts";
import { same } from "../../rules/engine/lists.ts";
import type { Resolver } from "../../rules/engine/resolver.ts";
import { onlyKeepsTrack } from "../../rules/engine/rule.ts";
import { RULES } from "../../rules/registry.ts";
import { world, type Actor5e } from "../host/documents.ts";
import { earlierUuids } from "../read/forms.ts";
import type { Reading } from "../read/situation.ts";

/** A decision that was not written. */
interface Unstored {
  /** What it was decided from, and the ids of the combats that were running then. */
  reading: Reading;
  combats: string[];
  /** The rules' bookkeeping as the decision left it, and the last phase of combat that it handled. */
  bookkeeping: State;
  phase: number;
}

/** By the UUID that the creature had first, because a new form takes over its inbox and may have a lower threshold. */
const decisions = new Map<string, Unstored>();

const BOOKKEEPERS = RULES.filter(onlyKeepsTrack);

const keyOf = (actor: Actor5e) => earlierUuids(actor)[0] ?? actor.uuid;

const runningCombats = () => world().combats.contents.flatMap(({ id, started }) => (started ? id : []));

const bookkeepingOf = ({ state }: Creature): State =>
  Object.fromEntries(BOOKKEEPERS.flatMap(({ id }) => (state[id] ? [[id, state[id]]] : [])));

/** Whether the decision took in or closed any hits, as opposed to only passing turns. */
const coversHits = ({ reading, bookkeeping }: Unstored) =>
  reading.pending.length > 0 || !same(bookkeeping, bookkeepingOf(reading.creature));

/** The original UUIDs of the creatures with hits that have been decided but not stored. */
export const withUnstoredHits = (): string[] =>
  [...decisions].flatMap(([uuid, each]) => (coversHits(each) ? uuid : []));

/** Remembers a decision that is not going to be written. */
export function keepUnstored(actor: Actor5e, reading: Reading, { creature, journal }: Resolver): void {
  const decision = { reading, combats: runningCombats(), bookkeeping: bookkeepingOf(creature), phase: journal.phase };
  if (creature.moment || coversHits(decision)) decisions.set(keyOf(actor), decision);
  else decisions.delete(keyOf(actor));
}

/** The actor's remembered decision, unless a write has since stored it or made it out of date. */
function unstoredOn(actor: Actor5e, { creature, pending }: Reading): Unstored | undefined {
  const known = decisions.get(keyOf(actor));
  if (!known) return undefined;
  const taken = known.reading.pending;
  const waits = !taken.length || taken.some((entry) => pending.some(({ id }) => id === entry.id));
  if (waits && same(bookkeepingOf(known.reading.creature), bookkeepingOf(creature))) return known;
  decisions.delete(keyOf(actor));
  return undefined;
}

/**
 * The reading as it would be if the remembered decision had been stored. The turns that it passed are skipped only with
 * `skipsTurns`, because an entry that sets something off may have been sent during one of them.
 */
export function withUnstored(actor: Actor5e, reading: Reading, { skipsTurns }: { skipsTurns: boolean }): Reading {
  const known = unstoredOn(actor, reading);
  if (!known) return reading;
  const { creature, journal, pending } = reading;
  const { moment } = creature;
  const then = known.reading;
  const sameCombat = moment && journal.combat === moment.combat && then.creature.moment?.combat === moment.combat;
  const skips = skipsTurns && sameCombat && then.journal.serial === journal.serial;
  return {
    ...reading,
    creature: { ...creature, state: { ...creature.state, ...known.bookkeeping } },
    journal: skips ? { ...journal, phase: Math.max(journal.phase, Math.min(known.phase, moment.phase)) } : journal,
    pending: pending.filter((entry) => !then.pending.some(({ id }) => id === entry.id)),
  };
}

/** The creature without what changes all through a fight, and that no threshold depends on. */
const lasting = (creature: Creature) => ({
  ...creature,
  moment: null,
  vitals: { ...creature.vitals, hp: creature.vitals.hp > 0, tempHp: 0 },
});

/** Whether something has changed since the remembered decision that could make its hits come out differently. */
export function mayNowDiffer(actor: Actor5e, reading: Reading): boolean {
  const known = unstoredOn(actor, reading);
  if (!known || !coversHits(known)) return false;
  const then = known.reading;
  if (then.world.config !== reading.world.config || !same(known.combats, runningCombats())) return true;
  return !same(lasting(then.creature), lasting(reading.creature));
}
