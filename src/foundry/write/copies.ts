/** Stores the open prompts that a copy of an actor has taken over, so that they get cards of their own. */

import { journalSlice } from "../../rules/engine/journal.ts";
import { readSlice, writeSlice } from "../../rules/engine/slices.ts";
import { RULES } from "../../rules/registry.ts";
import { ID, ownWrite, type Actor5e } from "../host/documents.ts";
import { appearanceOf } from "../read/creature.ts";
import { flagsOf, isSelf, readJournal } from "../read/flags.ts";
import { outboxUpdate } from "./outbox.ts";

/** Writes nothing unless the actor is a copy that has prompts open. The outbox posts the cards afterwards. */
export async function adoptQuestions(actor: Actor5e): Promise<void> {
  const flags = flagsOf(actor);
  const stored = readSlice(journalSlice, flags.journal).value;
  if (!stored.prompts.length || isSelf(actor, stored.actor)) return;
  const journal = readJournal(actor);
  const { hidden } = appearanceOf(actor);
  for (const record of journal.records) record.hidden ||= hidden;
  journal.serial++;
  // An unlinked token would otherwise take its base actor's answer as well as its own.
  const asking = RULES.filter(({ id }) => flags[id] && journal.prompts.some(({ rule }) => rule === id));
  const update = {
    ...Object.fromEntries(asking.map(({ id }) => [`flags.${ID}.${id}`, flags[id]])),
    [`flags.${ID}.journal`]: writeSlice(journalSlice, journal),
    ...outboxUpdate(
      actor,
      [],
      journal.records.map(({ id }) => id),
    ),
  };
  await actor.update(update, { diff: false, ...ownWrite() });
}
