/**
 * Puts held experience on the sheet when the rule is switched off or the world is cleaned up, so that none is lost.
 */

import { isRecord } from "../../rules/engine/lists.ts";
import { ID, ownWrite, type Actor5e, type Data } from "../../foundry/host/documents.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { editsUpdate } from "../../foundry/write/edits.ts";

export async function releaseHeldXp(actor: Actor5e, details?: Data): Promise<void> {
  const { training } = flagsOf(actor);
  const held = isRecord(training) && Number(training.held);
  if (!held) return;
  await actor.update({ ...editsUpdate(actor, [["xp", held]]), [`flags.${ID}.training.held`]: 0 }, ownWrite(details));
}

export const releaseAllXp = (): Promise<void> =>
  enqueue(async () => {
    for (const actor of markedActors()) await releaseHeldXp(actor);
  });
