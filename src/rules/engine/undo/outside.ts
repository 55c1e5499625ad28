/**
 * Records what dnd5e did for a card after the card's own step, such as a rest's recovery, so that Undo takes it back
 * too.
 */

import * as v from "valibot";
import type { Decision } from "../decision.ts";
import { changeFor, PaymentSchema } from "../journal.ts";
import { message } from "../messages.ts";
import { lastStep } from "./rests-on.ts";

export const ALSO_CHANGED = message("alsoChanged", { moved: v.array(PaymentSchema) });

/** Adds the changes, which have been made already, to the creature's record on that card. */
export function addToRecord(decision: Decision, card: string, args: unknown): void {
  const { journal } = decision;
  const record = journal.records.findLast((each) => each.card === card && !each.undone && !each.letter);
  const parsed = v.safeParse(ALSO_CHANGED.schema, args);
  if (!record || !parsed.success) return;
  const step = lastStep(journal) + 1;
  record.changes.push(...parsed.output.moved.map((moved) => ({ ...changeFor(moved), step })));
  decision.touched = true;
}
