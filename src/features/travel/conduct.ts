/** Carries every journey forward on the active GM's client. It goes by what is stored, so another GM can take over. */

import { Refusal } from "../../rules/engine/text.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { notify, notifyOnce, reportFailure } from "../../foundry/host/notices.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { RETRIES } from "../../foundry/authority/queue.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { readJourney, saveJourney } from "./groups.ts";
import { allGroups } from "../../foundry/read/groups.ts";
import { waitingOrders, withOrders } from "./orders.ts";
import { advanceStage, strikeUndone } from "./stages.ts";

/** Takes one step of a group's journey, and returns whether there may be more to do. */
async function step(group: Actor5e): Promise<boolean> {
  const journey = readJourney(group);
  if (waitingOrders(group, journey).length) {
    const ordered = withOrders(group, journey);
    await saveJourney(group, ordered.journey);
    for (const refusal of ordered.refusals) notify(refusal);
    return true;
  }
  if (!journey.stage) return strikeUndone(group, journey);
  const next = await advanceStage(group, journey, journey.stage);
  if (next) await saveJourney(group, next);
  return !!next;
}

let failures = 0;

async function conductAll(): Promise<void> {
  for (const group of allGroups()) {
    try {
      while (isOn("travel") && isDecidingGm() && (await step(group))) failures = 0;
    } catch (error) {
      if (error instanceof Refusal) notifyOnce(error.text);
      else if (failures < RETRIES.length) setTimeout(conduct, RETRIES[failures++]);
      else reportFailure(error, group.uuid);
    }
  }
}

let running: Promise<unknown> = Promise.resolve();
let next: Promise<void> | undefined;

/**
 * Runs every journey as far as it can go. This waits for jobs in the module's queue, and so cannot be one of them.
 * Calls that are made during a run share the next run.
 */
export function conduct(): Promise<void> {
  next ??= running.then(() => {
    next = undefined;
    return conductAll();
  });
  running = next.catch(() => {});
  return next;
}
