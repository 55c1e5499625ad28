/** Reads how the surgery on one injury stands, and makes its checks. */

import { takeAction, type ActionOptions } from "../../foundry/commands/actions.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { readActor, subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import type { JournalRecord } from "../../rules/engine/journal.ts";
import { byId } from "../../rules/engine/lists.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { injuryAt, type Injury } from "../../rules/wounds/injuries/state.ts";
import { nextCheck } from "../../rules/wounds/injuries/surgery-attempt.ts";

/** The action that makes one check, with its helper and inputs. */
export interface Check extends Pick<ActionOptions, "helper"> {
  action: "surgery" | "amputate" | "hireSurgeon";
  inputs: Record<string, string | boolean>;
}

export const injuryOn = (patient: Actor5e, id: string): Injury | undefined =>
  injuryAt(subjectOf(patient).view(injuries), id);

/** The records of the attempt that is under way or has just ended, which are on the injury's latest running log. */
export function recordsOf(patient: Actor5e, id: string): JournalRecord[] {
  const injury = injuryOn(patient, id);
  const records = readActor(patient).journal.records.filter(({ logged, undone }) => logged && !undone);
  const latest = records.findLast(({ notes }) => notes.some(({ follow }) => follow === id));
  // An amputation ends the injury that it was for.
  const hasAttempt = !injury || injury.attempt || injury.needsRest || (injury.operated && !injury.amputation);
  return hasAttempt ? records.filter(({ card }) => card === latest?.card) : [];
}

/** Makes the next check. Given the click, dnd5e shows its roll dialog. It resolves to false if that is closed. */
export async function makeCheck(patient: Actor5e, id: string, check: Check, event?: Event): Promise<boolean> {
  const injury = injuryOn(patient, id);
  const inputs = { ...check.inputs, checkNumber: injury ? nextCheck(injury) : 0 };
  return takeAction(patient, check.action, { target: id, helper: check.helper, inputs, event });
}

/**
 * Makes checks until the attempt ends, somebody has something to decide, or `isWanted` says no more. It rejects with a
 * Refusal when the next check cannot be made, as when the kit is empty.
 */
export async function rollThrough(patient: Actor5e, id: string, check: Check, isWanted: () => boolean): Promise<void> {
  const prompts = () => readActor(patient).journal.prompts;
  const open = prompts();
  for (let before = injuryOn(patient, id); before && isWanted();) {
    await makeCheck(patient, id, check);
    const after = injuryOn(patient, id);
    // A check that has not been counted is waiting for a GM, or for a choice.
    if (!after?.attempt || nextCheck(after) <= nextCheck(before)) return;
    if (prompts().some((prompt) => !byId(open, prompt.id))) return;
    const hasMissed = after.attempt.misses > (before.attempt?.misses ?? 0);
    // A hero point can change only the latest check.
    if (hasMissed && check.helper && config().system.revisableRolls) return;
    before = after;
  }
}
