/** Says what an item or a monster is, whatever an importer, a translation or a rename has done to its identifier. */

import { KIT_IDENTIFIER } from "../../rules/core/kits.ts";
import { AID_IDS, aidItemId } from "../../rules/wounds/convalescence/aids/kinds.ts";
import { findDocument, recordAt, type Document5e, type Item5e } from "../host/documents.ts";
import { KNOWN_ITEMS } from "./known-items.ts";

/**
 * Matches what importers and copying add to the end of an identifier or a name: an edition, a book or a limit on use.
 */
const SUFFIX =
  /(?:-(?:legacy|20(?:14|24)|5e|x?phb(?:14|24)?|x?dmg|x?mm|srd(?:-?5-?[12])?|ddb|copy|imported|ritual|at-will|\d+-?(?:uses?|days?(?:-each)?)))+$/;

/** dnd5e fixes an identifier when an item is created, so one that was named afterwards keeps its first name's. */
const PLACEHOLDER =
  /^(?:(?:new-)?(?:item|consumable|loot|tool|equipment|weapon|container|spell|feat|feature)(?:-\d+)?|[-\d]*)$/;

/** Hyphens, word order and plurals differ between importers: `healer-s-kit`, `kit-healers`, `healer-kit`. */
const keyOf = (identifier: string) =>
  identifier
    .split(/[-_]/)
    .map((word) => word.replace(/s$/, ""))
    .filter((word) => word && word !== "of")
    .sort()
    .join(" ");

const known = [...Object.entries(KNOWN_ITEMS), ...AID_IDS.map((id): [string, string[]] => [id, [aidItemId(id)]])];
const BY_KEY = new Map(known.map(([identifier]) => [keyOf(identifier), identifier]));
const BY_SOURCE_ID = new Map(known.flatMap(([identifier, ids]) => ids.map((id) => [id, identifier] as const)));

const plain = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}_]+/gu, "-")
    .replace(/^-|-$/g, "")
    .replace(SUFFIX, "");

/** The results of `read`, which are kept because the same few hundred names come up whenever an actor is read. */
const readings = new Map<string, { plain: string; known: string | undefined }>();

function read(text: string) {
  let reading = readings.get(text);
  if (!reading) {
    const identifier = plain(text);
    const kit = KIT_IDENTIFIER.test(identifier) ? identifier : undefined;
    reading = { plain: identifier, known: kit ?? BY_KEY.get(keyOf(identifier)) };
    readings.set(text, reading);
  }
  return reading;
}

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

/** Plutonium's hash is an encoded name and a book, such as `healer's%20kit_phb`. */
const nameInHash = (hash: unknown) =>
  isText(hash) && hash.replace(/_.*/, "").replace(/%[\da-f]{2}/gi, (code) => (code === "%27" ? "" : " "));

const sourceOf = ({ flags, _stats }: Document5e): string =>
  [_stats?.compendiumSource, flags.dnd5e?.sourceId, flags.core?.sourceId].find(isText) ?? "";

/** The id that a document has in the compendium that it came from. It is empty if it came from none. */
export function sourceIdOf(document: Document5e): string {
  const source = sourceOf(document);
  return source.slice(source.lastIndexOf(".") + 1);
}

/** The English names that importers and translations have recorded for a document. */
const originalNames = ({ flags: { ddbimporter, babele, plutonium } }: Document5e): string[] =>
  [ddbimporter?.originalName, babele?.originalName, nameInHash(plutonium?.hash)].filter(isText);

/** Those names as identifiers. dnd5e gives an actor no identifier of its own. */
export const importedAs = (document: Document5e): string[] => originalNames(document).map((name) => read(name).plain);

/** dnd5e keeps identifiers in each compendium's index, which can be read without a wait. */
function identifierAt(source: string): unknown {
  if (!/^Compendium\.[^.]+\.[^.]+\.(Item\.)?\w+$/.test(source)) return undefined;
  return recordAt(findDocument(source) ?? {}, "system").identifier;
}

/**
 * The identifier that dnd5e's own copy of this item has. Use it wherever a rule asks what an item is.
 *
 * An identifier that the rules know is believed first, then the compendium that the item came from, then the English
 * name that an importer or a translation recorded. The item's present name counts only if it has no real identifier.
 *
 * @example
 * identifierOf(item) === "regenerate"; // Also for `regenerate-legacy`, and for `new-item` with that spell as its source.
 */
export function identifierOf(item: Item5e): string {
  const own = read(item.identifier);
  if (own.known) return own.known;
  const sourced = BY_SOURCE_ID.get(sourceIdOf(item));
  if (sourced) return sourced;
  const unnamed = PLACEHOLDER.test(own.plain);
  const origins = [unnamed && identifierAt(sourceOf(item)), ...originalNames(item), unnamed && item.name]
    .filter(isText)
    .map(read);
  return origins.find((origin) => origin.known)?.known ?? ((unnamed && origins[0]?.plain) || own.plain);
}
