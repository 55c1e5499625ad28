/** Proficiencies of every kind, as dnd5e lists and stores them. */

import { TRAIT_KINDS, type Trait, type TraitKind } from "../../rules/engine/traits.ts";
import { systemConfig } from "../compat/dnd5e.ts";
import type { Actor5e } from "../host/documents.ts";
import { provide } from "./readings.ts";

declare const dnd5e: { documents: { Trait: { keyLabel(key: string, config: { trait: string }): string } } };

type Tree = Record<string, { children?: Tree; selectable?: boolean }>;

/** The lists in `CONFIG.DND5E`. */
const LISTS: Record<TraitKind, string[]> = {
  skills: ["skills"],
  tool: ["tools", "vehicleTypes"],
  languages: ["languages"],
  weapon: ["weaponProficiencies", "weaponIds"],
  armor: ["armorProficiencies"],
};

/** Those that an actor keeps as a set of keys. Skills and tools have a level each. */
const SETS: Partial<Record<string, string>> = { languages: "languages", weapon: "weaponProf", armor: "armorProf" };

const keysIn = (tree: Tree): string[] =>
  Object.entries(tree).flatMap(([key, { children, selectable }]) => [
    ...(selectable === false ? [] : [key]),
    ...keysIn(children ?? {}),
  ]);

export const isLevelled = (id: string): boolean => !SETS[id.split(":")[0]!];

/** Where under `system` a trait's level is, or the set that holds its key. */
export function levelPath(id: string): string {
  const [kind = "", key] = id.split(":");
  return SETS[kind] ? `traits.${SETS[kind]}.value` : `${kind === "tool" ? "tools" : kind}.${key}.value`;
}

function readTraits({ system }: Actor5e): Trait[] {
  const lists = systemConfig() as unknown as Record<string, Tree>;
  return TRAIT_KINDS.flatMap((kind) =>
    LISTS[kind]
      .flatMap((list) => keysIn(lists[list] ?? {}))
      .map((key) => {
        const id = `${kind}:${key}`;
        const held = foundry.utils.getProperty(system, levelPath(id)) as number | Iterable<string> | undefined;
        const level = typeof held === "object" ? Number([...held].includes(key)) : (held ?? 0);
        return { id, kind, key, level, name: dnd5e.documents.Trait.keyLabel(key, { trait: kind }) };
      })
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
}

provide("traits", readTraits);
