import type { Creature } from "../../engine/creature.ts";
import type { Change, JournalRecord } from "../../engine/journal.ts";
import { byId, same } from "../../engine/lists.ts";

function stands({ state, gear }: Creature, change: Change): boolean {
  if (change.op !== "field" && change.op !== "entry") return true;
  const now = (change.gear ? byId(gear, change.gear)?.state : state)?.[change.rule]?.[change.key];
  if (change.op === "field") return same(now, change.to);
  const entry = byId((now ?? []) as ({ id: string } & Record<string, unknown>)[], change.id);
  return change.to ? !!entry && Object.entries(change.to).every(([key, value]) => same(entry[key], value)) : !entry;
}

/**
 * Whether the step that a roll decided can be taken again. It cannot once play has built on it, as when the spell that
 * it let through has been cast.
 */
export const isRevisable = (creature: Creature, { test, changes }: JournalRecord): boolean =>
  !!test && changes.slice(test.changes).every((change) => stands(creature, change));
