/** Guesses which weapons a creature has in its hands, since a sheet only says which are equipped. */

import type { Readings } from "../../rules/engine/readings.ts";
import type { Actor5e, Item5e } from "../host/documents.ts";
import { priceOf } from "./gear.ts";
import { recentMessages } from "./strikes.ts";

const isMelee = ({ system }: Item5e) => Number(!system.type?.value?.endsWith("R"));

/** The weapon that it used last comes first. Among the unused, melee weapons come first, and the dearest of those. */
export function readWielded(actor: Actor5e): Readings["wielded"] {
  const used = recentMessages()
    .filter((message) => message.getAssociatedActor()?.uuid === actor.uuid)
    .map((message) => message.getAssociatedItem()?.id);
  const lastUse = ({ id }: Item5e) => used.lastIndexOf(id);
  return actor.items.contents
    .filter(({ type }) => type === "weapon")
    .toSorted((a, b) => lastUse(b) - lastUse(a) || isMelee(b) - isMelee(a) || priceOf(b) - priceOf(a))
    .map(({ id, system: { properties } }) => ({
      id,
      light: !!properties?.has("lgt"),
      twoHanded: !!properties?.has("two"),
    }));
}
