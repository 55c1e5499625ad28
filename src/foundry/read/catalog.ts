/** Reads items as patterns for new ones: those that a creature carries, and those of the world and its compendiums. */

import type { Ability } from "../../rules/engine/creature.ts";
import type { Content, Ware } from "../../rules/engine/items.ts";
import type { Readings } from "../../rules/engine/readings.ts";
import {
  findDocument,
  isDocument,
  loadDocument,
  type Actor5e,
  type Document5e,
  type Item5e,
} from "../host/documents.ts";
import { kindOf, priceOf } from "./gear.ts";
import { identifierOf } from "./identity.ts";

interface SaveActivity {
  save?: { ability: Set<Ability>; dc: { value?: number; formula?: string } };
  damage?: { onSave?: string; parts?: { formula: string; types: Set<string> }[] };
}

type Details = Item5e["system"] & {
  rarity?: string;
  attuned?: boolean;
  contents?: Map<string, Item5e>;
  activities?: { contents: SaveActivity[] };
};

/** The save and the damage that an item such as a poison or a trap calls for. */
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
  isDocument(document, "Item") && document.system.quantity !== undefined;

/** Unidentified items are left out, because working on one would give away its rarity and price. */
const isKnown = (item: Document5e | null | undefined): item is Item5e =>
  isPhysical(item) && item.system.identified !== false;

/** dnd5e's 2024 ammunition carries the price of a whole bundle, in copper, however many pieces are left. */
const BUNDLES: Partial<Record<string, { pieces: number; price: number }>> = {
  arrows: { pieces: 20, price: 100 },
  bolts: { pieces: 20, price: 100 },
  "bullets-firearm": { pieces: 10, price: 300 },
  "bullets-sling": { pieces: 20, price: 4 },
  needles: { pieces: 50, price: 100 },
};

/** The price of one piece. Some importers have divided the bundle's price already, and a magic piece has its own. */
function piecePrice(item: Item5e): number {
  const [price, bundle] = [priceOf(item), BUNDLES[identifierOf(item)]];
  const isBundle = bundle && price >= bundle.price && !item.system.properties?.has("mgc");
  return isBundle ? price / bundle.pieces : price;
}

function readWare(item: Item5e): Ware {
  const system: Details = item.system;
  return {
    id: item.id,
    identifier: identifierOf(item),
    name: item.name,
    kind: kindOf(item) ?? "other",
    quantity: system.quantity ?? 1,
    magical: !!system.properties?.has("mgc"),
    price: piecePrice(item),
    type: item.type,
    subtype: system.type?.value ?? "",
    rarity: system.rarity ?? "",
    inUse: (["equipped", "attuned"] as const).filter((way) => system[way]),
    hazard: hazardOf(system),
  };
}

/** Loads an item and all that it holds. A container in a compendium gives its contents only after a wait. */
async function loadWare(uuid: string): Promise<Ware | undefined> {
  const item = await loadDocument(uuid);
  if (!isKnown(item)) return undefined;
  const contents = await contentsOf(item, uuid);
  return { ...readWare(item), ...(contents.length && { contents }) };
}

/** The items directly inside a container. dnd5e keeps each item's container in the index of its compendium. */
async function heldBy(container: Item5e): Promise<(Document5e | null)[]> {
  if (container.type !== "container") return [];
  const { pack, actor } = container;
  const { contents }: Details = container.system;
  if (!pack || actor) return [...(contents?.values() ?? [])];
  const index = (await game.packs.get(pack)?.getIndex()) ?? [];
  const held = [...index].filter((entry) => foundry.utils.getProperty(entry, "system.container") === container.id);
  return Promise.all(held.map(({ uuid }) => loadDocument(uuid)));
}

async function contentsOf(container: Item5e, within: string): Promise<Content[]> {
  const held = (await heldBy(container)).filter(isKnown);
  const lists = held.map(async (item) => {
    const { identifier, name, kind, quantity } = readWare(item);
    return [{ source: item.uuid, within, identifier, name, kind, quantity }, ...(await contentsOf(item, item.uuid))];
  });
  return (await Promise.all(lists)).flat();
}

class NotLoaded extends Error {}

/** The items that `withItems` has fetched for the decision that is running. */
let loaded = new Map<string, Ware | undefined>();

/**
 * Runs a decision that may ask for compendium items. A decision cannot wait, so it is abandoned when it asks for an
 * item, and run again once that item has been loaded.
 */
export async function withItems<T>(decide: () => T | Promise<T>): Promise<T> {
  const fetched: typeof loaded = new Map();
  for (;;) {
    try {
      loaded = fetched;
      return await decide();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      fetched.set(error.message, await loadWare(error.message));
    }
  }
}

export const readInventory = ({ items }: Actor5e): Ware[] =>
  items.contents.filter((item) => isKnown(item) && item.system.type?.value !== "natural").map(readWare);

export const readCatalog = (): Readings["catalog"] => ({
  has: (uuid) => !!findDocument(uuid),
  get(uuid) {
    if (!loaded.has(uuid)) throw new NotLoaded(uuid);
    return loaded.get(uuid);
  },
});
