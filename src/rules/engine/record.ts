/** Writes a finished step into the creature's journal, from which its chat card and its Undo are made. */

import type { Decision } from "./decision.ts";
import type { Incoming } from "./events.ts";
import { stableId } from "./ids.ts";
import { RECORD_LIMIT, type Change, type JournalRecord, type Note, type Prompt } from "./journal.ts";
import { byId, same } from "./lists.ts";
import { lastStep } from "./undo/rests-on.ts";

/** An event that can carry a roll. */
export type Rolling = Extract<Incoming, { type: "answer" | "action" }>;

export interface StepOptions {
  /** The record that the step continues, such as the one whose prompt it answers. */
  record?: string | undefined;
  /** The world time that brought the step about. */
  due?: number;
  /** Whether every roll is made at once, as it is while days pass. */
  batch?: boolean;
  /** The id of the request from another creature that the step carries out. */
  request?: string;
  /** The answer or action that the step carries out. */
  event?: Rolling;
}

export interface FinishedStep extends StepOptions {
  decision: Decision;
  changes: Change[];
  /** The prompts that were open before the step. */
  prompts: Prompt[];
  /** The id of the card that a new record appears on. */
  card: string;
}

/** A card key that starts with this is the id of an existing card, which the step joins. */
const JOINS = "#";

/** The key of the card that a step's record goes on. `own` is the key of the event that brought the step about. */
export const cardKey = ({ logKey, followsUp }: Decision, own: string): string =>
  logKey ?? (followsUp ? JOINS + followsUp.card : own);

/** The id of the chat message for a card's key. `scope` is the `cardScope` of the situation. */
export const cardId = (key: string, scope: string): string =>
  key.startsWith(JOINS) && !scope ? key.slice(JOINS.length) : stableId(`${key}${scope}`);

/** Adds the step to its record. `shown` is whether the record now has anything to put on a card. */
export function recordStep(step: FinishedStep): { id: string; shown: boolean } {
  const { decision, event } = step;
  const { journal, world } = decision;
  const record = recordFor(step);
  const ofRecord = (prompts: Prompt[]) => prompts.filter((prompt) => prompt.record === record.id);
  const [wasOpen, open] = [ofRecord(step.prompts), ofRecord(journal.prompts)];

  record.at = world.now;
  record.hidden ||= decision.whispered;
  if (decision.cause && !step.record) record.cause = { id: decision.cause, asked: open.map(({ id }) => id) };
  if (step.request) record.letter = step.request;
  for (const request of decision.requests) if (request.event.type === "told") request.card = JOINS + record.card;

  // Where a rule can change a roll afterwards, the record keeps what is needed to take this step again.
  delete record.test;
  const message = event?.rolled?.message;
  if (message && world.config.system.revisableRolls)
    record.test = { message, event, prompts: wasOpen, notes: record.notes.length, changes: record.changes.length };

  const isNews = (note: Note) => !step.batch || !record.notes.some(({ text }) => same(text, note.text));
  record.notes.push(...decision.notes.filter(isNews));
  const number = lastStep(journal) + 1;
  record.changes.push(...step.changes.map((change) => ({ ...change, step: number })));
  if (decision.asked) delete record.due;
  else if (step.due !== undefined) record.due = Math.min(step.due, record.due ?? Infinity);

  return { id: record.id, shown: !!(record.notes.length || open.length || wasOpen.length || record.letter) };
}

function recordFor({ decision, card }: FinishedStep): JournalRecord {
  const { journal, creature, world } = decision;
  const id = decision.record ?? decision.id();
  const existing = byId(journal.records, id);
  if (existing) {
    // An old record was kept only for its open prompt. It moves to the end, or it would be trimmed before the answer
    // is shown.
    if (journal.records.indexOf(existing) < journal.records.length - RECORD_LIMIT / 2)
      journal.records = [...journal.records.filter((each) => each !== existing), existing];
    return existing;
  }
  const record: JournalRecord = {
    id,
    card,
    at: world.now,
    hidden: creature.hidden,
    ...(decision.logKey && { logged: true, ...(creature.moment && { inCombat: true }) }),
    ...(decision.followsUp && { isFollowUp: true }),
    notes: [],
    changes: [],
    undone: false,
  };
  journal.records.push(record);
  return record;
}
