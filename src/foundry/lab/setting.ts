/** What the lab takes from the world: who is likely to fight, the rules and the tables. */

import { withPreset, type Settings } from "../../rules/engine/config.ts";
import { TABLE_IDS } from "../../rules/injuries/table.ts";
import type { Scenario } from "../../rules/lab/scenario.ts";
import { RULES } from "../../rules/registry.ts";
import { isCreature, selectedActors, world, type Actor5e } from "../host.ts";
import { settings } from "../settings.ts";
import { injuryTable } from "../tables.ts";

export const CURRENT = "current";

/** A preset keeps the GM's options, as it does when it is applied. */
export const settingsFor = (choice: string): Settings =>
  choice === CURRENT ? settings() : withPreset(RULES, settings(), choice);

export async function readSetting(): Promise<Pick<Scenario, "tables" | "legacy">> {
  const tables = await Promise.all(TABLE_IDS.map(async (id) => [id, await injuryTable(id)]));
  const version: unknown = game.settings.get("dnd5e" as never, "rulesVersion" as never);
  return { tables: Object.fromEntries(tables), legacy: version === "legacy" };
}

/** The selected NPCs, or else those of the current combat. Tokens of one actor are counted as the first of them. */
export function likelyMonsters(): { actor: Actor5e; count: number }[] {
  const npcs = (actors: (Actor5e | null)[]) => actors.filter(isCreature).filter(({ type }) => type === "npc");
  const { contents } = world().combats;
  const combat = contents.find(({ active }) => active) ?? contents[0];
  const selected = npcs(selectedActors());
  const found = selected.length ? selected : npcs(combat?.turns.map(({ actor }) => actor) ?? []);
  const groups = new Map<string, { actor: Actor5e; count: number }>();
  for (const actor of found) {
    if (!groups.has(actor.id)) groups.set(actor.id, { actor, count: 0 });
    groups.get(actor.id)!.count++;
  }
  return [...groups.values()];
}

/** World actors whose names hold the text, those that begin with it first. */
export function searchActors(typed: string): Actor5e[] {
  const text = typed.trim().toLowerCase();
  const place = ({ name }: Actor5e) => name.toLowerCase().indexOf(text);
  const found = text ? world().actors.contents.filter((actor) => isCreature(actor) && place(actor) >= 0) : [];
  return found.sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name));
}
