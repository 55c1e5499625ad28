/** The active GM's client carries every journey forward. It goes by what is stored, so another can take over at any step. */

import { Refusal } from "../../rules/engine/text.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { deciding } from "../../foundry/host/lazy.ts";
import { notify, notifyOnce, reportFailure } from "../../foundry/host/notices.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { RETRIES } from "../../foundry/authority/queue.ts";
import { isOn } from "../../foundry/host/wiring.ts";
import { readJourney, saveJourney } from "./groups.ts";
import { allGroups } from "../../foundry/read/groups.ts";
import { waitingOrders, withOrders } from "./orders.ts";
import { advanceStage, strikeUndone } from "./stages.ts";

/** Returns whether there may be more to do. */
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
  await deciding();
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

/** It waits on the one queue, and so cannot be a job in it. Calls made during a run share the next. */
export function conduct(): Promise<void> {
  next ??= running.then(() => ((next = undefined), conductAll()));
  running = next.catch(() => {});
  return next;
}
