/** Reduces a card to what this user may see of it, and brings it up to date from the journals. */

import { holderOf } from "../../foundry/commands/actions.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { readActor, subjectOf, type Reading } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import type { CardPart } from "../../foundry/write/cards.ts";
import type { Prompt } from "../../rules/engine/journal.ts";
import { byId, unique } from "../../rules/engine/lists.ts";
import { seesRoll, shareShown } from "../../rules/engine/secrets.ts";
import { openPrompts } from "../../rules/status.ts";

/** A part with only the notes and prompts that this user is shown. */
export interface SeenPart extends CardPart {
  prompts: Prompt[];
  undoable: boolean;
  /** Whether some of its notes are left out because they tell the result of a roll that this user could not see. */
  hasHiddenResult: boolean;
}

/** One creature's parts of a card, brought up to date from its journal where that still has them. */
export interface Group {
  name: string;
  img: CardPart["img"];
  parts: SeenPart[];
  /** How the creature stands now, if it still exists and this user may know its numbers. */
  live: { actor: Actor5e; reading: Reading } | undefined;
  /** Whether the card should say that the creature has been deleted. */
  gone: boolean;
}

const readings = new Map<Actor5e, Reading>();

/** The cards that are redrawn together share one reading of each actor. */
function sharedReading(actor: Actor5e): Reading {
  if (!readings.size) queueMicrotask(() => readings.clear());
  const reading = readings.get(actor) ?? readActor(actor);
  readings.set(actor, reading);
  return reading;
}

/** Groups a card's parts by creature, and leaves out the creatures of which this user is shown nothing. */
export function groupsSeen(parts: CardPart[]): Group[] {
  const viewer = viewerOf();
  return unique(parts.map(({ actor }) => actor)).flatMap((uuid) => {
    const stored = parts.filter((part) => part.actor === uuid);
    const latest = stored.at(-1);
    if (!latest) return [];
    const actor = holderOf(latest);
    const reading = actor && sharedReading(actor);
    const isOwner = !!actor?.isOwner;
    const mayKnow = viewer.isGM || isOwner || (!latest.npc && !latest.hidden);
    const open = reading && mayKnow ? openPrompts(subjectOf(actor, reading), reading.journal.prompts) : [];

    const seen = stored.flatMap((part): SeenPart[] => {
      const record = byId(reading?.journal.records ?? [], part.id);
      const fresh = { ...part, ...record, prompts: open.filter((prompt) => prompt.record === part.id) };
      const { notes, prompts } = shareShown(viewer, fresh, isOwner);
      if (!notes.length && !prompts.length) return [];
      const undoable = viewer.isGM && (prompts.length > 0 || !!record?.changes.length);
      const hasHiddenResult = mayKnow && fresh.notes.some((note) => !seesRoll(viewer, note));
      return [{ ...fresh, notes, prompts, undoable, hasHiddenResult }];
    });
    const live = reading && mayKnow ? { actor, reading } : undefined;
    const last = seen.at(-1);
    return last ? { name: last.name, img: last.img, parts: seen, live, gone: !actor && mayKnow } : [];
  });
}
