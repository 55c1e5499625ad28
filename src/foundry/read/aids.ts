/** Reads which aid an item is. */

import { isAid, type AidId } from "../../rules/wounds/convalescence/aids/kinds.ts";
import type { Item5e } from "../host/documents.ts";
import { flagsOf } from "./flags.ts";
import { identifierOf } from "./identity.ts";

/** The identifiers that other books and importers give to the same things. */
const OTHER_NAMES = new Map<string, AidId>([
  ["crutches", "crutch"],
  ["pegleg", "peg-leg"],
  ["wooden-leg", "peg-leg"],
  ["hook-hand", "hook"],
  ["wheelchair", "wheeled-chair"],
  ["eyeglasses", "spectacles"],
  ["ear-horn", "ear-trumpet"],
  ["prosthetic-limb", "living-limb"],
  ["ersatz-eye", "seeing-stone"],
]);

/** Importers call splint armor `splint`, and a monster's own hook is a natural weapon. */
const NEVER_AN_AID = ["light", "medium", "heavy", "shield", "natural"];

/** The aid that the item is known as, whatever the GM has said. */
export function knownAid(item: Item5e, identifier = identifierOf(item)): AidId | undefined {
  const aid = isAid(identifier) ? identifier : OTHER_NAMES.get(identifier);
  return aid && !NEVER_AN_AID.includes(item.system.type?.value ?? "") ? aid : undefined;
}

/** The aid that the GM has marked the item as, or else the one that it is known as. */
export function aidOf(item: Item5e, identifier?: string): AidId | undefined {
  const mark = flagsOf(item).aid;
  if (mark === "no") return undefined;
  return isAid(mark) ? mark : knownAid(item, identifier);
}
