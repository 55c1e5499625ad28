/** Says what kind of healing an item gives. */

import { activitiesOf, type Item5e } from "../host/documents.ts";
import { flagsOf } from "./flags.ts";
import { identifierOf } from "./identity.ts";

/** Features that keep a creature on its feet when it would drop to 0 hit points. */
const PREVENT_FALLS = [
  "relentless-endurance",
  "relentless-rage",
  "relentless",
  "undead-fortitude",
  "death-ward",
  "gift-of-the-protectors",
  "strength-of-the-grave",
];

/** Features that lessen a hit, which dnd5e and importers model as healing. */
const LESSEN_HITS = [
  "deflect-attacks",
  "deflect-energy",
  "deflect-missiles",
  "slow-fall",
  "stones-endurance",
  "uncanny-dodge",
  "parry",
  "interception",
];

const MUNDANE_FEATURES = [
  ...PREVENT_FALLS,
  ...LESSEN_HITS,
  "second-wind",
  "healer",
  "song-of-rest",
  "survivor",
  "regeneration",
  "durable",
  "chef",
];

/** Whether the item heals and the GM may mark that healing as magical or not. A spell's healing is always magical. */
export function canHeal(item: Item5e): boolean {
  return item.type !== "spell" && activitiesOf(item).some(({ type }) => type === "heal");
}

/** What the GM has marked the item's healing as. */
export function healingMark(item: Item5e): "magical" | "mundane" | undefined {
  const { healing } = flagsOf(item);
  return healing === "magical" || healing === "mundane" ? healing : undefined;
}

/** A feature is magical unless it is known not to be. An object is magical if it has that property, or is a potion. */
export function isMagicalByDefault(item: Item5e): boolean {
  if (item.type === "spell" || item.system.properties?.has("mgc")) return true;
  if (item.type === "feat") return !MUNDANE_FEATURES.includes(identifierOf(item));
  return item.type === "consumable" && item.system.type?.value === "potion";
}

export function healsByMagic(item: Item5e): boolean {
  const mark = healingMark(item);
  return mark ? mark === "magical" : isMagicalByDefault(item);
}

export const preventsFall = (item: Item5e): boolean => PREVENT_FALLS.includes(identifierOf(item));

/**
 * Whether an item's healing really lessens a hit. Any feature that heals as a reaction is taken to, unless the GM has
 * marked it.
 */
export const lessensHit = (item: Item5e, activation: string | undefined): boolean =>
  LESSEN_HITS.includes(identifierOf(item)) || (item.type === "feat" && activation === "reaction" && !healingMark(item));
