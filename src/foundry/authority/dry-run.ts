/** Runs an event through the rules on this client without storing anything, to learn whether it needs to be recorded. */

import { tally, type Tally } from "../../rules/core/tally.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Incoming } from "../../rules/engine/events.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { byId, copy, same } from "../../rules/engine/lists.ts";
import { told, type Message } from "../../rules/engine/messages.ts";
import { Resolver } from "../../rules/engine/resolver.ts";
import { Subject } from "../../rules/engine/subject.ts";
import type { Actor5e } from "../host/documents.ts";
import { currentReading, isHalted } from "../read/situation.ts";
import { newEntry } from "../write/entries.ts";
import { withoutDice } from "./answers.ts";
import { request, type Route } from "./requests.ts";
import { withUnstored } from "./unstored.ts";

export interface Verdict {
  /**
   * `decide` means that the entry sets something off, so the authority must store a decision about it. `quiet` means
   * that it only adds to the bookkeeping, and can wait in the inbox. With `nothing`, it need not be recorded at all.
   */
  needs: "decide" | "quiet" | "nothing";
  /** Earlier quiet entries that no longer count for anything, and that the same write should remove. */
  expired: Entry[];
}

export const DECIDE: Verdict = { needs: "decide", expired: [] };

/** `vitals` holds what the write that carries the entry is about to change. */
export function dryRun(actor: Actor5e, entry: Entry, vitals: Partial<Creature["vitals"]> = {}): Verdict {
  const reading = currentReading(actor);
  if (isHalted(reading) || reading.pending.some(({ quiet }) => !quiet)) return DECIDE;
  const { creature, journal, world, pending } = withUnstored(actor, reading, { skipsTurns: true });
  const verdict = withoutDice((host): Verdict => {
    const resolver = new Resolver(creature, journal, world, host);
    Object.assign(resolver.creature.vitals, vitals);
    for (const each of pending) resolver.receive(each);
    const before = copy(resolver.creature.state);
    resolver.receive(entry);
    const counts = !same(before, resolver.creature.state);
    if (resolver.run([]).mustStore) return DECIDE;
    if (!counts) return { needs: "nothing", expired: [] };
    const expired = entry.event.type === "hit" ? expiredIn(reading.pending, new Subject(resolver.creature, world)) : [];
    return { needs: "quiet", expired };
  });
  return verdict ?? DECIDE;
}

/** The entries that come before the oldest hit that the tally still keeps, up to the last hit that it has dropped. */
function expiredIn(pending: Entry[], subject: Subject): Entry[] {
  const { hits } = subject.view<Tally>(tally).state;
  const firstKept = pending.findIndex(({ event }) => event.type === "hit" && byId(hits, event.id));
  const older = firstKept < 0 ? pending : pending.slice(0, firstKept);
  return older.slice(0, older.findLastIndex(({ event }) => event.type === "hit") + 1);
}

/**
 * Reports something that happened in play. It costs no write unless some rule has something to do about it.
 *
 * @example
 * await report(actor, { type: "saveRolled", ability: "dex", natural: 1 });
 */
export async function report(actor: Actor5e, event: Incoming, route: Route = {}): Promise<void> {
  if (!actor.isOwner && !route.via) return;
  if (dryRun(actor, newEntry(actor, event)).needs === "decide") await request(actor, event, route);
}

/**
 * Reports one of the rules' own messages to an actor that this user owns.
 *
 * @example
 * await tell(actor, LEVELLED, { from: 4, to: 5, name: "Fighter", identifier: "fighter" });
 */
export async function tell<Args extends object>(
  actor: Actor5e,
  message: Message<Args>,
  args: NoInfer<Args>,
  route: Route = {},
): Promise<void> {
  await report(actor, told(message, actor.uuid, args), route);
}
