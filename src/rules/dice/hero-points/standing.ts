import type { Creature } from "../../engine/creature.ts";
import type { Change, Journal, JournalRecord } from "../../engine/journal.ts";
import { byId, same } from "../../engine/lists.ts";

function stands({ state, gear }: Creature, change: Change): boolean {
  if (change.op !== "field" && change.op !== "entry") return true;
  const now = (change.gear ? byId(gear, change.gear)?.state : state)?.[change.rule]?.[change.key];
  if (change.op === "field") return same(now, change.to);
  const entry = byId((now ?? []) as ({ id: string } & Record<string, unknown>)[], change.id);
  return change.to ? !!entry && Object.entries(change.to).every(([key, value]) => same(entry[key], value)) : !entry;
}

const rulesWithFields = (changes: Change[]) => changes.flatMap((change) => (change.op === "field" ? change.rule : []));

/**
 * Whether the step that a roll decided can be taken again. It cannot once play has built on it: what it stored has
 * changed, as when its spell has been cast, or its rule has moved on in a later record, as when a leg of travel is over.
 */
export function isRevisable(creature: Creature, { records }: Journal, record: JournalRecord): boolean {
  const made = record.changes.slice(record.test?.changes);
  const since = rulesWithFields(records.slice(records.indexOf(record) + 1).flatMap(({ changes }) => changes));
  const movedOn = rulesWithFields(made).some((rule) => since.includes(rule));
  return !!record.test && !movedOn && made.every((change) => stands(creature, change));
}
