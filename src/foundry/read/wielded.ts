/** Guesses which weapons a creature has in its hands, since a sheet only says which are equipped. */

import type { Readings } from "../../rules/engine/readings.ts";
import type { Actor5e, Item5e } from "../host/documents.ts";
import { recentMessages } from "./strikes.ts";

const isMelee = ({ system }: Item5e) => Number(!system.type?.value?.endsWith("R"));

function damageOf({ system }: Item5e): number {
  const { damage } = system as { damage?: { base?: { number?: number | null; denomination?: number | null } } };
  return (damage?.base?.number ?? 0) * (damage?.base?.denomination ?? 0);
}

/** The weapon that it used last comes first. Among the unused, melee weapons come first, and of those the one with the most damage. */
export function readWielded(actor: Actor5e): Readings["wielded"] {
  const used = recentMessages()
    .filter((message) => message.getAssociatedActor()?.uuid === actor.uuid)
    .map((message) => message.getAssociatedItem()?.id);
  const lastUse = ({ id }: Item5e) => used.lastIndexOf(id);
  return actor.items.contents
    .filter(({ type }) => type === "weapon")
    .toSorted((a, b) => lastUse(b) - lastUse(a) || isMelee(b) - isMelee(a) || damageOf(b) - damageOf(a))
    .map(({ id, system: { properties } }) => ({
      id,
      light: !!properties?.has("lgt"),
      twoHanded: !!properties?.has("two"),
    }));
}
