/** Moves held spells along. It goes by what is stored and not by what has just changed, so a reload loses nothing. */

import { byId, isRecord } from "../../rules/engine/lists.ts";
import { CASTS, castsOf, type Cast } from "../../rules/magic/casts/state.ts";
import { castDone, castStranded, READY } from "../../rules/magic/casts/stages.ts";
import { timeUp } from "../../rules/magic/spell-duels/offers.ts";
import { isLeadingTab } from "../../foundry/authority/tabs.ts";
import { answerPrompt } from "../../foundry/commands/actions.ts";
import { findActor, world, type Actor5e } from "../../foundry/host/documents.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { authorityFor, owns } from "../../foundry/authority/permissions.ts";
import { drained } from "../../foundry/authority/queue.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { readActor, subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { tell } from "../../foundry/authority/dry-run.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { clicks } from "./gate.ts";
import { release } from "./release.ts";

/** Whether this tab handles the spell. Its user does, or while that user is away, whoever decides for the caster. */
function isMine(actor: Actor5e, cast: Cast): boolean {
  const caster = world().users.get(cast.user);
  const user = caster?.active && owns(caster, actor) ? caster : authorityFor(actor);
  return user?.id === world().user.id && isLeadingTab();
}

const begun = new Set<string>();

/** Starts a job once the queue is empty, unless this client has already started one with this key. */
function once(key: string, job: () => Promise<unknown>): void {
  if (begun.has(key)) return;
  begun.add(key);
  drained()
    .then(job)
    .catch((error) => reportFailure(error, "cast"));
}

async function finish(actor: Actor5e, cast: Cast): Promise<void> {
  try {
    await release(actor, cast);
  } finally {
    clicks.delete(cast.id);
    await tell(actor, castDone, { id: cast.id });
  }
}

/** Gives the rivals their time to reply, and then tells the caster that it is up. */
async function awaitRivals(actor: Actor5e, { id }: Cast): Promise<void> {
  const seconds = Number(config().options.duelSeconds);
  if (!seconds) return;
  await new Promise((done) => setTimeout(done, seconds * 1000));
  if (findActor(actor.uuid)) await tell(actor, timeUp, { id }, { card: id });
}

/** A quick look at the flags, which spares reading the whole actor each time that it changes. */
function holdsSpells(actor: Actor5e): boolean {
  const stored = flagsOf(actor)[CASTS.id];
  return isRecord(stored) && Array.isArray(stored.held) && stored.held.length > 0;
}

/** Does whatever is next for each of the actor's held spells that this tab handles. */
export function advanceCasts(actor: Actor5e): void {
  if (!actor.isOwner || !holdsSpells(actor)) return;
  const reading = readActor(actor);
  const mine = castsOf(subjectOf(actor, reading).view(CASTS)).filter((cast) => isMine(actor, cast));
  for (const cast of mine) {
    const { id, stage } = cast;
    if (stage === READY) once(id, () => finish(actor, cast));
    else if (!isOn(stage)) once(`${id} ${stage}`, () => tell(actor, castStranded, { id }, { card: id }));
    else if (cast.rivals.length) once(`${id} rivals`, () => awaitRivals(actor, cast));
  }
  // The caster has already chosen to cast, so a roll for the spell starts without another click.
  const asked = reading.journal.prompts.find(({ ref, roll, rule }) => roll && byId(mine, ref) && isOn(rule));
  if (asked) once(asked.id, () => answerPrompt(actor, asked.id));
}
