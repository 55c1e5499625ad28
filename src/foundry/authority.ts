/** Brings actors up to date. It looks at how things stand rather than at what changed, so asking twice is harmless. */

import { Advance } from "../rules/engine/advance.ts";
import type { Oracle } from "../rules/engine/oracle.ts";
import { Refusal, t, type Text } from "../rules/engine/text.ts";
import { awaitingTurn, deadlines, desks, schedule, type Desk } from "./desks.ts";
import { tellOthers } from "./hooks.ts";
import { findActor, type Actor5e } from "./host.ts";
import { notifyOnce, reportFailure } from "./notices.ts";
import { decideWithHost } from "./oracle.ts";
import { objectionTo, refusalOf } from "./objections.ts";
import { isAuthority } from "./permissions.ts";
import { withItems } from "./read/catalog.ts";
import { RETRIES } from "./queue.ts";
import type { Fault } from "./read/flags.ts";
import { carrierActors, lettersTo } from "./read/roster.ts";
import { isConcerned, isHalted, readActor } from "./read/situation.ts";
import { commit } from "./write/commit.ts";
import { tendLetters } from "./write/letters.ts";
import { finishOutbox, isUnfinished } from "./write/outbox.ts";

export async function attend(uuid: string, desk: Desk): Promise<void> {
  try {
    const actor = findActor(uuid);
    if (!actor) throw new Refusal(t("error.actorGone"));
    if (!(await advance(actor, desk))) for (const local of desk.locals.splice(0)) local.settle(false);
  } catch (error) {
    const wait = error instanceof Refusal || !findActor(uuid) ? undefined : RETRIES[desk.failures++];
    if (wait !== undefined) return void setTimeout(() => schedule(uuid), wait);
    if (!desk.locals.length && findActor(uuid)) reportFailure(error, uuid);
    for (const local of desk.locals.splice(0)) local.fail(error);
    deadlines.delete(uuid);
    if (!findActor(uuid)) awaitingTurn.delete(uuid);
  }
  desk.failures = 0;
  if (!desk.queued) desks.delete(uuid);
}

export const describeFault = (actor: Actor5e, { key, text, gear }: Fault): Text =>
  t("error.unreadable", {
    name: (gear && actor.items.get(gear)?.name) || actor.name,
    path: ["flags.open-wounds", key].filter(Boolean).join("."),
    fault: text,
  });

/** Returns false if this client is not the one to do it. */
async function advance(actor: Actor5e, desk: Desk): Promise<boolean> {
  if (!isAuthority(actor)) return false;
  if (!desk.locals.length && !isConcerned(actor) && !lettersTo(actor.uuid).length) return true;
  if (isUnfinished(actor)) await finishOutbox(actor);
  const { reading, locals, entries, result, endedCombat } = await withItems(() =>
    decideWithHost(actor, (oracle) => decide(actor, desk, oracle), desk.answers),
  );
  if (!isAuthority(actor)) return false;
  for (const fault of reading.faults) notifyOnce(describeFault(actor, fault));
  if (!result && locals.length) throw new Refusal(t("error.halted", { name: actor.name }));
  if (!result) return true;

  if (result.loud || reading.pending.some(({ quiet }) => !quiet)) await commit(actor, reading, entries, result);
  desk.answers.clear();
  if (desk.endedCombat === endedCombat) desk.endedCombat = undefined;
  const { at, turn } = result.waiting;
  if (at < Infinity) deadlines.set(actor.uuid, at);
  else deadlines.delete(actor.uuid);
  awaitingTurn[turn ? "add" : "delete"](actor.uuid);
  try {
    await finishOutbox(actor);
    await tendLetters(actor);
  } finally {
    for (const { hook, data } of result.announcements) tellOthers(hook, actor, data);
  }
  for (const { to } of result.letters) if (findActor(to)) schedule(to);
  if (entries.some(({ on }) => on !== actor.uuid)) for (const { uuid } of carrierActors()) schedule(uuid);
  desk.locals = desk.locals.filter((local) => !locals.includes(local));
  for (const local of locals) {
    const refusal = result.refusals[local.entry.id];
    if (refusal) local.fail(refusalOf(local.entry, refusal));
    else local.settle(true);
  }
  return true;
}

function decide(actor: Actor5e, { locals, endedCombat }: Desk, oracle: Oracle) {
  const reading = readActor(actor);
  const { creature, journal, world, pending } = reading;
  const entries = [...pending, ...locals.map(({ entry }) => entry).filter(({ id }) => !journal.seen.includes(id))];
  const facts = { reading, entries, endedCombat, locals: [...locals] };
  if (isHalted(reading)) return { ...facts, result: undefined };
  const result = new Advance(creature, journal, { ...world, endedCombat }, oracle);
  const allowed = entries.filter((entry) => {
    const objection = objectionTo(entry, actor, journal.prompts);
    if (objection) result.refusals[entry.id] = objection;
    return !objection;
  });
  return { ...facts, result: result.run(allowed) };
}
