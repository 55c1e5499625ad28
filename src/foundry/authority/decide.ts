/** Reads an actor, runs the rules over all that is waiting for it, and plans the write that stores the result. */

import type { Entry } from "../../rules/engine/inbox.ts";
import type { AskHost } from "../../rules/engine/questions.ts";
import { Resolver } from "../../rules/engine/resolver.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { findActor, type Actor5e } from "../host/documents.ts";
import { notifyOnce } from "../host/notices.ts";
import { withItems } from "../read/catalog.ts";
import { describeFault } from "../read/flags.ts";
import { isSetAside } from "../read/forms.ts";
import { requestsTo } from "../read/roster.ts";
import { currentReading, isConcerned, isHalted, type Reading } from "../read/situation.ts";
import { planCommit, type Commit } from "../write/commit.ts";
import { adoptQuestions } from "../write/copies.ts";
import { deliverRequests } from "../write/deliver.ts";
import { finishOutbox, isUnfinished } from "../write/outbox.ts";
import { decideWithHost, withoutDice } from "./answers.ts";
import { objectionTo } from "./objections.ts";
import { isAuthority } from "./permissions.ts";
import { keepUnstored, mayNowDiffer, withUnstored } from "./unstored.ts";
import { awaitingTurn, deadlines, type LocalEntry, type Work } from "./work.ts";

/** How many quiet entries may wait in an inbox before they get a write of their own. Every reading replays them. */
const QUIET_LIMIT = 40;

/** One actor's decision, on its way to being written. */
export interface Job {
  work: Work;
  actor: Actor5e;
  result: Resolver;
  /** The entries that were decided. More may have arrived since, as may more `locals` and another `endedCombat`. */
  entries: Entry[];
  locals: LocalEntry[];
  endedCombat: string | undefined;
  /** Missing when nothing happened that must be stored. */
  commit: Commit | undefined;
}

/** Resolves to nothing if this client has no more to do for the actor. */
export async function decideFor(work: Work): Promise<Job | undefined> {
  const actor = findActor(work.uuid);
  if (!actor) throw new Refusal(t("error.actorGone"));
  if (!isAuthority(actor)) return handBack(work);
  if (isSetAside(actor)) return passOnInbox(actor, work);
  if (!work.locals.length && !isConcerned(actor) && !requestsTo(actor.uuid).length) return undefined;
  await adoptQuestions(actor);
  if (isUnfinished(actor)) await finishOutbox(actor);
  const { reading, result, entries, locals, endedCombat } = await withItems(() =>
    decideWithHost(actor, (host) => decide(actor, work, host), work.answers),
  );
  if (!isAuthority(actor)) return handBack(work);
  for (const fault of reading.faults) notifyOnce(describeFault(actor, fault));
  if (!result && locals.length) throw new Refusal(t("error.halted", { name: actor.name }));
  if (!result) return undefined;
  const needed = result.mustStore || !isQuiet(reading);
  if (!needed) keepUnstored(actor, reading, result);
  const commit = needed ? planCommit(actor, reading, entries, result) : undefined;
  return { work, actor, result, entries, locals, endedCombat, commit };
}

/** This client is not the one to decide, so its own requests must go to the inbox like anybody else's. */
function handBack(work: Work): undefined {
  for (const local of work.locals.splice(0)) local.settle(false);
}

/** A discarded form, or an original whose creature is in another form, only passes on what is in its inbox. */
async function passOnInbox(actor: Actor5e, work: Work): Promise<undefined> {
  deadlines.delete(actor.uuid);
  awaitingTurn.delete(actor.uuid);
  if (work.locals.length) throw new Refusal(t("error.actorGone"));
  await deliverRequests(actor);
}

/** This runs again from the start each time that the rules need a roll, so it must write nothing. */
function decide(actor: Actor5e, { locals, endedCombat }: Work, host: AskHost) {
  const reading = currentReading(actor, { afresh: true });
  const own = locals.map(({ entry }) => entry).filter(({ id }) => !reading.journal.seen.includes(id));
  const inputs = { reading, entries: [...reading.pending, ...own], endedCombat, locals: [...locals] };
  if (isHalted(reading)) return { ...inputs, result: undefined };

  function resolve({ creature, journal, world, pending }: Reading, answers: AskHost): Resolver {
    const resolver = new Resolver(creature, journal, { ...world, endedCombat }, answers);
    const allowed = [...pending, ...own].filter((entry) => {
      const objection = objectionTo(entry, actor, journal.prompts);
      if (objection) resolver.refusals[entry.id] = objection;
      return !objection;
    });
    return resolver.run(allowed);
  }

  const result = resolve(withUnstored(actor, reading, { skipsTurns: !own.length && isQuiet(reading) }), host);
  // If the hits in the inbox would no longer come to nothing, the remembered result must be stored in their place.
  result.mustStore ||= mayNowDiffer(actor, reading) && !withoutDice((noDice) => !resolve(reading, noDice).mustStore);
  return { ...inputs, result };
}

/** Whether everything in the actor's inbox can wait for a later write. */
const isQuiet = ({ pending }: Reading) => pending.length <= QUIET_LIMIT && pending.every(({ quiet }) => quiet);
