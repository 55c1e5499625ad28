/** A card as this user may see it. Every secret is kept or told here. */

import { holderOf } from "../foundry/commands.ts";
import { world, type Actor5e } from "../foundry/host.ts";
import { readActor, subjectOf, type Reading } from "../foundry/read/situation.ts";
import type { CardPart } from "../foundry/write/cards.ts";
import { publicNotes, type Note, type Prompt } from "../rules/engine/journal.ts";
import { byId, unique } from "../rules/engine/lists.ts";
import { openPrompts } from "../rules/status.ts";

/** A part with only the notes and prompts that this user is shown. */
export interface SeenPart extends CardPart {
  prompts: Prompt[];
  undoable: boolean;
}

/** One creature's parts of a card, brought up to date from its journal where that still has them. */
export interface Group {
  parts: SeenPart[];
  /** How the creature stands now, if it still exists and this user may know its numbers. */
  live: { actor: Actor5e; reading: Reading } | undefined;
  gone: boolean;
}

export function groupsSeen(parts: CardPart[]): Group[] {
  const { isGM } = world().user;
  return unique(parts.map(({ actor }) => actor)).flatMap((uuid) => {
    const stored = parts.filter((part) => part.actor === uuid);
    const latest = stored.at(-1)!;
    const actor = holderOf(latest);
    const reading = actor && readActor(actor);
    const insider = isGM || !!actor?.isOwner;
    const trusted = insider || (!latest.npc && !latest.hidden);
    const prompts = reading && trusted ? openPrompts(subjectOf(actor, reading), reading.journal.prompts) : [];
    const shown = (notes: Note[]) => (trusted ? notes.filter(({ gmOnly }) => isGM || !gmOnly) : publicNotes(notes));

    const seen = stored.flatMap((part): SeenPart[] => {
      const record = byId(reading?.journal.records ?? [], part.id);
      const fresh = { ...part, ...record };
      const [notes, own] = [shown(fresh.notes), prompts.filter((prompt) => prompt.record === part.id)];
      if ((fresh.hidden && !insider) || (!notes.length && !own.length)) return [];
      return [{ ...fresh, notes, prompts: own, undoable: isGM && (own.length > 0 || !!record?.changes.length) }];
    });
    const live = reading && trusted ? { actor, reading } : undefined;
    return seen.length ? { parts: seen, live, gone: !actor && trusted } : [];
  });
}
