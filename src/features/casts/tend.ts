/** Moves held spells along. It looks at how they stand rather than at what changed, so a reload loses nothing. */

import { byId } from "../../rules/engine/lists.ts";
import { casts, castsOf, type Cast } from "../../rules/magic/casts/casts.ts";
import { castDone, castStranded, READY } from "../../rules/magic/casts/stages.ts";
import { timeUp } from "../../rules/magic/spell-duels/play.ts";
import { isLeadingTab } from "../../foundry/authority/tabs.ts";
import { answerPrompt } from "../../foundry/commands/actions.ts";
import { findActor, world, type Actor5e } from "../../foundry/host/documents.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { authorityFor, owns } from "../../foundry/authority/permissions.ts";
import { drained } from "../../foundry/authority/queue.ts";
import { readActor, subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { tell } from "../../foundry/authority/dry-run.ts";
import { isOn } from "../../foundry/host/wiring.ts";
import { clicks } from "./gate.ts";
import { release } from "./release.ts";

/** Whoever cast it sees it through. While they are away, whoever decides for the caster does. */
function isMine(actor: Actor5e, cast: Cast): boolean {
  const caster = world().users.get(cast.user);
  const user = caster?.active && owns(caster, actor) ? caster : authorityFor(actor);
  return user?.id === world().user.id && isLeadingTab();
}

const begun = new Set<string>();

/** Each job is begun once on this client. */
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

async function awaitRivals(actor: Actor5e, { id }: Cast): Promise<void> {
  const seconds = config().options.duelSeconds as number;
  if (!seconds) return;
  await new Promise((done) => setTimeout(done, seconds * 1000));
  if (findActor(actor.uuid)) await tell(actor, timeUp, { id }, { card: id });
}

export function tend(actor: Actor5e): void {
  const reading = readActor(actor);
  const mine = castsOf(subjectOf(actor, reading).view(casts)).filter((cast) => isMine(actor, cast));
  for (const cast of mine) {
    const { id, stage } = cast;
    if (stage === READY) once(id, () => finish(actor, cast));
    else if (!isOn(stage)) once(`${id} ${stage}`, () => tell(actor, castStranded, { id }, { card: id }));
    else if (cast.rivals.length) once(`${id} rivals`, () => awaitRivals(actor, cast));
  }
  const asked = reading.journal.prompts.find(({ ref, roll, rule }) => roll && byId(mine, ref) && isOn(rule));
  if (asked) once(asked.id, () => answerPrompt(actor, asked.id));
}
