/** Brings actors up to date. It looks at how things stand rather than at what changed, so asking twice is harmless. */

import { Resolver } from "../../rules/engine/resolver.ts";
import type { AskHost } from "../../rules/engine/questions.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { awaitingTurn, deadlines, desks, schedule, type Desk } from "./schedule.ts";
import { tellOthers } from "../host/hooks.ts";
import { findActor, type Actor5e } from "../host/documents.ts";
import { notifyOnce, reportFailure } from "../host/notices.ts";
import { decideWithHost } from "./answers.ts";
import { objectionTo, refusalOf } from "./objections.ts";
import { isAuthority } from "./permissions.ts";
import { withItems } from "../read/catalog.ts";
import { RETRIES } from "./queue.ts";
import type { Fault } from "../read/flags.ts";
import { currentUuid, isSetAside } from "../read/forms.ts";
import { carrierActors, requestsTo } from "../read/roster.ts";
import { isConcerned, isHalted, readActor } from "../read/situation.ts";
import { postAllCards } from "../write/cards.ts";
import { planCommit, writeCommits, type Commit } from "../write/commit.ts";
import { adoptQuestions } from "../write/copies.ts";
import { deliverRequests } from "../write/deliver.ts";
import { finishOutbox, isUnfinished, takeSteps, type Remainder } from "../write/outbox.ts";

/** One actor's decision, on its way to being written. */
interface Job {
  desk: Desk;
  actor: Actor5e;
  decided: Omit<ReturnType<typeof decide>, "result"> & { result: Resolver };
  commit: Commit | undefined;
  posting?: Remainder;
}

/** Decides for each actor in turn. Decisions that touch nothing but their own flags are then written together. */
export async function attend(waiting: Desk[]): Promise<void> {
  const together: Job[] = [];
  for (const desk of waiting) {
    desk.queued = false;
    const job = await decideFor(desk).catch((error) => fail(desk, error));
    if (!job) continue;
    // After a failure it goes alone, so that it cannot hold others up again.
    if (!desk.failures && (job.commit?.contained ?? true)) together.push(job);
    else await carryOut([job]);
  }
  await carryOut(together);
}

function close(desk: Desk): undefined {
  desk.failures = 0;
  if (!desk.queued) desks.delete(desk.uuid);
}

/** A fault is tried again a few times. A refusal goes straight back to whoever asked. */
function fail(desk: Desk, error: unknown): undefined {
  const { uuid } = desk;
  const wait = error instanceof Refusal || !findActor(uuid) ? undefined : RETRIES[desk.failures++];
  if (wait !== undefined) return void setTimeout(() => schedule(uuid), wait);
  if (!desk.locals.length && findActor(uuid)) reportFailure(error, uuid);
  for (const local of desk.locals.splice(0)) local.fail(error);
  deadlines.delete(uuid);
  if (!findActor(uuid)) awaitingTurn.delete(uuid);
  close(desk);
}

/** This client is not the one to decide, so its own requests go to the inbox like anybody's. */
function handBack(desk: Desk): undefined {
  for (const local of desk.locals.splice(0)) local.settle(false);
  close(desk);
}

export const describeFault = (actor: Actor5e, { key, text, gear }: Fault): Text =>
  t("error.unreadable", {
    name: (gear && actor.items.get(gear)?.name) || actor.name,
    path: ["flags.open-wounds", key].filter(Boolean).join("."),
    fault: text,
  });

/** Returns nothing if there is no more to do. */
async function decideFor(desk: Desk): Promise<Job | undefined> {
  const actor = findActor(desk.uuid);
  if (!actor) throw new Refusal(t("error.actorGone"));
  if (!isAuthority(actor)) return handBack(desk);
  if (isSetAside(actor)) return setAside(actor, desk);
  if (!desk.locals.length && !isConcerned(actor) && !requestsTo(actor.uuid).length) return close(desk);
  await adoptQuestions(actor);
  if (isUnfinished(actor)) await finishOutbox(actor);
  const { result, ...facts } = await withItems(() =>
    decideWithHost(actor, (oracle) => decide(actor, desk, oracle), desk.answers),
  );
  const { reading, entries, locals } = facts;
  if (!isAuthority(actor)) return handBack(desk);
  for (const fault of reading.faults) notifyOnce(describeFault(actor, fault));
  if (!result && locals.length) throw new Refusal(t("error.halted", { name: actor.name }));
  if (!result) return close(desk);
  const needed = result.mustStore || reading.pending.some(({ quiet }) => !quiet);
  const commit = needed ? planCommit(actor, reading, entries, result) : undefined;
  return { desk, actor, decided: { ...facts, result }, commit };
}

/** A discarded form, or an original whose creature is in another form, only passes on what is in its inbox. */
async function setAside(actor: Actor5e, desk: Desk): Promise<undefined> {
  deadlines.delete(actor.uuid);
  awaitingTurn.delete(actor.uuid);
  if (desk.locals.length) throw new Refusal(t("error.actorGone"));
  await deliverRequests(actor);
  close(desk);
}

/** Takes a step for each group of jobs at once. Returns the jobs of the groups for which it worked. */
async function surviving(groups: Job[][], step: (group: Job[]) => Promise<unknown>): Promise<Job[]> {
  const attempt = (group: Job[]) =>
    step(group).then(
      () => group,
      (error) => group.flatMap(({ desk }) => fail(desk, error) ?? []),
    );
  return (await Promise.all(groups.filter((group) => group.length).map(attempt))).flat();
}

const singly = (jobs: Job[]) => jobs.map((job) => [job]);

async function carryOut(jobs: Job[]): Promise<void> {
  const [tokens, actors] = [true, false].map((wanted) => jobs.filter(({ actor }) => actor.isToken === wanted));
  const committed = await surviving([actors!, ...singly(tokens!)], (group) =>
    writeCommits(group.flatMap(({ commit }) => commit ?? [])),
  );
  committed.forEach(noteWaiting);
  const stepped = await surviving(singly(committed), async ([job]) => (job!.posting = await takeSteps(job!.actor)));
  const posted = await surviving([stepped], (group) => postAllCards(group.flatMap(({ posting }) => posting ?? [])));
  const finished: Job[] = [];
  // One at a time, since letters to the party all change one setting.
  for (const job of posted) {
    finished.push(...(await surviving([[job]], () => job.posting!.finish().then(() => deliverRequests(job.actor)))));
  }
  for (const { actor, decided } of committed) {
    for (const { hook, data } of decided.result.announcements) tellOthers(hook, actor, data);
  }
  finished.forEach(conclude);
}

function noteWaiting({ desk, decided: { result, endedCombat } }: Job): void {
  desk.answers.clear();
  if (desk.endedCombat === endedCombat) desk.endedCombat = undefined;
  const { at, turn } = result.waiting;
  if (at < Infinity) deadlines.set(desk.uuid, at);
  else deadlines.delete(desk.uuid);
  awaitingTurn[turn ? "add" : "delete"](desk.uuid);
}

/** Wakes the creatures that the decision has written to, and answers whoever asked for it. */
function conclude({ desk, decided: { result, entries, locals } }: Job): void {
  for (const { to } of result.requests) if (findActor(currentUuid(to))) schedule(currentUuid(to));
  if (entries.some(({ on, quiet }) => on !== desk.uuid && !quiet))
    for (const { uuid } of carrierActors()) schedule(uuid);
  desk.locals = desk.locals.filter((local) => !locals.includes(local));
  for (const local of locals) {
    const refusal = result.refusals[local.entry.id];
    if (refusal) local.fail(refusalOf(local.entry, refusal));
    else local.settle(true);
  }
  close(desk);
}

function decide(actor: Actor5e, { locals, endedCombat }: Desk, oracle: AskHost) {
  const reading = readActor(actor);
  const { creature, journal, world, pending } = reading;
  const entries = [...pending, ...locals.map(({ entry }) => entry).filter(({ id }) => !journal.seen.includes(id))];
  const facts = { reading, entries, endedCombat, locals: [...locals] };
  if (isHalted(reading)) return { ...facts, result: undefined };
  const result = new Resolver(creature, journal, { ...world, endedCombat }, oracle);
  const allowed = entries.filter((entry) => {
    const objection = objectionTo(entry, actor, journal.prompts);
    if (objection) result.refusals[entry.id] = objection;
    return !objection;
  });
  return { ...facts, result: result.run(allowed) };
}
