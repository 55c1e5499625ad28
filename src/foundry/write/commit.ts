import type { Advance } from "../../rules/engine/advance.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { journalSlice } from "../../rules/engine/journal.ts";
import { copy, unique } from "../../rules/engine/lists.ts";
import { writeSlice } from "../../rules/engine/slices.ts";
import { ID, ownWrite, type Actor5e } from "../host.ts";
import { isSelf, readInbox, readJournal } from "../read/flags.ts";
import { lettersTo } from "../read/roster.ts";
import type { Reading } from "../read/situation.ts";
import { entryUpdate, newEntry, pruning } from "./entries.ts";
import { outboxUpdate } from "./outbox.ts";
import { actorUpdate, stepsFor } from "./updates.ts";

/** How many handled entries are remembered once nobody holds them. */
const SEEN_LIMIT = 10;

/**
 * The one write that makes a decision real: the new state, the hit points, the journal, the removal of the entries
 * that it answers, and the list of what is left to do. Before it nothing has happened; after it nothing is lost.
 */
export async function commit(actor: Actor5e, reading: Reading, handled: Entry[], result: Advance): Promise<void> {
  const { creature: before, faults } = reading;
  const { creature: after, journal } = result;
  const own = readInbox(actor).filter(({ to }) => isSelf(actor, to));
  const held = new Set([...own, ...lettersTo(actor.uuid)].map(({ id }) => id));
  const seen = unique([...journal.seen, ...handled.map(({ id }) => id)]);
  journal.seen = seen.filter((id, i) => held.has(id) || i >= seen.length - SEEN_LIMIT);
  journal.serial++;

  const errands = result.errands.map((errand) => ({ do: "errand", errand }) as const);
  const update = Object.assign(
    actorUpdate(actor, before, after, faults),
    { [`flags.${ID}.journal`]: writeSlice(journalSlice, copy(journal)) },
    outboxUpdate(actor, [...stepsFor(actor, before, after, faults), ...errands], [...result.records]),
    pruning(own.filter(({ id }) => seen.includes(id))),
    ...result.letters.map(({ id, to, event, card }) => entryUpdate(newEntry(actor, event, { id, to, card, by: "" }))),
  );
  // Without `diff: false`, an unlinked token would go on sharing the unchanged half of a slice with its base actor.
  const options = {
    diff: false,
    dnd5e: { concentrationCheck: result.damaged },
    ...ownWrite({ refusals: result.refusals }),
  };
  await actor.update(update, options);
  if (readJournal(actor).serial < journal.serial) throw new Error(`The update of ${actor.uuid} was not stored.`);
}
