/**
 * Posts and updates chat cards. A card is a plain chat message whose flag lists records, and each client draws it from
 * the actors' journals.
 */

import * as v from "valibot";
import { RecordSchema, type JournalRecord, type Prompt } from "../../rules/engine/journal.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import { shareShown, type Viewer } from "../../rules/engine/secrets.ts";
import { readSlice, slice, writeSlice } from "../../rules/engine/slices.ts";
import { t } from "../../rules/engine/text.ts";
import { findActor, ID, ownWrite, recordAt, world, type Actor5e, type Message5e } from "../host/documents.ts";
import { escapeHtml, say } from "../host/language.ts";
import { appearanceOf } from "../read/creature.ts";
import { flagsOf, readJournal } from "../read/flags.ts";
import { transformationOf } from "../read/forms.ts";
import { markedActors } from "../read/roster.ts";
import { viewerOf } from "../read/viewer.ts";

/** A running log keeps this many lines. */
const LINE_LIMIT = 60;

/** A card counts as being in view while it is among this many of the latest messages. */
const IN_VIEW = 3;

/**
 * One creature's part of a card. It is a copy of the record, for when the actor has been deleted or has forgotten it.
 */
const PartSchema = v.object({
  ...v.pick(RecordSchema, ["id", "at", "hidden", "logged", "inCombat", "isFollowUp", "notes", "undone"]).entries,
  actor: v.string(),
  /** The UUID of the actor that will hold the record once a transformation has ended. */
  original: v.optional(v.string()),
  name: v.string(),
  img: v.string(),
  npc: v.boolean(),
});
export type CardPart = v.InferOutput<typeof PartSchema>;

const cardSlice = slice({ parts: v.array(PartSchema) }, () => ({ parts: [] }));

export const readCard = (message: Message5e) => readSlice(cardSlice, flagsOf(message).card);

/** A player who owns nothing and has seen no hidden roll. */
const ANYONE: Viewer = { id: "", isGM: false, knowsDc: () => false, knowsArmorClass: () => false };

/** Whether the card has a line for a viewer, who owns the creatures that `owns` accepts. */
function hasLines(viewer: Viewer, parts: CardPart[], owns: (actor: Actor5e) => boolean): boolean {
  return parts.some((part) => {
    const actor = findActor(part.actor);
    const shown = (prompts: Prompt[]) => shareShown(viewer, { ...part, prompts }, !!actor && owns(actor));
    if (shown([]).notes.length) return true;
    return !!actor && shown(readJournal(actor).prompts.filter(({ record }) => record === part.id)).prompts.length > 0;
  });
}

/** The users to whisper a card to, who are those that it has something to tell. It is empty if that is everyone. */
function audience(parts: CardPart[]): string[] {
  if (hasLines(ANYONE, parts, () => false)) return [];
  return world()
    .users.contents.filter(
      (user) => user.isGM || hasLines(viewerOf(user), parts, (actor) => actor.testUserPermission(user, "OWNER")),
    )
    .map(({ id }) => id);
}

/** Records of one actor that belong on cards. */
export interface Posting {
  actor: Actor5e;
  records: JournalRecord[];
  /** Whether a card that is not in the log may be posted. */
  mayCreate(card: string): boolean;
}

/**
 * Whether a card has gained lines that all its readers are shown. A card that moved for a line which some of them may
 * not read, such as a hidden creature's, would tell them that something had happened. A follow-up is no news.
 */
function hasNewsForAll(before: CardPart[], after: CardPart[]): boolean {
  const news = after
    .map((part) => ({ ...part, notes: part.notes.slice(byId(before, part.id)?.notes.length) }))
    .filter(({ notes, undone, isFollowUp }) => notes.length && !undone && !isFollowUp);
  return news.length > 0 && same(audience(news), audience(after));
}

/** What the journals still hold of a card, oldest first. It is all that is left if its move was interrupted. */
function recoveredParts(id: string): CardPart[] {
  const parts = markedActors().flatMap((actor) => {
    // Searching the stored text is much quicker than validating every journal.
    if (!JSON.stringify(flagsOf(actor).journal ?? "").includes(id)) return [];
    const records = readJournal(actor).records.filter(({ card, notes }) => card === id && notes.length);
    return merge([], actor, records);
  });
  return parts.sort((a, b) => a.at - b.at);
}

/** What must be written for one card to hold these records, or an empty list if nothing must. */
function planCard(id: string, postings: Posting[], resumed: boolean) {
  const message = world().messages.get(id);
  const { value, fault } = message ? readCard(message) : { value: cardSlice.initial(), fault: undefined };
  if (fault || (message && !message.isOwner)) return [];
  const allowed = postings.filter((posting) => message || posting.mayCreate(id));
  let parts = resumed && !message && allowed.length ? recoveredParts(id) : value.parts;
  for (const { actor, records } of allowed) {
    const own = records.filter(({ card }) => card === id);
    if (own.length) parts = merge(parts, actor, own);
  }
  if (same(parts, value.parts) || !(message || hasLines({ ...ANYONE, isGM: true }, parts, () => true))) return [];
  const isBuried = !!message && !world().messages.contents.slice(-IN_VIEW).includes(message);
  const write = !message ? "create" : isBuried && hasNewsForAll(value.parts, parts) ? "move" : "update";
  // A card that moves takes its other flags along, such as the record of how it moved the clock.
  const kept = message && write === "move" ? message._source.flags : {};
  const flags = { ...kept, [ID]: { ...recordAt(kept, ID), card: writeSlice(cardSlice, { parts }) } };
  return { write, data: { _id: id, whisper: audience(parts), flags } };
}

/**
 * Creates or updates the cards of these records, in one write for the new cards and one for the old. A card that gets
 * news after it has scrolled away moves to the foot of the log, which Foundry can do only by deleting it and creating
 * it again. A card's id is fixed, so doing all this twice does nothing more. A card that would have no lines is not
 * posted. Pass `resumed` if an earlier attempt may have been interrupted.
 */
export async function postAllCards(postings: Posting[], { resumed = false } = {}): Promise<void> {
  const ids = unique(postings.flatMap(({ records }) => records.map(({ card }) => card)));
  const plans = ids.flatMap((id) => planCard(id, postings, resumed));
  const planned = (wanted: string) => plans.flatMap(({ data, write }) => (write === wanted ? data : []));
  const [updated, moved] = [planned("update"), planned("move")];
  const content = `<p>${escapeHtml(say(t("card.inactive")))}</p>`;
  const speaker = { alias: say(t("title")) };
  const fresh = [...moved, ...planned("create")].map((card) => ({ ...card, content, speaker }));
  const messages = ChatMessage.implementation;
  if (updated.length) await messages.updateDocuments(updated as never);
  const movedIds = moved.map(({ _id }) => _id);
  if (moved.length) await messages.deleteDocuments(movedIds, ownWrite());
  if (fresh.length) await messages.createDocuments(fresh as never, { keepId: true });
}

/** Adds records to a card's parts, or updates the parts that already show them. */
function merge(existing: CardPart[], actor: Actor5e, records: JournalRecord[]): CardPart[] {
  const { name, img, npc } = appearanceOf(actor);
  const formerId = actor.isPolymorphed && !actor.isToken && transformationOf(actor).originalActor;
  const parts = new Map(existing.map((part) => [part.id, part]));
  for (const record of records) {
    const original = formerId ? { original: `Actor.${formerId}` } : {};
    parts.set(
      record.id,
      v.parse(PartSchema, { name, img, ...parts.get(record.id), ...record, actor: actor.uuid, npc, ...original }),
    );
  }
  return [...parts.values()].slice(records.some(({ logged }) => logged) ? -LINE_LIMIT : 0);
}
