/** How any client gets something decided. */

import { Advance } from "../rules/engine/advance.ts";
import type { Creature } from "../rules/engine/creature.ts";
import { PARTY, type Incoming, type PartyEvent } from "../rules/engine/events.ts";
import type { Entry } from "../rules/engine/inbox.ts";
import { same } from "../rules/engine/lists.ts";
import { recall, Unanswered } from "../rules/engine/oracle.ts";
import { Refusal, t, type Text } from "../rules/engine/text.ts";
import { schedule } from "./authority.ts";
import { findActor, world, type Actor5e } from "./host.ts";
import { notify } from "./notices.ts";
import { authorityFor, isAuthority, objection } from "./permissions.ts";
import { drained, enqueue } from "./queue.ts";
import { canHoldEntries, readJournal } from "./read/flags.ts";
import { isHalted, readActor, subjectOf } from "./read/situation.ts";
import { planEffects } from "./write/effects.ts";
import { entryUpdate, newEntry } from "./write/entries.ts";
import { applyToParty } from "./write/letters.ts";
import { readOutbox } from "./write/outbox.ts";

/** How long a caller waits for another client's decision. The request itself waits for ever. */
const PATIENCE = 15000;

/**
 * Tries an entry out on this client: `loud` if it sets something off, `quiet` if it only adds to the bookkeeping, and
 * `nothing` if it need not be recorded. `asWillBe` shows the creature as the write that carries it will leave it.
 */
export function tryOut(
  actor: Actor5e,
  entry: Entry,
  asWillBe?: (creature: Creature) => void,
): "loud" | "quiet" | "nothing" {
  const reading = readActor(actor);
  const { creature, journal, world, pending } = reading;
  if (isHalted(reading) || pending.some(({ quiet }) => !quiet)) return "loud";
  asWillBe?.(creature);
  try {
    const result = new Advance(creature, journal, world, recall(new Map())).run([...pending, entry]);
    if (result.loud) return "loud";
    return same(result.creature.state, subjectOf(actor, reading).creature.state) ? "nothing" : "quiet";
  } catch (error) {
    if (error instanceof Unanswered) return "loud";
    throw error;
  }
}

interface Route {
  /** An actor of this user's to carry the request, where the user does not own the one that it is about. */
  via?: Actor5e | undefined;
  card?: string | undefined;
}

/** Settles once the event has been decided and written, or is safely waiting for a GM. Rejects with a Refusal. */
export async function request(actor: Actor5e, event: Incoming, { via, card }: Route = {}): Promise<void> {
  const objected = objection(world().user, actor, event, readJournal(actor).prompts);
  const carrier = actor.isOwner ? actor : via;
  if (objected || !carrier?.isOwner) throw new Refusal(objected ?? t("error.notOwner"));
  const entry = newEntry(carrier, event, { to: actor.uuid, card });
  if (isAuthority(actor)) {
    const handled = await new Promise<boolean>((settle, fail) =>
      schedule(actor.uuid, { local: { entry, settle, fail } }),
    );
    if (handled) return drained();
  }
  const decided = watchFor(entry);
  try {
    await store(carrier, entry);
    if (authorityFor(actor)) await decided.promise;
    else notify(t("error.waitsForGm"), "info");
  } finally {
    decided.forget();
  }
}

/** Reports something that happened in play, if any rule would care. */
export async function report(actor: Actor5e, event: Incoming, route: Route = {}): Promise<void> {
  if ((actor.isOwner || route.via) && tryOut(actor, newEntry(actor, event)) === "loud")
    await request(actor, event, route);
}

export async function tellParty(event: PartyEvent, via?: Actor5e): Promise<void> {
  if (world().user.isGM) await enqueue(() => applyToParty(foundry.utils.randomID(), event));
  else if (via) await store(via, newEntry(via, event, { to: PARTY }));
}

async function store(carrier: Actor5e, entry: Entry): Promise<void> {
  if (!canHoldEntries(carrier)) throw new Refusal(t("error.halted", { name: carrier.name }));
  await carrier.update(entryUpdate(entry));
}

const watchers = new Set<(refusals: Record<string, Text>) => void>();

/** Called after every write to an actor or its contents. */
export function checkRequests(refusals: Record<string, Text> = {}): void {
  for (const watcher of watchers) watcher(refusals);
}

function watchFor({ id, to }: Entry) {
  let forget!: () => void;
  const promise = new Promise<void>((resolve, reject) => {
    let seen = false;
    const timer = setTimeout(resolve, PATIENCE);
    const watcher = (refusals: Record<string, Text>) => {
      const actor = findActor(to);
      if (refusals[id] || !actor) return reject(new Refusal(refusals[id] ?? t("error.actorGone")));
      seen ||= readJournal(actor).seen.includes(id);
      if (seen && !readOutbox(actor).steps.length && planEffects(actor).settled) resolve();
    };
    watchers.add(watcher);
    forget = () => (watchers.delete(watcher), clearTimeout(timer));
  });
  promise.catch(() => {});
  return { promise, forget };
}
