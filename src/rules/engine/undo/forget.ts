/** Drops from a journal what is no longer needed: its oldest records, and the prices that a rest has made good. */

import type { Decision } from "../decision.ts";
import type { Events } from "../events.ts";
import { requestIdsOf, RECORD_LIMIT, type Change, type Journal } from "../journal.ts";
import { byId } from "../lists.ts";
import type { Rule } from "../rule.ts";
import { restingOn, timeline } from "./rests-on.ts";

const FORGOTTEN_LIMIT = 2 * RECORD_LIMIT;

/** Drops the oldest records, and remembers enough that nothing they were bound to is undone without them. */
export function trimJournal(rules: readonly Rule[], journal: Journal): void {
  const dropped = journal.records
    .slice(0, -RECORD_LIMIT)
    .filter((record) => !journal.prompts.some((prompt) => prompt.record === record.id));
  if (!dropped.length) return;
  const all = timeline(journal);
  const earlier = all.slice(0, 1 + all.findLastIndex(({ record }) => dropped.includes(record)));
  for (const placed of earlier.filter(({ record }) => !dropped.includes(record) && !record.sealed)) {
    const resting = restingOn(rules, journal, [placed]);
    if (dropped.some((record) => resting.has(record))) placed.record.sealed = true;
  }
  const ties = dropped.flatMap((record) => [
    ...requestIdsOf(record),
    ...(record.changes.some(({ op }) => op === "clock") ? [record.card] : []),
  ]);
  if (ties.length) journal.forgotten = [...(journal.forgotten ?? []), ...ties].slice(-FORGOTTEN_LIMIT);
  journal.records = journal.records.filter((record) => !dropped.includes(record));
}

/** Undo must not give back a second time the slots and uses that a rest has restored. */
export function forgetRestored(decision: Decision, { kind, downtime }: Events["rest"]): void {
  const isFull = (id: string) => {
    const slot = byId(decision.creature.slots, id);
    return !!slot && slot.value >= slot.max;
  };
  const isRestored = (change: Change) =>
    change.op === "slot"
      ? change.by < 0 && isFull(change.id)
      : kind === "long" && change.op === "edit" && !!change.priceOf && change.name.endsWith("uses.spent");
  if (!downtime) decision.waive(isRestored);
}
