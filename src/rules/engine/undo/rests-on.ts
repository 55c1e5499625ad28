/** Which of a creature's records rest on which, as far as their changes alone can tell. */

import type { Change, Journal, JournalRecord } from "../journal.ts";
import { byId } from "../lists.ts";
import type { Rule } from "../rule.ts";

/** A change, with the record that holds it and its place among all of the creature's steps. */
export interface Placed<C extends Change = Change> {
  change: C;
  record: JournalRecord;
  step: number;
}

type EntryChange = Extract<Change, { op: "entry" }>;

/**
 * Lists all of a journal's changes, oldest first. Records without step numbers come before all others, in their own
 * order.
 */
export const timeline = ({ records }: Journal): Placed[] =>
  records
    .flatMap((record, i) =>
      record.changes.map((change) => ({ change, record, step: change.step ?? i - records.length })),
    )
    .sort((a, b) => a.step - b.step);

/** The number of the latest step on record. */
export const lastStep = ({ records }: Journal): number =>
  Math.max(0, ...records.map(({ changes }) => changes.at(-1)?.step ?? 0));

const isAddition = (change: Change): change is EntryChange => change.op === "entry" && !change.from;
const isRemoval = (change: Change): change is EntryChange => change.op === "entry" && !change.to;
const gearOf = (change: Change) => ("gear" in change ? change.gear : undefined);

/** Whether two changes are to the same field, or to the same list. */
const inSamePlace = (a: Change, b: Change) =>
  "rule" in a && "rule" in b && a.rule === b.rule && a.gear === b.gear && a.key === b.key;

/** Whether the later change overwrites a field, or alters an entry, that the earlier one wrote. */
export function overwrites(later: Change, earlier: Change): boolean {
  if (!inSamePlace(later, earlier)) return false;
  if (later.op !== "entry" || earlier.op !== "entry") return true;
  if (later.id !== earlier.id) return false;
  const [was, is] = [earlier.from && earlier.to, later.from && later.to];
  return !was || !is || Object.keys(is).some((key) => key in was);
}

/** Whether a change would have been made whatever it replaced: a new label, or what its rule calls bookkeeping. */
function isBookkeeping(rules: readonly Rule[], change: Change): boolean {
  if (change.op === "field" && typeof change.to === "string") return true;
  if (!("rule" in change) || change.gear) return false;
  const keys = byId(rules, change.rule)?.state?.bookkeeping ?? [];
  return keys === true || keys.includes(change.key);
}

/** One more blow on an item is the same blow whatever others came before, unless it is the one that breaks it. */
function isPlainWear({ change, record }: Placed): boolean {
  const isAlongside = (other: Change) =>
    other !== change && other.step === change.step && gearOf(other) === gearOf(change);
  return isAddition(change) && !record.changes.some(isAlongside);
}

function restsOnGear(later: Placed, earlier: Change): boolean {
  const { change } = later;
  const gear = gearOf(earlier);
  if (!gear || (gearOf(change) !== gear && !(change.op === "split" && change.stack === gear))) return false;
  if (earlier.op === "make" || (earlier.op === "split" && change.op !== "split")) return true;
  if (earlier.op === "count" || change.op === "count") return false;
  if (earlier.op === "equip" || change.op === "equip" || change.op === "split") return true;
  return inSamePlace(change, earlier) && isAddition(change) && !(isAddition(earlier) && isPlainWear(later));
}

/** Whether a change could only have been made to a creature that was down. */
function needsFall(change: Change): boolean {
  if (change.op === "status") return ["stable", "dead"].includes(change.id);
  return (
    change.op === "vital" && (change.name.startsWith("death") || (change.name === "hp" && change.to === change.by))
  );
}

export const fells = (change: Change): boolean => change.op === "vital" && change.name === "hp" && change.to === 0;

const sideEffectOf = (change: Change) =>
  change.op === "send" && change.inverse.type === "errand" ? change.inverse.errand.type : undefined;

function restsOnChange(rules: readonly Rule[], later: Placed, earlier: Change): boolean {
  const { change } = later;
  if (overwrites(change, earlier)) return !isBookkeeping(rules, change);
  if (restsOnGear(later, earlier) || (fells(earlier) && needsFall(change))) return true;
  // What the earlier step ended cannot come back once its cause has gone too.
  if (isRemoval(earlier) && isRemoval(change))
    return Object.entries(earlier.from ?? {}).some(([key, value]) => key !== "id" && value === change.id);
  if (earlier.op === "status") return change.op === "status" && change.id === earlier.id;
  if (earlier.op === "edit")
    return change.op === "edit" && change.name === earlier.name && change.name.startsWith("trait.");
  return sideEffectOf(earlier) === "place" && sideEffectOf(change) === "place";
}

/** Whether a later record tells of the course of what an earlier one began, as a turn's blood loss does of Bleeding. */
function followsFrom(later: JournalRecord, start: Placed<EntryChange>): boolean {
  const followed = start.record.notes.filter(({ rule, follow }) => rule === start.change.rule && follow !== undefined);
  return (
    followed.some(({ rule, follow }) => later.notes.some((note) => note.rule === rule && note.follow === follow)) &&
    !later.changes.some((change) => isAddition(change) && inSamePlace(change, start.change))
  );
}

/** The other records that rest directly on these changes. */
export function restingOn(rules: readonly Rule[], journal: Journal, changes: Placed[]): Set<JournalRecord> {
  const found = new Set<JournalRecord>();
  const all = timeline(journal);
  for (const { change, record, step } of changes) {
    let start = isAddition(change) ? { change, record, step } : undefined;
    for (const later of all) {
      if (later.step <= step) continue;
      const isOther = later.record !== record && !found.has(later.record);
      if (isOther && (restsOnChange(rules, later, change) || (start && followsFrom(later.record, start))))
        found.add(later.record);
      if (isRemoval(later.change) && overwrites(later.change, change)) start = undefined;
    }
    for (const prompt of start ? journal.prompts : []) {
      const asking = prompt.ref === start?.change.id && byId(journal.records, prompt.record);
      // A question that was open before the entry was made does not rest on it, though both may bear a condition's id.
      const isOlder = asking && (asking.changes.at(-1)?.step ?? Infinity) < step;
      if (asking && asking !== record && !isOlder) found.add(asking);
    }
  }
  return found;
}
