/** Reads an item as the gear that the rules work on. */

import { KIT_IDENTIFIER } from "../../rules/core/kits.ts";
import type { Gear } from "../../rules/engine/creature.ts";
import { COINS } from "../../rules/engine/purse.ts";
import { ID, type Item5e } from "../host/documents.ts";
import { aidOf } from "./aids.ts";
import { readState, type Fault } from "./flags.ts";
import { gearIdentifier, usesOf } from "./kits.ts";

const ARMOR_TYPES = ["light", "medium", "heavy", "natural"];

export function kindOf(item: Item5e): Gear["kind"] | undefined {
  const subtype = item.system.type?.value ?? "";
  if (item.type === "weapon") return "weapon";
  if (item.type === "equipment" && subtype === "shield") return "shield";
  if (item.type === "equipment" && ARMOR_TYPES.includes(subtype)) return "armor";
  if (item.system.quantity === undefined) return undefined;
  const identifier = gearIdentifier(item);
  if (/^rations?(-|$)/.test(identifier)) return "food";
  if (KIT_IDENTIFIER.test(identifier)) return "consumable";
  return ID in item._source.flags || aidOf(item, identifier) ? "other" : undefined;
}

/** The item's stored price, without what our enchantment adds to it for workmanship. */
export const storedPrice = (item: Item5e) => item._source.system?.price;

/** The item's price in copper pieces. */
export function priceOf(item: Item5e): number {
  const { value = 0, denomination = "gp" } = (ID in item._source.flags ? storedPrice(item) : item.system.price) ?? {};
  return Math.round(value * (COINS[denomination] ?? 0));
}

/** Returns nothing for an item that no rule has a use for. */
export function readGear(item: Item5e, faults: Fault[] = []): Gear | undefined {
  const kind = kindOf(item);
  if (!kind) return undefined;
  const { type, equipped, quantity, properties, armor } = item.system;
  const identifier = gearIdentifier(item);
  const aid = aidOf(item, identifier);
  return {
    id: item.id,
    identifier,
    name: item.name,
    kind,
    ...(aid && { aid }),
    // Loot cannot be equipped, so an aid of that type counts while it is carried.
    equipped: equipped ?? !!aid,
    quantity: quantity ?? 1,
    ...usesOf(item, identifier),
    magical: !!properties?.has("mgc"),
    natural: type?.value === "natural" || identifier === "unarmed-strike",
    martial: !!type?.value?.startsWith("martial"),
    ac: armor?.value ?? 0,
    price: priceOf(item),
    state: readState(item, "itemState", faults),
  };
}
