/**
 * Reads and writes dnd5e 6's own renown: actors of the type `faction`, and items of the type `renown`. dnd5e 5 has
 * neither.
 */

import type { SystemRenown } from "../../rules/campaign/renown/renown.ts";
import { ID, world, type Actor5e, type Data, type Document5e, type Item5e } from "../host/documents.ts";

/** What one renown item gives or takes. `faction` is the identifier of a faction actor. */
export interface RenownModifier {
  faction: string;
  value: number;
}

export const isFaction = ({ type }: Document5e): boolean => type === "faction";

export const renownItems = (actor: Actor5e): Item5e[] => actor.items.contents.filter(({ type }) => type === "renown");

export const modifiersOf = ({ system }: Item5e): RenownModifier[] =>
  (system as { modifiers?: RenownModifier[] }).modifiers ?? [];

/** The id of the deed that an item mirrors, if it is one of ours. */
export const deedOn = ({ flags }: Item5e): string | undefined => flags[ID]?.deed as string | undefined;

export function readSystemRenown(actor: Actor5e): SystemRenown {
  const actors = world().actors.contents.filter(isFaction) as (Actor5e & { identifier: string })[];
  const factions = actors.map(({ identifier, name }) => ({ identifier, name }));
  const nameOf = (id: string) => factions.find(({ identifier }) => identifier === id)?.name ?? id;
  const awards = renownItems(actor)
    .filter((item) => !deedOn(item))
    .flatMap((item) =>
      modifiersOf(item).flatMap(({ faction, value }, i) =>
        faction && value ? { id: `${item.id}-${i}`, faction: nameOf(faction), by: value, reason: item.name } : [],
      ),
    );
  return { factions, awards };
}

export const renownItemData = (deed: string, name: string, modifiers: RenownModifier[]): Data => ({
  type: "renown",
  name,
  system: { modifiers },
  flags: { [ID]: { deed } },
});
