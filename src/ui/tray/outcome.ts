/** Finds what came of a press in the tray, for a user who cannot see the chat log. */

import type { Actor5e } from "../../foundry/host/documents.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { readJournal } from "../../foundry/read/flags.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import type { Note } from "../../rules/engine/journal.ts";
import { byId } from "../../rules/engine/lists.ts";
import { shareShown } from "../../rules/engine/secrets.ts";

export interface Outcome {
  name: string;
  notes: Note[];
}

/** Does something for a creature, and resolves to the lines that its cards gained meanwhile and this user may read. */
export async function outcomeOf(actor: Actor5e, work: () => unknown): Promise<Outcome> {
  const before = readJournal(actor).records;
  await work();
  const { name, npc } = appearanceOf(actor);
  const notes = readJournal(actor).records.flatMap(({ id, hidden, notes: all }) => {
    const share = { npc, hidden, notes: all.slice(byId(before, id)?.notes.length), prompts: [] };
    return shareShown(viewerOf(), share, actor.isOwner).notes;
  });
  return { name, notes };
}

/** Foundry hides the log while the sidebar is on another tab, and slides it off the screen while that is collapsed. */
export function isLogInView(): boolean {
  const { left = 0, width = 0 } = document.getElementById("chat")?.getBoundingClientRect() ?? {};
  return width > 0 && left + width / 2 < innerWidth;
}
