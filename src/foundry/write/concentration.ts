/**
 * Ends a concentration that one of our modifiers forbids, in such a way that Undo can bring it back with its effects.
 */

import { Resolver } from "../../rules/engine/resolver.ts";
import type { SideEffect } from "../../rules/engine/side-effects.ts";
import { journalSlice, type JournalRecord } from "../../rules/engine/journal.ts";
import { modifiersFor } from "../../rules/engine/modifiers.ts";
import { recall, Unanswered } from "../../rules/engine/questions.ts";
import { writeSlice } from "../../rules/engine/slices.ts";
import { Subject } from "../../rules/engine/subject.ts";
import { t } from "../../rules/engine/text.ts";
import { findDocument, ID, ownWrite, type Actor5e, type Document5e } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { readActor, type Reading } from "../read/situation.ts";

type Resume = Extract<SideEffect, { type: "concentrate" }>;

/** An effect, or anything that dnd5e deletes along with one. An activity has an `item` in place of a parent. */
interface Dependent extends Document5e {
  parent?: Document5e | null;
  item?: Document5e;
  getDependents?(): Dependent[];
}

/** Whatever holds such a document: an actor, an item or a scene. */
type Parent = Document5e & Partial<Pick<Actor5e, "createEmbeddedDocuments">>;

const concentrations = (actor: Actor5e) =>
  actor.effects.contents.filter(({ statuses }) => statuses.has("concentrating"));

function withDependents(document: Dependent): Resume["documents"] {
  const { uuid, documentName: type } = document;
  const parent = (type === "Activity" ? document.item : document.parent)?.uuid;
  const own = parent ? [{ uuid, parent, type, data: JSON.stringify(document.toObject()) }] : [];
  return [...own, ...(document.getDependents?.() ?? []).flatMap(withDependents)];
}

/** Whether the creature could concentrate again if this record were undone. */
function isCause({ creature, journal, world }: Reading, { id, changes }: JournalRecord): boolean {
  if (!changes.length) return false;
  const trial = new Resolver(creature, journal, world, recall(new Map()));
  try {
    trial.receive({ id, card: id, moment: null, quiet: false, event: { type: "undo", record: id, with: [] } });
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
  }
  return !modifiersFor(new Subject(trial.creature, world).modifierGroups(), ["cast.concentration"]).length;
}

/** Ends the actor's concentration, on the authority. The effects are first saved in the record that caused this. */
export async function breakConcentration(actor: Actor5e): Promise<void> {
  const reading = readActor(actor);
  const { journal } = reading;
  const cause = journal.records.findLast((record) => isCause(reading, record));
  const recorded = JSON.stringify(cause?.changes ?? []);
  const effects = concentrations(actor).filter(({ uuid }) => !recorded.includes(uuid));
  if (cause && effects.length) {
    for (const effect of effects) {
      const resume: Resume = { type: "concentrate", name: effect.name, documents: withDependents(effect) };
      const inverse = { type: "errand", errand: resume } as const;
      cause.changes.push({ op: "send", to: actor.uuid, inverse, step: cause.changes.at(-1)?.step });
    }
    await actor.update({ [`flags.${ID}.journal`]: writeSlice(journalSlice, journal) }, { diff: false, ...ownWrite() });
  }
  await actor.endConcentration();
}

/** Brings back a concentration and its effects. If the actor has begun another since, that one stays instead. */
export async function resumeConcentration(actor: Actor5e, { name, documents }: Resume): Promise<void> {
  const { limit = 1 } = actor.system.attributes.concentration ?? {};
  if (concentrations(actor).filter(({ uuid }) => uuid !== documents[0]?.uuid).length >= limit)
    return notify(t("undo.concentrating", { name: actor.name, effect: name }), "info");
  for (const { uuid, parent: parentUuid, type, data: json } of documents) {
    const parent: Parent | null = findDocument(parentUuid);
    if (!parent || findDocument(uuid)) continue;
    const data: { _id: string } = JSON.parse(json);
    if (type === "Activity") await parent.update({ [`system.activities.${data._id}`]: data });
    else await parent.createEmbeddedDocuments?.(type, [data], { keepId: true });
  }
}
