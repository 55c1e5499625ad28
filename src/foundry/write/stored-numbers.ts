/** Turns Undo's edits to numbers that only dnd5e keeps, such as a feature's uses, into updates. */

import { STORED } from "../../rules/engine/journal.ts";
import { clamp, isRecord } from "../../rules/engine/lists.ts";
import type { Actor5e, Data, Document5e, Item5e } from "../host/documents.ts";
import type { Step } from "./outbox.ts";

type Edits = readonly (readonly [string, number])[];

/** The prepared maximum that stands beside a `value` or a `spent`. An item's activities are a collection. */
function maximumFor(document: Document5e, path: string): number {
  const keys = [...path.split(".").slice(0, -1), "max"];
  const found = keys.reduce<unknown>(
    (node, key) => (node instanceof Map ? node.get(key) : isRecord(node) && node[key]),
    document,
  );
  return Number(found) || Infinity;
}

/** What each of this document's numbers would come to, and how high it may go. */
function outcomes(document: Document5e, item: string, edits: Edits) {
  const prefix = `${STORED}${item}:`;
  return edits.flatMap(([name, by]) => {
    const path = name.startsWith(prefix) && name.slice(prefix.length);
    const value: unknown = path && foundry.utils.getProperty(document._source, path);
    return path && typeof value === "number" ? { path, value: value + by, most: maximumFor(document, path) } : [];
  });
}

const updateOf = (document: Document5e, item: string, edits: Edits): Data =>
  Object.fromEntries(outcomes(document, item, edits).map(({ path, value, most }) => [path, clamp(value, 0, most)]));

/** Finds an item from which these edits would take more uses than it has left. */
export const overdrawnItem = (actor: Actor5e, edits: Edits): Item5e | undefined =>
  actor.items.contents.find((item) =>
    outcomes(item, item.id, edits).some(({ path, value, most }) => path.endsWith(".spent") && value > most),
  );

export const storedUpdate = (actor: Actor5e, edits: Edits): Data => updateOf(actor, "", edits);

export const storedSteps = (actor: Actor5e, edits: Edits): Step[] =>
  actor.items.contents.flatMap((item) => {
    const update = updateOf(item, item.id, edits);
    return Object.keys(update).length ? { do: "updateItem", id: item.id, update: JSON.stringify(update) } : [];
  });
