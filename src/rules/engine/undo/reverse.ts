/** Undo on one creature: what must go with a record, what stands in the way, and the taking back itself. */

import { reverseChanges, sliceOf } from "../changes.ts";
import { isDead } from "../creature.ts";
import { Decision } from "../decision.ts";
import type { Change, Journal, JournalRecord } from "../journal.ts";
import { byId, copy, same } from "../lists.ts";
import { recall } from "../questions.ts";
import type { Subject } from "../subject.ts";
import { t, type Text } from "../text.ts";
import { isShort, poolsOf, takeShareOfLater, type Pool } from "./pools.ts";
import { fells, overwrites, restingOn, timeline, type Placed } from "./rests-on.ts";

const changesOf = (all: Placed[], records: Set<JournalRecord>) => all.filter(({ record }) => records.has(record));

/** Older records do not store the hit points that a loss left, so such a loss may have dropped the creature. */
const mayHaveFelled = (change: Change) =>
  fells(change) || (change.op === "vital" && change.name === "hp" && change.to === undefined);

/** The latest step that spent what is to be taken back, or that took the last hit point after these did not. */
function drewOn(pool: Pool, isDown: boolean): JournalRecord | undefined {
  if (isShort(pool)) return pool.later.find(({ change }) => change.by < 0)?.record;
  if (isDown && pool.back > 0 && !pool.undone.some(mayHaveFelled))
    return pool.later.find(({ change }) => fells(change))?.record;
  return undefined;
}

/** Returns these records and all of the creature's others that rest on them, however indirectly. */
export function withDependents(subject: Subject, journal: Journal, records: JournalRecord[]): Set<JournalRecord> {
  const all = timeline(journal);
  const found = new Set<JournalRecord>();
  for (let added = records.filter(({ undone }) => !undone); added.length;) {
    for (const record of added) found.add(record);
    const resting = restingOn(subject.world.config.all, journal, changesOf(all, new Set(added)));
    added = [...resting].filter((record) => !found.has(record));
    if (added.length) continue;
    const pools = poolsOf(subject.creature, all, changesOf(all, found));
    added = pools.flatMap((pool) => drewOn(pool, !subject.creature.vitals.hp) ?? []);
  }
  return found;
}

/** Why these records cannot be undone together, if something outside the records has come to rest on them. */
export function obstacleTo(subject: Subject, journal: Journal, records: Set<JournalRecord>): Text | undefined {
  const { creature, world } = subject;
  const all = timeline(journal);
  const undoing = changesOf(all, records);
  const isOutdated = ({ change }: Placed) =>
    "rule" in change && sliceOf(world.config.all, change)?.version !== change.version;
  if ([...records].some(({ sealed }) => sealed) || undoing.some(isOutdated)) return t("error.tooOld");
  const { obstacle, contradiction } = tryReversing(subject, journal, undoing);
  return obstacle ?? poolsOf(creature, all, undoing).find(isShort)?.shortage ?? contradiction;
}

/** What would no longer agree in the creature's state if these records were withdrawn, with all that rests on them. */
export function contradictionWithout(subject: Subject, journal: Journal, records: JournalRecord[]): Text | undefined {
  const undoing = changesOf(timeline(journal), withDependents(subject, journal, records));
  return tryReversing(subject, journal, undoing).contradiction;
}

/** Reverses changes on a copy of the creature, to find what stands in their way and what they would leave at odds. */
function tryReversing(subject: Subject, journal: Journal, undoing: Placed[]) {
  const { creature, world } = subject;
  const trial = new Decision(copy(creature), { ...journal, prompts: [] }, { ...world }, recall(new Map()));
  const [obstacle] = reverseChanges(
    trial,
    undoing.map(({ change }) => change),
  );
  const known = contradictionsOf(subject);
  return { obstacle, contradiction: contradictionsOf(trial).find((text) => !known.some((each) => same(each, text))) };
}

const contradictionsOf = (subject: Subject): Text[] =>
  subject.world.config.index.answering("contradictions").flatMap(({ rule, run }) => run(subject.view(rule)));

/** Bookkeeping that replaced an undone change must, if it is undone in turn, go back to what was there before both. */
function passOver(all: Placed[], undoing: Placed[]): void {
  const staying = all.filter(({ change }) => !undoing.some((each) => each.change === change));
  for (const { change, step } of undoing.toReversed()) {
    const next = staying.find((later) => later.step > step && overwrites(later.change, change));
    if (change.op === "field" && next?.change.op === "field") next.change.from = change.from;
    else if (next && change.op === "entry" && !change.from)
      next.record.changes = next.record.changes.filter((other) => other !== next.change);
  }
}

/** Reverses the changes of these records, newest first, and withdraws their prompts. */
export function reverseRecords(decision: Decision, records: Set<JournalRecord>): void {
  const { creature, journal } = decision;
  const all = timeline(journal);
  const undoing = changesOf(all, records);
  const changes = undoing.map(({ change }) => change);
  const shares = poolsOf(creature, all, undoing).flatMap(takeShareOfLater);
  const wasDown = !creature.vitals.hp;
  passOver(all, undoing);
  for (const record of records) {
    Object.assign(record, { undone: true, changes: [] });
    delete record.test;
  }
  journal.prompts = journal.prompts.filter((prompt) => !byId([...records], prompt.record));
  reverseChanges(decision, [...changes, ...shares]);
  if (!wasDown || creature.vitals.hp <= 0) return;
  // Something that is not being undone has felled or killed the creature since, so it stays down.
  if (isDead(creature) || !changes.some(mayHaveFelled)) creature.vitals.hp = 0;
  else Object.assign(creature.vitals, { deathSuccesses: 0, deathFailures: 0 });
}
