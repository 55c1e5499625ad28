/** Works out all that one Undo takes back, across creatures and the clock, before any of it is done. */

import { onClock, type Nested } from "../clock.ts";
import type { Creature } from "../creature.ts";
import { isBroughtByTime, requestIdsOf, type Change, type Journal, type JournalRecord } from "../journal.ts";
import { byId, same, sum } from "../lists.ts";
import type { Rule } from "../rule.ts";
import { Subject, type World } from "../subject.ts";
import { Refusal, t } from "../text.ts";
import { DAY } from "../units.ts";
import { obstacleTo, withDependents } from "./reverse.ts";

/** A creature and its journal. */
export interface History {
  creature: Creature;
  journal: Journal;
}

/** The world times between which one card moved the clock. Its records are undone all together or not at all. */
export interface Span {
  card: string;
  /** The id of the one record on that card that took the time, if the others can be undone without it. */
  record?: string;
  from: number;
  to: number;
  /** The creatures that are known to have a record on that card. */
  actors?: string[];
}

export interface UndoPlan {
  /** For each creature that has any, the records that are undone, oldest first. */
  undone: { creature: Creature; records: JournalRecord[] }[];
  /** How many seconds the clock goes back. */
  rewind: number;
}

const covers = (span: Span, { id, card }: JournalRecord) => span.card === card && (span.record ?? id) === id;

function recordedSpans(histories: History[]): Span[] {
  const spans = histories
    .flatMap(({ journal }) => journal.records)
    .flatMap(({ card, changes }) =>
      changes.flatMap((change) => (change.op === "clock" ? { card, from: change.from, to: change.to } : [])),
    );
  return [...new Map(spans.map((span) => [span.card, span])).values()];
}

/** Whether a change stored a reading of the clock. An added entry is not on record, so it is looked up. */
function storesTime(rules: readonly Rule[], creature: Creature, change: Change): boolean {
  if (!("rule" in change) || change.gear) return false;
  const slice: Nested | undefined = byId(rules, change.rule)?.state?.schema;
  const list = creature.state[change.rule]?.[change.key];
  const value =
    change.op === "field" ? change.to : [change.from ? change.to : Array.isArray(list) && byId(list, change.id)];
  return !same(value, onClock(slice?.entries?.[change.key], value, { from: 0, to: DAY }));
}

/** Whether a record came after the span began and depends on the clock, because time caused it or it stored a time. */
function restsOnSpan({ creature, world }: Subject, record: JournalRecord, { from }: Span): boolean {
  if (record.at <= from || record.at > world.now) return false;
  return record.due !== undefined || record.changes.some((change) => storesTime(world.config.all, creature, change));
}

/** The chat messages whose rolls a record changed after something had been decided by them. */
const revisedBy = ({ changes }: JournalRecord) =>
  changes.flatMap(
    (change) => (change.op === "send" && change.inverse.type === "revise" && change.inverse.rolled.message) || [],
  );

/**
 * `asked` are records of the journals in `histories`, which must hold every creature that could be involved. `known`
 * are the spans that are stored elsewhere, such as the legs of a journey. Throws a Refusal if it cannot be done.
 */
export function planUndo(world: World, histories: History[], asked: JournalRecord[], known: Span[] = []): UndoPlan {
  const { now } = world;
  const spans = [...known, ...recordedSpans(histories)];
  const chosen = new Set(asked.filter(({ undone }) => !undone));
  const chosenOf = ({ records }: Journal) => records.filter((record) => chosen.has(record));
  const undoneSpans = () => spans.filter((span) => [...chosen].some((record) => covers(span, record)));

  for (let size = 0; size < chosen.size;) {
    size = chosen.size;
    const requests = new Set([...chosen].flatMap(requestIdsOf));
    const rolls = [...chosen].map(({ test }) => test?.message);
    const rewound = undoneSpans().filter(({ from, to }) => to > from);
    const later = spans.filter((span) => span.to <= now && rewound.some(({ to }) => span.from >= to));
    const going = [...undoneSpans(), ...later];
    for (const { creature, journal } of histories) {
      const subject = new Subject(creature, world);
      const isBound = (record: JournalRecord) =>
        chosen.has(record) ||
        going.some((span) => covers(span, record)) ||
        requestIdsOf(record).some((id) => requests.has(id)) ||
        revisedBy(record).some((roll) => rolls.includes(roll)) ||
        rewound.some((span) => restsOnSpan(subject, record, span));
      for (const record of withDependents(subject, journal, journal.records.filter(isBound))) chosen.add(record);
    }
  }

  const rewind = sum(undoneSpans(), ({ from, to }) => Math.max(0, Math.min(now, to) - from));
  if (!undoneSpans().length && asked.some((record) => isBroughtByTime(record, now)))
    throw new Refusal(t("error.clockFirst"));
  const revisable = histories.flatMap(({ journal }) => journal.records.map(({ test }) => test?.message));
  if ([...chosen].flatMap(revisedBy).some((roll) => !revisable.includes(roll))) throw new Refusal(t("undo.decided"));
  const ties = [...[...chosen].flatMap(requestIdsOf), ...undoneSpans().map(({ card }) => card)];
  for (const { creature, journal } of histories) {
    const hasLost = ({ card, actors }: Span) =>
      actors?.includes(creature.uuid) && !journal.records.some((record) => record.card === card);
    if (journal.forgotten?.some((tie) => ties.includes(tie)) || undoneSpans().some(hasLost))
      throw new Refusal(t("undo.forgotten", { name: creature.name }));
    const records = new Set(chosenOf(journal));
    const obstacle = records.size > 0 && obstacleTo(new Subject(creature, world), journal, records);
    if (obstacle) throw new Refusal(obstacle);
  }
  const undone = histories.map(({ creature, journal }) => ({ creature, records: chosenOf(journal) }));
  return { undone: undone.filter(({ records }) => records.length), rewind };
}
