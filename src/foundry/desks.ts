/** The work waiting for each actor on this client. */

import type { Entry } from "../rules/engine/inbox.ts";
import { deciding } from "./lazy.ts";
import { reportFailure } from "./notices.ts";
import { enqueue } from "./queue.ts";

/** An entry that the authority itself sent, and so need not write down first. */
export interface Local {
  entry: Entry;
  /** `false` hands it back: this client has stopped being the authority. */
  settle(handled: boolean): void;
  fail(error: unknown): void;
}

export interface Desk {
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

export function schedule(uuid: string, work: { local?: Local; endedCombat?: string } = {}): void {
  const desk: Desk = desks.get(uuid) ?? { locals: [], answers: new Map(), failures: 0, queued: false };
  desks.set(uuid, desk);
  if (work.local) desk.locals.push(work.local);
  desk.endedCombat = work.endedCombat ?? desk.endedCombat;
  if (desk.queued) return;
  desk.queued = true;
  enqueue(async () => {
    const { attend } = await deciding().finally(() => (desk.queued = false));
    await attend(uuid, desk);
  }).catch((error) => {
    reportFailure(error, uuid);
    for (const local of desk.locals.splice(0)) local.fail(error);
  });
}
