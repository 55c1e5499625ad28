/**
 * A creature's true hit points. dnd5e writes them as totals, so of two writes that cross on the way to the server, the
 * later wipes out the earlier. Every client replays each write as a change, in the server's order, and so knows the
 * total that is owed until the authority has stored it.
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
  /** Who applied which card last, and from which totals. */
  lastApplied?: string;
  /** Entries that no inbox holds, which make the authority store what is owed. */
  entries: Entry[];
  /** The ids of entries whose hit claims a fall that another write had already brought, or had prevented. */
  spared: string[];
}

/** By the actor's UUID. */
export const ledgers = new Map<string, Ledger>();

export const totalsIn = ({ value, temp }: Partial<HitPoints>): Totals => ({ hp: value ?? 0, tempHp: temp ?? 0 });

export const storedOn = (actor: Actor5e): Totals => totalsIn(actor._source.system.attributes.hp);

/** Nothing is owed once the stored totals have changed in a way that the ledger did not see. */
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
