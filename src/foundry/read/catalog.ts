/** Items as patterns for new ones: those that a creature carries, and those of the world and its compendiums. */

import type { Ability } from "../../rules/engine/creature.ts";
import type { Ware } from "../../rules/engine/items.ts";
import { findDocument, type Document5e, type Item5e } from "../host.ts";
import { kindOf, priceOf } from "./gear.ts";
import { provide } from "./readings.ts";

interface SaveActivity {
  save?: { ability: Set<Ability>; dc: { value?: number; formula?: string } };
  damage?: { onSave?: string; parts?: { formula: string; types: Set<string> }[] };
}

type Details = Item5e["system"] & {
  rarity?: string;
  attuned?: boolean;
  identified?: boolean;
  source?: { rules?: string };
  activities?: { contents: SaveActivity[] };
};

function hazardOf({ activities }: Details): Ware["hazard"] {
  const { save, damage } = activities?.contents.find((activity) => activity.save) ?? {};
  const [ability] = save?.ability ?? [];
  const dc = save?.dc.value || Number(save?.dc.formula);
  if (!ability || !dc) return null;
  const parts = (damage?.parts ?? []).filter(({ formula }) => formula && !formula.includes("@"));
  const dealt = parts.map(({ formula, types: [type = ""] }) => ({ formula, type }));
  return { ability, dc, half: damage?.onSave === "half", damage: dealt };
}

export const isPhysical = (document: Document5e | null | undefined): document is Item5e =>
  document?.documentName === "Item" && (document as Item5e).system.quantity !== undefined;

/** Work on an unidentified item would give its rarity and price away. */
const isKnown = (item: Document5e | null | undefined): item is Item5e =>
  isPhysical(item) && (item.system as Details).identified !== false;

function readWare(item: Item5e): Ware {
  const system: Details = item.system;
  return {
    id: item.id,
    identifier: item.identifier,
    name: item.name,
    kind: kindOf(item) ?? "other",
    quantity: system.quantity ?? 1,
    magical: !!system.properties?.has("mgc"),
    price: priceOf(item),
    type: item.type,
    subtype: system.type?.value ?? "",
    rarity: system.rarity ?? "",
    inUse: (["equipped", "attuned"] as const).filter((way) => system[way]),
    hazard: hazardOf(system),
  };
}

/** dnd5e's 2024 ammunition comes as a bundle, with the whole bundle's price on it. */
function asPattern(item: Item5e): Ware {
  const ware = readWare(item);
  const isBundle = ware.subtype === "ammo" && (item.system as Details).source?.rules === "2024";
  return isBundle ? { ...ware, price: Math.ceil(ware.price / (ware.quantity || 1)) } : ware;
}

/** Nothing for text that is no UUID, which Foundry would throw at. */
export async function loadDocument(uuid: string): Promise<Document5e | null> {
  try {
    return (await fromUuid(uuid as never)) as Document5e | null;
  } catch {
    return null;
  }
}

class NotLoaded extends Error {}

/** What `withItems` has fetched for the run in hand. */
let loaded = new Map<string, Document5e | null>();

/** Decisions cannot wait for a compendium. One that asks for an item is abandoned, and run again once that is here. */
export async function withItems<T>(decide: () => T | Promise<T>): Promise<T> {
  const fetched: typeof loaded = new Map();
  for (;;) {
    try {
      loaded = fetched;
      return await decide();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      fetched.set(error.message, await loadDocument(error.message));
    }
  }
}

provide("inventory", ({ items }) =>
  items.contents.filter((item) => isKnown(item) && item.system.type?.value !== "natural").map(readWare),
);

provide("catalog", () => ({
  has: (uuid) => !!findDocument(uuid),
  get(uuid) {
    if (!loaded.has(uuid)) throw new NotLoaded(uuid);
    const item = loaded.get(uuid);
    return isKnown(item) ? asPattern(item) : undefined;
  },
}));
