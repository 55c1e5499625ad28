/** Reads what the lab needs of the world: who is likely to fight, the rules and the injury tables. */

import { withPreset, type Settings } from "../../../rules/engine/config.ts";
import { TABLE_IDS } from "../../../rules/wounds/injuries/table.ts";
import type { Scenario } from "../../../lab/scenario.ts";
import { RULES } from "../../../rules/registry.ts";
import { isModern } from "../../../foundry/compat/dnd5e.ts";
import { isCreature, world, type Actor5e, type Token5e } from "../../../foundry/host/documents.ts";
import { partyActors } from "../../../foundry/read/roster.ts";
import { settings } from "../../../foundry/settings/store.ts";
import { injuryTable } from "../../../foundry/read/injury-tables.ts";

/** The choice that stands for the world's own rules, beside the presets. */
export const CURRENT = "current";

/** A preset keeps the GM's options, as it does when it is applied. */
export const settingsFor = (choice: string): Settings =>
  choice === CURRENT ? settings() : withPreset(RULES, settings(), choice);

export async function readSetting(): Promise<Pick<Scenario, "tables" | "legacy">> {
  const tables = await Promise.all(TABLE_IDS.map(async (id) => [id, await injuryTable(id)]));
  return { tables: Object.fromEntries(tables), legacy: !isModern() };
}

/** The characters of the party. Its NPCs are left out, since the lab puts every NPC among the monsters. */
export const likelyParty = (): Actor5e[] => partyActors().filter(({ type }) => type === "character");

/** Whether this is a living NPC that is not on the party's side. */
function isFoe(token: Token5e | null | undefined, actor: unknown): actor is Actor5e {
  if (!isCreature(actor) || actor.type !== "npc") return false;
  const isDead = actor.statuses.has("dead") || actor.system.attributes.hp.value <= 0;
  const isFriend = (token?._source.disposition ?? 0) > 0 || actor.hasPlayerOwner || partyActors().includes(actor);
  return !isDead && !isFriend;
}

/** The selected foes, or else those of the current combat. Tokens of one actor are counted as the first of them. */
export function likelyMonsters(): { actor: Actor5e; count: number }[] {
  const foes = (places: { token: Token5e | null; actor: unknown }[]) =>
    places.flatMap(({ token, actor }) => (isFoe(token, actor) ? actor : []));
  const { contents } = world().combats;
  const combat = contents.find(({ active }) => active) ?? contents[0];
  const tokens = (canvas.tokens?.controlled ?? []).map(({ document }) => document as unknown as Token5e);
  const selected = foes(tokens.map((token) => ({ token, actor: token.actor })));
  const found = selected.length ? selected : foes(combat?.turns.filter(({ defeated }) => !defeated) ?? []);
  const groups = new Map<string, { actor: Actor5e; count: number }>();
  for (const actor of found) {
    const group = groups.get(actor.id) ?? { actor, count: 0 };
    group.count++;
    groups.set(actor.id, group);
  }
  return [...groups.values()];
}

/** Finds the world actors whose names contain the text. Those that begin with it come first. */
export function searchActors(typed: string): Actor5e[] {
  const text = typed.trim().toLowerCase();
  const place = ({ name }: Actor5e) => name.toLowerCase().indexOf(text);
  const found = text ? world().actors.contents.filter((actor) => isCreature(actor) && place(actor) >= 0) : [];
  return found.sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name));
}
