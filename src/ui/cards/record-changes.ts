/**
 * Works out which journal records a write has changed, so that only the cards that show those are drawn again. A long
 * chat log therefore adds nothing to the cost of a hit.
 */

import { onActorChange } from "../../foundry/authority/watch.ts";
import { findActor, type Actor5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { currentUuid } from "../../foundry/read/forms.ts";
import type { CardPart } from "../../foundry/write/cards.ts";
import type { Journal } from "../../rules/engine/journal.ts";
import { announce, type Topic } from "../parts/changes.ts";

/** For each of a creature's topics, a short text that differs whenever a card with that topic could. */
type Summary = Map<Topic, string>;

/** Each creature's summary as of its last write, by its UUID. */
const summaries = new Map<string, Summary>();

const recordTopic = (id: string): Topic => `record ${id}`;

/** Announced when a creature is created or deleted, or when this user gains or loses ownership of it. */
const accessTopic = (uuid: string): Topic => `access ${uuid}`;

const listed = <T>(stored: T[] | undefined): T[] => (Array.isArray(stored) ? stored : []);

/** The journal is not validated here, because nothing is drawn from a summary. */
function summarize(actor: Actor5e): Summary {
  const journal = flagsOf(actor).journal as Partial<Journal> | null | undefined;
  const summary = new Map([[accessTopic(actor.uuid), String(actor.isOwner)]]);
  // When a later record is undone, an earlier card may become the newest one about what it follows.
  let undoneSince = 0;
  for (const record of listed(journal?.records).toReversed()) {
    if (!record) continue;
    if (record.undone) undoneSince++;
    const prompts = listed(journal?.prompts).filter((prompt) => prompt?.record === record.id);
    summary.set(
      recordTopic(record.id),
      [record.notes?.length, record.changes?.length, prompts.length, undoneSince].join(),
    );
  }
  return summary;
}

function announceDifferences(uuid: string, actor: Actor5e | undefined): void {
  const before: Summary = summaries.get(uuid) ?? new Map();
  const now: Summary = actor ? summarize(actor) : new Map();
  if (actor) summaries.set(uuid, now);
  else summaries.delete(uuid);
  announce(...[...before.keys(), ...now.keys()].filter((topic) => before.get(topic) !== now.get(topic)));
}

/** The UUIDs of every form that a card's creatures had when it was posted, or have now. */
export const creaturesOf = (parts: CardPart[]): string[] =>
  parts.flatMap(({ actor, original }) => [actor, currentUuid(actor), original ?? actor]);

/** The topics that are announced when the records behind a card change. */
export function recordTopics(parts: CardPart[]): Topic[] {
  const creatures = creaturesOf(parts);
  for (const uuid of creatures) {
    const actor = !summaries.has(uuid) && findActor(uuid);
    if (actor) summaries.set(uuid, summarize(actor));
  }
  return [...parts.map(({ id }) => recordTopic(id)), ...creatures.map(accessTopic)];
}

export function watchRecords(): void {
  onActorChange(({ uuid }) => announceDifferences(uuid, findActor(uuid)));
  listen("deleteToken", ({ actor, actorLink }) => {
    if (actor && !actorLink) announceDifferences(actor.uuid, undefined);
  });
}
