/** Lets any client have an event decided. The authority queues it directly, and other clients write it to an inbox. */

import { PARTY, type Incoming, type PartyEvent } from "../../rules/engine/events.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { schedule } from "./schedule.ts";
import { findActor, world, type Actor5e } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { objection, refusalOf } from "./objections.ts";
import { authorityFor, isAuthority } from "./permissions.ts";
import { drained, enqueue } from "./queue.ts";
import { canHoldEntries, readJournal } from "../read/flags.ts";
import { requireForm } from "../read/forms.ts";
import { onActorChange } from "./watch.ts";
import { planEffects } from "../write/effects.ts";
import { entryUpdate, newEntry } from "../write/entries.ts";
import { applyToParty } from "../write/deliver.ts";
import { awaitsSteps } from "../write/outbox.ts";

/** Milliseconds for which a caller waits for another client's decision. The request stays in the inbox after that. */
const PATIENCE = 15000;

export interface Route {
  /** One of this user's actors, whose inbox holds the request if the user does not own the actor that it is about. */
  via?: Actor5e | undefined;
  /** Requests with the same key share a chat card. */
  card?: string | undefined;
}

/**
 * Has the authority decide an event. It settles once the result has been written, or the event is safely waiting for a
 * GM, and rejects with a Refusal if the event is turned down.
 *
 * @example
 * await request(actor, { type: "answer", prompt: prompt.id, choice: "yield" });
 */
export async function request(asked: Actor5e, event: Incoming, { via, card }: Route = {}): Promise<void> {
  const actor = requireForm(asked);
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

/** Changes the party's shared state. A player's event waits in the inbox of `via` until a GM's client applies it. */
export async function tellParty(event: PartyEvent, via?: Actor5e): Promise<void> {
  if (world().user.isGM) await enqueue(() => applyToParty(foundry.utils.randomID(), event));
  else if (via) await store(via, newEntry(via, event, { to: PARTY }));
}

async function store(carrier: Actor5e, entry: Entry): Promise<void> {
  if (!canHoldEntries(carrier)) throw new Refusal(t("error.halted", { name: carrier.name }));
  await carrier.update(entryUpdate(entry));
}

const watchers = new Set<(refusals: Record<string, Text>) => void>();

onActorChange((_, ours) => watchers.forEach((watcher) => watcher(ours?.refusals ?? {})));

/** Watches the writes to actors until another client has decided this entry and has finished writing the result. */
function watchFor(entry: Entry) {
  const { id, to } = entry;
  let forget = () => {};
  const promise = new Promise<void>((resolve, reject) => {
    let seen = false;
    const timer = setTimeout(resolve, PATIENCE);
    const watcher = (refusals: Record<string, Text>) => {
      const actor = findActor(to);
      if (refusals[id]) return reject(refusalOf(entry, refusals[id]));
      if (!actor) return reject(new Refusal(t("error.actorGone")));
      seen ||= readJournal(actor).seen.includes(id);
      if (seen && !awaitsSteps(actor) && planEffects(actor).settled) resolve();
    };
    watchers.add(watcher);
    forget = () => (watchers.delete(watcher), clearTimeout(timer));
  });
  // A refusal can arrive before the caller has begun to wait for it.
  promise.catch(() => {});
  return { promise, forget };
}
