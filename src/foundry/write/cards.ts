/** A card is a plain chat message whose flag lists records. Each client draws it from the actors' journals. */

import * as v from "valibot";
import { RecordSchema, type JournalRecord } from "../../rules/engine/journal.ts";
import { same, unique } from "../../rules/engine/lists.ts";
import { readSlice, slice, writeSlice } from "../../rules/engine/slices.ts";
import { t } from "../../rules/engine/text.ts";
import { findActor, ID, world, type Actor5e, type Message5e } from "../host.ts";
import { escapeHtml, say } from "../language.ts";
import { appearanceOf } from "../read/creature.ts";
import { flagsOf } from "../read/flags.ts";

/** A running log keeps this many lines. */
const LINE_LIMIT = 60;

/** A copy of a record, for when its actor has gone or has forgotten it. */
const PartSchema = v.object({
  ...v.pick(RecordSchema, ["id", "at", "hidden", "logged", "notes", "undone"]).entries,
  actor: v.string(),
  /** Where the record will be once a transformation has ended. */
  original: v.optional(v.string()),
  name: v.string(),
  img: v.string(),
  npc: v.boolean(),
});
export type CardPart = v.InferOutput<typeof PartSchema>;

const cardSlice = slice({ parts: v.array(PartSchema) }, () => ({ parts: [] }));

export const readCard = (message: Message5e) => readSlice(cardSlice, flagsOf(message).card);

/** Whether a player who does not own the actor is told anything. */
export function isPublic({ hidden, npc, notes }: Pick<CardPart, "hidden" | "npc" | "notes">): boolean {
  if (hidden) return false;
  return npc ? notes.some((note) => note.public) : !notes.length || notes.some((note) => !note.gmOnly);
}

function audience(parts: CardPart[]): string[] {
  if (parts.some(isPublic)) return [];
  const told = parts.filter((part) => isPublic({ ...part, hidden: false, npc: false }));
  const actors = told.flatMap(({ actor }) => findActor(actor) ?? []);
  const users = world().users.contents;
  return users
    .filter((user) => user.isGM || actors.some((actor) => actor.testUserPermission(user, "OWNER")))
    .map(({ id }) => id);
}

/** Creates or updates the cards of these records. A card's id is fixed, so doing it twice does nothing more. */
export async function postCards(actor: Actor5e, records: JournalRecord[], mayCreate: (card: string) => boolean) {
  for (const id of unique(records.map(({ card }) => card))) {
    const message = world().messages.get(id);
    const { value, fault } = message ? readCard(message) : { value: cardSlice.initial(), fault: undefined };
    if (fault || !(message ? message.isOwner : mayCreate(id))) continue;
    const parts = merge(
      value.parts,
      actor,
      records.filter(({ card }) => card === id),
    );
    if (same(parts, value.parts)) continue;
    const data = { whisper: audience(parts), flags: { [ID]: { card: writeSlice(cardSlice, { parts }) } } };
    const alias = say(t("title"));
    const content = `<p>${escapeHtml(say(t("card.inactive")))}</p>`;
    if (message) await message.update(data);
    else
      await ChatMessage.implementation.create({ ...data, _id: id, content, speaker: { alias } } as never, {
        keepId: true,
      });
  }
}

function merge(existing: CardPart[], actor: Actor5e, records: JournalRecord[]): CardPart[] {
  const { name, img, npc } = appearanceOf(actor);
  const formerId = actor.isPolymorphed && !actor.isToken && (actor.flags.dnd5e?.originalActor as string | undefined);
  const parts = new Map(existing.map((part) => [part.id, part]));
  for (const record of records) {
    const original = formerId ? { original: `Actor.${formerId}` } : {};
    parts.set(
      record.id,
      v.parse(PartSchema, { name, img, ...parts.get(record.id), ...record, actor: actor.uuid, npc, ...original }),
    );
  }
  return [...parts.values()].slice(-LINE_LIMIT);
}
