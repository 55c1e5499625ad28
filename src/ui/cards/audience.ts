/** A card as this user may see it. */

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
  /** Whether it goes on with the result of a roll that this user could not see. */
  hasHiddenResult: boolean;
}

/** One creature's parts of a card, brought up to date from its journal where that still has them. */
export interface Group {
  parts: SeenPart[];
  /** How the creature stands now, if it still exists and this user may know its numbers. */
  live: { actor: Actor5e; reading: Reading } | undefined;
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

export function groupsSeen(parts: CardPart[]): Group[] {
  const viewer = viewerOf();
  return unique(parts.map(({ actor }) => actor)).flatMap((uuid) => {
    const stored = parts.filter((part) => part.actor === uuid);
    const latest = stored.at(-1)!;
    const actor = holderOf(latest);
    const reading = actor && sharedReading(actor);
    const isOwner = !!actor?.isOwner;
    const informed = viewer.isGM || isOwner || (!latest.npc && !latest.hidden);
    const open = reading && informed ? openPrompts(subjectOf(actor, reading), reading.journal.prompts) : [];

    const seen = stored.flatMap((part): SeenPart[] => {
      const record = byId(reading?.journal.records ?? [], part.id);
      const fresh = { ...part, ...record, prompts: open.filter((prompt) => prompt.record === part.id) };
      const { notes, prompts } = shareShown(viewer, fresh, isOwner);
      if (!notes.length && !prompts.length) return [];
      const undoable = viewer.isGM && (prompts.length > 0 || !!record?.changes.length);
      const hasHiddenResult = informed && fresh.notes.some((note) => !seesRoll(viewer, note));
      return [{ ...fresh, notes, prompts, undoable, hasHiddenResult }];
    });
    const live = reading && informed ? { actor, reading } : undefined;
    return seen.length ? { parts: seen, live, gone: !actor && informed } : [];
  });
}
