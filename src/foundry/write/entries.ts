/** Builds inbox entries, and the updates that add and remove them. */

import type { Entry } from "../../rules/engine/inbox.ts";
import { deletion } from "../compat/foundry.ts";
import { momentOf, seatOf } from "../read/combat.ts";
import { readInbox } from "../read/flags.ts";
import { findActor, ID, world, type Actor5e, type Data } from "../host/documents.ts";

/** The place in order of the last entry that this client made. */
let lastNumber = 0;

export interface Envelope {
  /** The UUID of the creature that the entry is about, if that is not the actor whose inbox it goes in. */
  to?: string;
  card?: string | undefined;
  id?: string;
  by?: string;
}

/** An entry for this actor's inbox. It is ordered after all that are there, and after all that this client has sent. */
export function newEntry(carrier: Actor5e, event: Entry["event"], envelope: Envelope = {}): Entry {
  const { to = carrier.uuid, id = foundry.utils.randomID(), card = id, by = world().user.id } = envelope;
  const subject = to === carrier.uuid ? carrier : findActor(to);
  const seat = subject && seatOf(subject);
  const n = (lastNumber = Math.max(lastNumber, ...readInbox(carrier).map((entry) => entry.n)) + 1);
  return { v: 1, id, n, on: carrier.uuid, to, by, card, moment: seat ? momentOf(seat) : null, quiet: false, event };
}

export const entryUpdate = (entry: Entry): Data => ({ [`flags.${ID}.inbox.${entry.id}`]: entry });

/** The update that removes these entries from their inbox. */
export const pruning = (entries: Entry[]): Data =>
  Object.assign({}, ...entries.map(({ id }) => deletion(`flags.${ID}.inbox`, id)));
