/** The work waiting for each actor on this client. */

import type { Entry } from "../../rules/engine/inbox.ts";
import { burstEnded } from "./bursts.ts";
import { deciding } from "../host/lazy.ts";
import { reportFailure } from "../host/notices.ts";
import { enqueue, lastJob } from "./queue.ts";

/** An entry that the authority itself sent, and so need not write down first. */
export interface Local {
  entry: Entry;
  /** `false` hands it back: this client has stopped being the authority. */
  settle(handled: boolean): void;
  fail(error: unknown): void;
}

export interface Desk {
  uuid: string;
  locals: Local[];
  /** Dice already rolled for the work in hand. A retry uses them again. */
  answers: Map<string, unknown>;
  endedCombat?: string | undefined;
  failures: number;
  queued: boolean;
}

export const desks = new Map<string, Desk>();

/** Actors that wait for a world time, and those that wait for a combat turn to end. */
export const deadlines = new Map<string, number>();
export const awaitingTurn = new Set<string>();

/** Actors that are scheduled one after another share a job, until it starts or another kind of job is queued behind it. */
let open: { job: unknown; desks: Desk[] } | undefined;

export function schedule(uuid: string, work: { local?: Local; endedCombat?: string } = {}): void {
  const desk: Desk = desks.get(uuid) ?? { uuid, locals: [], answers: new Map(), failures: 0, queued: false };
  desks.set(uuid, desk);
  if (work.local) desk.locals.push(work.local);
  desk.endedCombat = work.endedCombat ?? desk.endedCombat;
  if (desk.queued) return;
  desk.queued = true;
  if (open && open.job === lastJob()) return void open.desks.push(desk);
  const waiting = [desk];
  enqueue(() => attendTo(waiting)).catch((error) => {
    reportFailure(error, uuid);
    for (const each of waiting) {
      each.queued = false;
      for (const local of each.locals.splice(0)) local.fail(error);
    }
  });
  open = { job: lastJob(), desks: waiting };
}

async function attendTo(waiting: Desk[]): Promise<void> {
  const [{ attend }] = await Promise.all([deciding(), burstEnded()]).finally(() => {
    if (open?.desks === waiting) open = undefined;
  });
  await attend(waiting);
}
