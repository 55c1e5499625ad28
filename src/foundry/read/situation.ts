/** Reads all that the rules need to know about an actor and the world around it. */

import { open, tally, type Tally } from "../../rules/core/tally.ts";
import { Resolver, type Situation } from "../../rules/engine/resolver.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Incoming } from "../../rules/engine/events.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import type { Journal } from "../../rules/engine/journal.ts";
import { sum } from "../../rules/engine/lists.ts";
import { recall } from "../../rules/engine/questions.ts";
import { Subject } from "../../rules/engine/subject.ts";
import { cached } from "../host/cache.ts";
import { findActor, isCreature, world, type Actor5e } from "../host/documents.ts";
import { config, party } from "../settings/store.ts";
import { turnState } from "./combat.ts";
import { readCreature } from "./creature.ts";
import { isMarked, isSelf, readInbox, readJournal, type Fault } from "./flags.ts";
import { hasCrossings, withCrossings } from "./hit-points.ts";
import { read } from "./readings.ts";
import { requestsTo, requestsToParty } from "./roster.ts";

/** The party's pool of Inspiration, less what has been spent while no GM was there to store that. */
export function partyInspiration(): number {
  const { inspiration, seen } = party();
  const unseen = requestsToParty().filter(({ id }) => !seen.includes(id));
  return Math.max(0, inspiration + sum(unseen, ({ event }) => (event.type === "inspiration" ? event.points : 0)));
}

/** The world outside any one creature: the settings, the clock, and a way to look up other creatures. */
export const situation = (faults: Fault[] = []): Situation => ({
  config: config(),
  now: game.time.worldTime,
  inspiration: partyInspiration(),
  creature(uuid) {
    const actor = findActor(uuid);
    return actor && readCreature(actor);
  },
  read,
  turn: turnState,
  cardScope: world().user.isGM ? "" : world().user.id,
  unreadable: faults.map(({ key }) => key),
});

/** All that is known of an actor at one instant. */
export interface Reading {
  creature: Creature;
  journal: Journal;
  world: Situation;
  /** The entries about the actor, in its own inbox or another's, that have not been decided and stored yet. */
  pending: Entry[];
  faults: Fault[];
}

/** Reads an actor afresh. The caller may change the result. */
export function readActor(actor: Actor5e): Reading {
  const faults: Fault[] = [];
  const [creature, journal] = [readCreature(actor, faults), readJournal(actor, faults)];
  const own = readInbox(actor, faults).filter(({ to }) => isSelf(actor, to));
  const pending = withCrossings(actor, [...own, ...requestsTo(actor.uuid)]).filter(
    ({ id }) => !journal.seen.includes(id),
  );
  return { creature, journal, pending, faults, world: situation(faults) };
}

/** The same reading, shared with other callers until the next write to the world. It must not be changed. */
export const currentReading = cached(readActor);

/**
 * Whether something is a creature on which any rule could have a modifier, or anything to decide. The type is narrower
 * than `Actor5e` so that an actor which is of no concern still counts as an actor.
 */
export const isConcerned = (actor: unknown): actor is Actor5e & { documentName: "Actor" } =>
  isCreature(actor) &&
  (config().index.answering("sheetModifiers").length > 0 || isMarked(actor) || hasCrossings(actor));

/** Nothing can be decided for an actor whose journal, or whose flags as a whole, cannot be read. */
export const isHalted = ({ faults }: Reading): boolean =>
  faults.some(({ key, gear }) => !gear && (key === "" || key === "journal"));

/** The subject of each reading, so that its inbox is replayed only once. */
const subjects = new WeakMap<Reading, Subject>();

/**
 * An actor as the rules see it, for queries and display. What is waiting in its inbox is counted in as far as it can
 * be. The result may be shared with other callers, so it must not be changed.
 *
 * @example
 * if (subjectOf(actor).fact("bleeding")) return;
 */
export function subjectOf(actor: Actor5e, reading = currentReading(actor)): Subject {
  const subject = subjects.get(reading) ?? withPending(reading);
  subjects.set(reading, subject);
  return subject;
}

/** The hits that still look open although their turn has ended. A turn that came to nothing is closed without a write. */
const endedHits = (subject: Subject) =>
  open(subject.view<Tally>(tally)).filter(({ turn }) => turn && turnState(turn) !== "open");

function withPending({ creature, journal, world, pending }: Reading): Subject {
  const stored = new Subject(creature, world);
  const quiet = pending.filter((entry) => entry.quiet);
  const foreseeing = quiet.length < pending.length ? world.config.active.filter((rule) => rule.queries.foresee) : [];
  if (!quiet.length && !foreseeing.length && !endedHits(stored).length) return stored;
  const resolver = new Resolver(creature, { ...journal, records: [] }, world, recall(new Map()));
  for (const entry of quiet) resolver.receive({ ...entry, moment: null });
  const subject = new Subject(resolver.creature, world);
  for (const hit of endedHits(subject)) hit.judged = true;
  for (const { event } of pending.filter((entry) => !entry.quiet)) {
    for (const rule of foreseeing) rule.queries.foresee?.(subject.view(rule), event as Incoming);
  }
  return subject;
}
