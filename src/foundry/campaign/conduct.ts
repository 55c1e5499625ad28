/** The active GM's client carries every journey forward. It goes by what is stored, so another can take over at any step. */

import { Refusal } from "../../rules/engine/text.ts";
import { world, type Actor5e } from "../host.ts";
import { deciding } from "../lazy.ts";
import { notify, notifyOnce, reportFailure } from "../notices.ts";
import { RETRIES } from "../queue.ts";
import { isOn } from "../wiring.ts";
import { allGroups, readJourney, saveJourney } from "./groups.ts";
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
  const next = await (journey.stage ? advanceStage(group, journey, journey.stage) : strikeUndone(group, journey));
  if (next) await saveJourney(group, next);
  return !!next;
}

let failures = 0;

async function conductAll(): Promise<void> {
  await deciding();
  for (const group of allGroups()) {
    try {
      while (isOn("travel") && world().user.isActiveGM && (await step(group))) failures = 0;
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
