/** Reads proficiencies of every kind, as dnd5e lists and stores them. */

import { isRecord } from "../../rules/engine/lists.ts";
import { TRAIT_KINDS, type Trait, type TraitKind } from "../../rules/engine/traits.ts";
import { systemConfig } from "../compat/dnd5e.ts";
import { cached } from "../host/cache.ts";
import { recordAt, type Data } from "../host/documents.ts";

declare const dnd5e: { documents: { Trait: { keyLabel(key: string, config: { trait: string }): string } } };

/** The lists in `CONFIG.DND5E` that hold each kind. */
const LISTS: Record<TraitKind, string[]> = {
  skills: ["skills"],
  tool: ["tools", "vehicleTypes"],
  languages: ["languages"],
  weapon: ["weaponProficiencies", "weaponIds"],
  armor: ["armorProficiencies"],
};

/** The kinds that an actor keeps as a set of keys. Skills and tools have a level each instead. */
const SETS: Partial<Record<string, string>> = { languages: "languages", weapon: "weaponProf", armor: "armorProf" };

const keysIn = (tree: Data): string[] =>
  Object.entries(tree).flatMap(([key, entry]) =>
    isRecord(entry) ? [...(entry.selectable === false ? [] : [key]), ...keysIn(recordAt(entry, "children"))] : key,
  );

/** Whether a trait, such as `skills:ath`, has a level, as opposed to being in a set or not. */
export const isLevelled = (id: string): boolean => !Object.keys(SETS).some((kind) => id.startsWith(`${kind}:`));

/** Where under `system` a trait's level is, or the set that holds its key. */
export function levelPath(id: string): string {
  const [kind = "", key] = id.split(":");
  return SETS[kind] ? `traits.${SETS[kind]}.value` : `${kind === "tool" ? "tools" : kind}.${key}.value`;
}

/** dnd5e is slow to find a name, since it searches its lists and compendium indexes for each. */
const names = new Map<string, string>();

/** dnd5e's name for a proficiency, in the user's language. */
export function traitName(kind: TraitKind, key: string): string {
  const name = names.get(`${kind}:${key}`) ?? dnd5e.documents.Trait.keyLabel(key, { trait: kind });
  // dnd5e gives back the key while it knows no name, which it may learn when a compendium has been indexed.
  if (name !== key) names.set(`${kind}:${key}`, name);
  return name;
}

const isIterable = (value: unknown) => value instanceof Set || Array.isArray(value);

const byName = new Intl.Collator();

/** Every proficiency that dnd5e knows of, with the level at which the actor has it. */
export const readTraits = cached(({ system }): Trait[] => {
  return TRAIT_KINDS.flatMap((kind) =>
    LISTS[kind]
      .flatMap((list) => keysIn(recordAt(systemConfig(), list)))
      .map((key) => {
        const id = `${kind}:${key}`;
        const held: unknown = foundry.utils.getProperty(system, levelPath(id));
        const level = Number(isIterable(held) ? [...held].includes(key) : (held ?? 0));
        return { id, kind, key, level, name: traitName(kind, key) };
      })
      .sort((a, b) => byName.compare(a.name, b.name)),
  );
});
