/** A d20 test in the chat log as the hero points rule sees it, and whether it is too late to change one. */

import type { Creature } from "../../engine/creature.ts";
import type { Change, Journal, JournalRecord } from "../../engine/journal.ts";
import { byId, isRecord, same } from "../../engine/lists.ts";

export interface DeathSaves {
  deathSuccesses: number;
  deathFailures: number;
}

export interface PostedRoll {
  /** The id of its chat message. */
  id: string;
  total: number;
  natural: number;
  /** The formula that rolls its d20 again, such as `1d20adv`. */
  die: string;
  whispered: boolean;
  /** The players who can read it, if it is whispered. */
  seenBy?: string[] | undefined;
  /** On a death save, its DC and the creature's counters before it was rolled. */
  death?: DeathSaves & { dc: number };
  /** The UUID of the creature for which this module decided something by this roll, if there is one. */
  decided?: string;
  /** Whether play has gone on from it in a way that cannot be taken back. */
  final: boolean;
}

declare module "../../engine/readings.ts" {
  interface Readings {
    /** The creature's latest few d20 tests, if it is a character or the party's ally. */
    postedRolls: PostedRoll[];
  }
}

/** Whether what a change wrote into a rule's state is still there. */
function stillHolds({ state, gear }: Creature, change: Change): boolean {
  if (change.op !== "field" && change.op !== "entry") return true;
  const now = (change.gear ? byId(gear, change.gear)?.state : state)?.[change.rule]?.[change.key];
  if (change.op === "field") return same(now, change.to);
  const entry = (Array.isArray(now) ? now : []).filter(isRecord).find(({ id }) => id === change.id);
  return change.to ? !!entry && Object.entries(change.to).every(([key, value]) => same(entry[key], value)) : !entry;
}

/** The rules that these changes set a field of. Changes to the entries of a list do not count. */
const rulesWithFields = (changes: Change[]) => changes.flatMap((change) => (change.op === "field" ? change.rule : []));

/**
 * Whether the step that a roll decided can be decided again. It cannot once play has built on it. That is so if what it
 * stored has changed, as when its spell has been cast, or if its rule has moved on, as when a leg of travel is over.
 */
export function isRevisable(creature: Creature, { records }: Journal, record: JournalRecord): boolean {
  if (!record.test) return false;
  const made = record.changes.slice(record.test.changes);
  const since = rulesWithFields(records.slice(records.indexOf(record) + 1).flatMap(({ changes }) => changes));
  const movedOn = rulesWithFields(made).some((rule) => since.includes(rule));
  return !movedOn && made.every((change) => stillHolds(creature, change));
}
