/** What becomes of a creature's journal when the creature is copied, or arrives from another world. */

import { sliceOf } from "./changes.ts";
import { onClock, type ClockChange, type Nested } from "./clock.ts";
import { stableId } from "./ids.ts";
import type { Change, Journal } from "./journal.ts";
import { copy } from "./lists.ts";
import type { Rule } from "./rule.ts";

/** Whether undoing this change would touch nothing but the creature's own sheet. */
const isOwn = ({ op, priceOf }: Change) => !["send", "withdraw", "clock"].includes(op) && !priceOf;

/**
 * The journal with which a copy begins. Its state waits on the same questions as the original's, so it keeps the open
 * prompts and their records, under ids and on cards of its own. The rest of the history stays with the original.
 * The last moment of combat is kept too, so that what lasts for a fight ends for a copy that is not in it.
 */
export function journalOfCopy(journal: Journal, uuid: string): Journal {
  const own = (id: string) => stableId(`${uuid}#${id}`);
  const asking = journal.records.filter(({ id }) => journal.prompts.some(({ record }) => record === id));
  const { serial, combat, phase, seen } = journal;
  return {
    actor: uuid,
    serial,
    combat,
    phase,
    seen,
    prompts: journal.prompts.map((prompt) => ({ ...prompt, id: own(prompt.id), record: own(prompt.record) })),
    records: asking.map(({ id, card, at, hidden, notes, changes, sealed }) => ({
      id: own(id),
      card: own(card),
      at,
      hidden,
      notes: notes.map((note) => copy({ ...note, seconds: undefined })),
      changes: changes.filter(isOwn),
      undone: false,
      ...(sealed && { sealed }),
    })),
  };
}

/** The journal with its records, and the values that Undo would restore, moved to another world's clock. */
export function journalOnClock(rules: readonly Rule[], journal: Journal, clock: ClockChange): Journal {
  function move(change: Change): Change {
    if (change.op !== "field" && change.op !== "entry") return change;
    const slice: Nested | undefined = sliceOf(rules, change)?.schema;
    const field = slice?.entries?.[change.key];
    const entries = { from: field?.item ?? field, to: field?.item ?? field };
    return onClock({ type: "object", entries } as Nested, change, clock);
  }
  const records = journal.records.map((record) => ({
    ...record,
    at: record.at + clock.to - clock.from,
    changes: record.changes.map(move),
  }));
  return { ...journal, records };
}
