/**
 * Puts actors in the queue to be brought up to date, and sees each one's work through to its end. The work looks at
 * how things stand rather than at what changed, so scheduling an actor twice is harmless.
 */

import { Refusal } from "../../rules/engine/text.ts";
import { findActor } from "../host/documents.ts";
import { reportFailure } from "../host/notices.ts";
import { currentUuid } from "../read/forms.ts";
import { carrierActors } from "../read/roster.ts";
import { burstEnded } from "./bursts.ts";
import { carryOut } from "./carry-out.ts";
import { decideFor, type Job } from "./decide.ts";
import { refusalOf } from "./objections.ts";
import { enqueue, lastJob, RETRIES } from "./queue.ts";
import { awaitingTurn, deadlines, decidedAt, type LocalEntry, type Work } from "./work.ts";

const outstanding = new Map<string, Work>();

/** Actors that are scheduled one after another share a batch, until it starts or another job is queued behind it. */
let open: { job: unknown; batch: Work[] } | undefined;

/**
 * Has this client decide whatever is due for an actor. It does nothing on a client that is not the actor's authority.
 *
 * @example
 * await actor.update(changes, ownWrite()); // The module does not react to its own writes,
 * schedule(actor.uuid); // so this asks for the penalties to be worked out again.
 */
export function schedule(uuid: string, more: { local?: LocalEntry; endedCombat?: string } = {}): void {
  const work: Work = outstanding.get(uuid) ?? { uuid, locals: [], answers: new Map(), failures: 0, queued: false };
  outstanding.set(uuid, work);
  if (more.local) work.locals.push(more.local);
  work.endedCombat = more.endedCombat ?? work.endedCombat;
  if (work.queued) return;
  work.queued = true;
  if (open && open.job === lastJob()) return void open.batch.push(work);
  const batch = [work];
  enqueue(() => runBatch(batch)).catch((error) => {
    reportFailure(error, uuid);
    for (const each of batch) {
      each.queued = false;
      for (const local of each.locals.splice(0)) local.fail(error);
    }
  });
  open = { job: lastJob(), batch };
}

/** Decides for each actor in turn. Decisions that touch nothing but their own flags are then written together. */
async function runBatch(batch: Work[]): Promise<void> {
  await burstEnded();
  if (open?.batch === batch) open = undefined;
  const together: Job[] = [];
  for (const work of batch) {
    work.queued = false;
    const job = await decideFor(work).then(
      (decided) => decided ?? close(work),
      (error) => fail(work, error),
    );
    if (!job) continue;
    // Work that has failed before is written alone, so that it cannot hold up the others again.
    if (!work.failures && (job.commit?.contained ?? true)) together.push(job);
    else (await carryOut([job], fail)).forEach(conclude);
  }
  (await carryOut(together, fail)).forEach(conclude);
}

function close(work: Work): undefined {
  work.failures = 0;
  if (!work.queued) outstanding.delete(work.uuid);
}

/** After a fault the work is tried again a few times. A refusal goes straight back to whoever asked. */
function fail(work: Work, error: unknown): undefined {
  const { uuid } = work;
  decidedAt.delete(uuid);
  const wait = error instanceof Refusal || !findActor(uuid) ? undefined : RETRIES[work.failures++];
  if (wait !== undefined) return void setTimeout(() => schedule(uuid), wait);
  if (!work.locals.length && findActor(uuid)) reportFailure(error, uuid);
  for (const local of work.locals.splice(0)) local.fail(error);
  deadlines.delete(uuid);
  if (!findActor(uuid)) awaitingTurn.delete(uuid);
  close(work);
}

/** Schedules the creatures to which the decision sent requests, and answers whoever asked for it. */
function conclude({ work, result, entries, locals }: Job): void {
  for (const { to } of result.requests) if (findActor(currentUuid(to))) schedule(currentUuid(to));
  // Other actors that carried one of these entries can now drop it from their inboxes.
  if (entries.some(({ on, quiet }) => on !== work.uuid && !quiet))
    for (const { uuid } of carrierActors()) schedule(uuid);
  work.locals = work.locals.filter((local) => !locals.includes(local));
  for (const local of locals) {
    const refusal = result.refusals[local.entry.id];
    if (refusal) local.fail(refusalOf(local.entry, refusal));
    else local.settle(true);
  }
  close(work);
}
