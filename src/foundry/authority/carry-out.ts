/** Writes decisions to the world: first each actor's commit, then its items and effects, then the chat cards. */

import { tellOthers } from "../host/hooks.ts";
import { postAllCards } from "../write/cards.ts";
import { writeCommits } from "../write/commit.ts";
import { deliverRequests } from "../write/deliver.ts";
import { takeSteps } from "../write/outbox.ts";
import type { Job } from "./decide.ts";
import { awaitingTurn, deadlines, decidedAt, type Work } from "./work.ts";

/** Resolves to the jobs that were seen through. A job that fails at any stage goes to `fail`, and the rest go on. */
export async function carryOut(jobs: Job[], fail: (work: Work, error: unknown) => void): Promise<Job[]> {
  /** Takes one step for a group of jobs. If the step throws, they all fail and the result is empty. */
  async function attempt<T>(group: Job[], step: () => Promise<T[]>): Promise<T[]> {
    try {
      return group.length ? await step() : [];
    } catch (error) {
      for (const { work } of group) fail(work, error);
      return [];
    }
  }
  const commit = (group: Job[]) =>
    attempt(group, () => writeCommits(group.flatMap((job) => job.commit ?? [])).then(() => group));
  const step = (job: Job) => attempt([job], async () => [{ job, remainder: await takeSteps(job.actor) }]);

  // World actors can share one write, but the actor of each unlinked token needs its own.
  const tokens = jobs.filter(({ actor }) => actor.isToken).map((job) => [job]);
  const committed = (await Promise.all([jobs.filter(({ actor }) => !actor.isToken), ...tokens].map(commit))).flat();
  committed.forEach(noteWaiting);
  const stepped = (await Promise.all(committed.map(step))).flat();
  const posted = await attempt(
    stepped.map(({ job }) => job),
    () => postAllCards(stepped.map(({ remainder }) => remainder)).then(() => stepped),
  );
  const finished: Job[] = [];
  // These go one at a time, because all requests to the party change the same setting.
  for (const { job, remainder } of posted) {
    const done = await attempt([job], async () => {
      await remainder.finish();
      await deliverRequests(job.actor);
      return [job];
    });
    finished.push(...done);
  }
  for (const { actor, result } of committed) {
    for (const { hook, data } of result.announcements) tellOthers(hook, actor, data);
  }
  return finished;
}

/** Once a decision is stored, its dice are spent, and the actor may be waiting for another time or turn. */
function noteWaiting({ work, result, endedCombat }: Job): void {
  work.answers.clear();
  if (work.endedCombat === endedCombat) work.endedCombat = undefined;
  decidedAt.set(work.uuid, result.creature.moment);
  const { at, turn } = result.waiting;
  if (at < Infinity) deadlines.set(work.uuid, at);
  else deadlines.delete(work.uuid);
  awaitingTurn[turn ? "add" : "delete"](work.uuid);
}
