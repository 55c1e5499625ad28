/**
 * Keeps the list of the creatures that have an open prompt, for those that this user owns. A write to any other
 * creature, and one that leaves the prompts as they were, costs only a look at the stored flags.
 */

import { onActorChange } from "../../foundry/authority/watch.ts";
import { isAnswered } from "../../foundry/commands/actions.ts";
import { findActor, world, type Actor5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { isSetAside } from "../../foundry/read/forms.ts";
import { markedActors } from "../../foundry/read/roster.ts";
import { readActor, type Reading } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { rulesFor, type Prompt } from "../../rules/engine/journal.ts";
import { byId, isRecord } from "../../rules/engine/lists.ts";
import { announce, type Topic } from "../parts/changes.ts";

/** Announced when the prompts that this user can answer may have changed. */
export const PROMPTS: Topic = "prompts";

/** An open prompt, with the creature that it is for. */
export interface Asked {
  actor: Actor5e;
  reading: Reading;
  prompt: Prompt;
}

/** By UUID, in the order in which the creatures began to wait. A reading is kept until the summary changes. */
const waiting = new Map<string, { summary: string; reading?: Reading }>();

/** A text that differs whenever the creature's prompts would be drawn differently. It is empty if there are none. */
function summarize(actor: Actor5e): string {
  const { journal, inbox } = flagsOf(actor);
  const prompts = isRecord(journal) && journal.prompts;
  if (!Array.isArray(prompts) || !prompts.length || !actor.isOwner || isSetAside(actor)) return "";
  const undecided = Object.values(isRecord(inbox) ? inbox : {}).filter((entry) => isRecord(entry) && !entry.quiet);
  const { ownership } = actor as { ownership?: unknown };
  return JSON.stringify([prompts, undecided, ownership, actor.name, actor.token?.name]);
}

function note(uuid: string, actor = findActor(uuid)): void {
  const summary = actor ? summarize(actor) : "";
  if (summary === (waiting.get(uuid)?.summary ?? "")) return;
  if (summary) waiting.set(uuid, { summary });
  else waiting.delete(uuid);
  announce(PROMPTS);
}

/** The prompts that this user can answer now. A GM can answer everyone's. */
export function answerable(): Asked[] {
  return [...waiting].flatMap(([uuid, known]) => {
    const actor = findActor(uuid);
    if (!actor) return [];
    const reading = (known.reading ??= readActor(actor));
    return reading.journal.prompts
      .filter((prompt) => rulesFor(prompt).every((rule) => byId(config().active, rule)))
      .filter(({ id, gm }) => (!gm || world().user.isGM) && !isAnswered(reading, id))
      .map((prompt) => ({ actor, reading, prompt }));
  });
}

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    deleteScene: [];
  }
}

export function watchPrompts(): void {
  const noteWaiting = () => waiting.forEach((_, uuid) => note(uuid));
  const noteMarked = () => markedActors().forEach(({ uuid }) => note(uuid));
  listen("ready", noteMarked);
  onActorChange(({ uuid }) => note(uuid));
  // An unlinked token's actor comes and goes with its token and its scene, and takes its name from that token.
  listen(["updateToken", "deleteToken", "deleteScene", "deleteActor"], noteWaiting);
  // It also takes its owners from its base actor.
  listen("updateActor", (_actor, changed) => ("ownership" in changed ? noteMarked() : undefined));
}
