/** Plans and makes the single update of an actor that stores a decision. */

import type { Resolver } from "../../rules/engine/resolver.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Entry } from "../../rules/engine/inbox.ts";
import { journalSlice } from "../../rules/engine/journal.ts";
import { copy, same, sum, unique } from "../../rules/engine/lists.ts";
import { writeSlice } from "../../rules/engine/slices.ts";
import { Subject } from "../../rules/engine/subject.ts";
import { HP, ID, ownWrite, type Actor5e, type Data } from "../host/documents.ts";
import { isSelf, readInbox, readJournal } from "../read/flags.ts";
import { requestsTo } from "../read/roster.ts";
import type { Reading } from "../read/situation.ts";
import { entryUpdate, newEntry, pruning } from "./entries.ts";
import { outboxUpdate, receiptFor } from "./outbox.ts";
import { actorUpdate, stepsFor } from "./updates.ts";

/** How many ids of handled entries the journal keeps after the entries have left every inbox. */
const SEEN_LIMIT = 10;

export interface Commit {
  actor: Actor5e;
  update: Data;
  options: Data;
  refusals: Resolver["refusals"];
  serial: number;
  /**
   * Whether the commit changes only our own flags and asks nothing of others. Such a commit can wait to be written with
   * others.
   */
  contained: boolean;
}

/**
 * Plans the write that makes a decision real. It holds the new state, the hit points and the journal, removes the
 * entries that were handled, and lists what is left to do in the outbox. Before this write nothing has happened, and
 * after it nothing can be lost.
 */
export function planCommit(actor: Actor5e, reading: Reading, handled: Entry[], result: Resolver): Commit {
  const { creature: before, faults } = reading;
  const { creature: after, journal } = result;
  const own = readInbox(actor).filter(({ to }) => isSelf(actor, to));
  const held = new Set([...own, ...requestsTo(actor.uuid)].map(({ id }) => id));
  const seen = unique([...journal.seen, ...handled.map(({ id }) => id)]);
  journal.seen = seen.filter((id, i) => held.has(id) || i >= seen.length - SEEN_LIMIT);
  journal.serial++;

  // "errand" is the stored name of a side effect.
  const sideEffects = result.sideEffects.map((effect) => ({ do: "errand", errand: effect }) as const);
  const steps = [...stepsFor(actor, before, after, faults), ...sideEffects];
  const update: Data = Object.assign(
    actorUpdate(actor, before, after, faults),
    { [`flags.${ID}.journal`]: writeSlice(journalSlice, copy(journal)) },
    outboxUpdate(
      actor,
      steps,
      [...result.records],
      receiptFor(
        steps,
        journal.records.filter(({ id }) => result.records.has(id)),
      ),
    ),
    pruning(own.filter(({ id }) => seen.includes(id))),
    ...result.requests.map(({ id, to, event, card }) => entryUpdate(newEntry(actor, event, { id, to, card, by: "" }))),
  );
  const { refusals, requests, damaged } = result;
  const totals = ({ vitals: { hp, tempHp } }: Creature) => ({ hp, tempHp });
  const change = {
    id: foundry.utils.randomID(),
    from: totals(before),
    to: totals(after),
    cap: new Subject(after, reading.world).hpCeiling,
  };
  const flagsOnly = Object.keys(update).every((key) => key.startsWith("flags."));
  const tellsChange = `${HP}.value` in update || `${HP}.temp` in update || !same(change.from, change.to);
  const bled = sum(result.announcements, ({ hook, data }) =>
    hook === "bleed" && "amount" in data ? Number(data.amount) : 0,
  );
  const details = { refusals, ...(tellsChange && { change, bled }) };
  const options = { dnd5e: { concentrationCheck: damaged }, ...ownWrite(details) };
  const contained = flagsOnly && !tellsChange && !steps.length && !requests.length;
  return { actor, update, options, refusals, serial: journal.serial, contained };
}

/**
 * Makes one commit, or several contained ones on world actors. Foundry has no dependable way to update the actors of
 * several unlinked tokens at once. Without `diff: false`, such a token would go on sharing the unchanged half of a
 * slice with its base actor.
 */
export async function writeCommits(commits: Commit[]): Promise<void> {
  const [first, second] = commits;
  if (second) {
    const updates = commits.map(({ actor, update }) => ({ ...update, _id: actor.id }));
    const refusals = Object.assign({}, ...commits.map((commit) => commit.refusals));
    await Actor.implementation.updateDocuments(updates, { diff: false, ...ownWrite({ refusals }) });
  } else await first?.actor.update(first.update, { diff: false, ...first.options });
  const lost = commits.find(({ actor, serial }) => readJournal(actor).serial < serial);
  if (lost) throw new Error(`The update of ${lost.actor.uuid} was not stored.`);
}
