/**
 * Holds each creature's true hit points. dnd5e writes them as totals, so when two writes cross on the way to the
 * server, the later wipes out the earlier. Every client replays each write as a change, in the server's order, and so
 * knows the right total until the authority has stored it.
 */

import type { Hit } from "../../rules/engine/events.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { same } from "../../rules/engine/lists.ts";
import type { Actor5e, HitPoints } from "../host/documents.ts";
import type { Totals } from "../host/hooks.ts";

/** What a client remembers of the recent writes to one creature's hit points. */
export interface Ledger {
  /** When the latest write arrived, by `performance.now()`. */
  at: number;
  /** The totals that have been stored lately, oldest first. A write that started from an older one has crossed. */
  stored: Totals[];
  /** The true totals, while they differ from those on the sheet. */
  owed?: Totals | undefined;
  /** The latest hit, and the id of its inbox entry if it has one. */
  hit?: { event: Hit; entry?: string | undefined } | undefined;
  /** The latest cap that took hit points, and how many of those are still lost to it. */
  capped?: { cap: number; lost: number };
  /** Identifies the latest write by its user, its card and the totals that it started from. */
  lastApplied?: string;
  /** Entries that exist only in memory, and that make the authority store the true totals. */
  entries: Entry[];
  /** The ids of entries whose hit claims a fall that another write had already brought, or had prevented. */
  spared: string[];
}

/** Each creature's ledger, by its actor's UUID. */
export const ledgers = new Map<string, Ledger>();

export const totalsIn = ({ value, temp }: Partial<HitPoints>): Totals => ({ hp: value ?? 0, tempHp: temp ?? 0 });

export const storedOn = (actor: Actor5e): Totals => totalsIn(actor._source.system.attributes.hp);

/** The creature's true totals. They are the sheet's, unless writes have crossed and nothing has been stored since. */
export function hitPointsOf(actor: Actor5e): Totals {
  const { owed, stored = [] } = ledgers.get(actor.uuid) ?? {};
  return owed && same(stored.at(-1), storedOn(actor)) ? owed : totalsIn(actor.system.attributes.hp);
}

export const hasCrossings = (actor: Actor5e): boolean => !!ledgers.get(actor.uuid)?.entries.length;

/** A creature's waiting entries, corrected for writes that crossed. */
export function withCrossings(actor: Actor5e, entries: Entry[]): Entry[] {
  const ledger = ledgers.get(actor.uuid);
  if (!ledger) return entries;
  const corrected = entries.map((entry) =>
    entry.event.type === "hit" && ledger.spared.includes(entry.id)
      ? { ...entry, event: { ...entry.event, dropped: false } }
      : entry,
  );
  return [...corrected, ...ledger.entries];
}
