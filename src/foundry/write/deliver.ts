/** Delivers the requests that an actor's inbox holds for the party, and clears out those that have arrived. */

import * as v from "valibot";
import { PARTY, PartyEventSchema, type PartyEvent } from "../../rules/engine/events.ts";
import { partyAfter } from "../../rules/engine/party.ts";
import { moveRations } from "./group-stores.ts";
import { findActor, ownWrite, world, type Actor5e } from "../host/documents.ts";
import { readJournal } from "../read/flags.ts";
import { requestsOn } from "../read/roster.ts";
import { party, saveParty } from "../settings/store.ts";
import { pruning } from "./entries.ts";

/** Applies an event to the party's state, once for each id. Only a GM's client may call this. */
export async function applyToParty(id: string, event: PartyEvent): Promise<void> {
  const [before, now] = [party(), game.time.worldTime];
  const { party: after, time } = partyAfter(before, id, event, now);
  if (after !== before) await saveParty(after);
  if (after !== before && event.type === "rations") await moveRations(event);
  if (time > now) await game.time.advance(time - now);
}

/**
 * Applies what this actor holds for the party, and removes each request that its addressee has handled or can no longer
 * receive.
 */
export async function deliverRequests(carrier: Actor5e): Promise<void> {
  for (const { id, to, event } of requestsOn(carrier)) {
    if (to === PARTY && world().user.isGM && v.is(PartyEventSchema, event)) await applyToParty(id, event);
  }
  const delivered = requestsOn(carrier).filter(({ id, to }) => {
    if (to === PARTY) return party().seen.includes(id);
    const addressee = findActor(to);
    return !addressee || readJournal(addressee).seen.includes(id);
  });
  if (delivered.length) await carrier.update(pruning(delivered), ownWrite());
}
