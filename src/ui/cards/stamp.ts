/** Tells cheaply whether an old card could look different, so that a long chat log adds nothing to the cost of a hit. */

import { findActor, type Actor5e } from "../../foundry/host/documents.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { currentUuid } from "../../foundry/read/forms.ts";
import type { CardPart } from "../../foundry/write/cards.ts";
import type { Journal } from "../../rules/engine/journal.ts";

const listed = <T>(stored: T[] | undefined): T[] => (Array.isArray(stored) ? stored : []);

/** The journal is not validated here, since nothing is drawn from what this returns. */
function stampIn(actor: Actor5e | undefined, id: string): string {
  if (!actor) return "gone";
  const journal = flagsOf(actor).journal as Partial<Journal> | null | undefined;
  const records = listed(journal?.records);
  const at = records.findIndex((record) => record?.id === id);
  const record = records[at];
  if (!record) return String(actor.isOwner);
  const asked = listed(journal?.prompts).filter((prompt) => prompt?.record === id).length;
  // When a later record is undone, this card may become the newest about what it follows.
  const undoneSince = records.slice(at).filter((later) => later?.undone).length;
  return [actor.isOwner, record.notes?.length, record.changes?.length, asked, undoneSince].join();
}

/** It changes whenever the records behind a card do. */
export const stampOf = (parts: CardPart[]): string =>
  parts
    .map(({ id, actor, original = "" }) => stampIn(findActor(currentUuid(actor)) ?? findActor(original), id))
    .join(" ");
