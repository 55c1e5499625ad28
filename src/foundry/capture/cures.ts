/** Tells creatures that a spell, or an item in the table of cures, has been used on them. */

import type { Incoming } from "../../rules/engine/events.ts";
import { unique } from "../../rules/engine/lists.ts";
import { report } from "../authority/dry-run.ts";
import type { Activity5e, Actor5e, Message5e } from "../host/documents.ts";
import { castingOf, cureOf } from "../read/cures.ts";
import { identifierOf } from "../read/identity.ts";

type Use = Activity5e & {
  consumption?: { spellSlot?: boolean };

  target?: { affects?: { type?: string; count?: number | string | null } };
};

/**
 * Whether using this activity brings its item's cure. An attack with a staff does not, and neither does a spell's later
 * effect, which takes no slot.
 */
export const isCurative = ({ type, item, consumption }: Use): boolean =>
  !!cureOf(item) && type !== "attack" && !(item.type === "spell" && consumption?.spellSlot === false);

/**
 * Whether an activity is for its user alone, as a potion's is. The user's targets then count for nothing. A scroll is
 * aimed like its spell.
 */
export const isForUser = ({ item, target }: Use): boolean =>
  item.type !== "spell" && item.system.type?.value !== "scroll" && target?.affects?.type === "self";

/** How many creatures one use can cure. Some of dnd5e's touch spells give no number, and those reach one. */
export const mostPatients = ({ target, range }: Use): number =>
  Number(target?.affects?.count) || (range?.units === "touch" ? 1 : Infinity);

/** The event that tells one patient of a use. `card` is the use's chat card. */
export function receipt(activity: Activity5e, caster: Actor5e, patient: Actor5e, card?: Message5e): Incoming {
  const { item } = activity;
  return { type: "spellReceived", identifier: identifierOf(item), ...castingOf(item, caster, patient, card) };
}

/** Reports a use to those it was aimed at. What it does for all of them appears on one card. */
export async function reportUse(activity: Activity5e, caster: Actor5e, targets: Actor5e[], card?: Message5e) {
  const { type, item } = activity;
  if (cureOf(item) ? !isCurative(activity) : item.type !== "spell") return;
  // A potion may be poured into another's mouth, so one that heals cures whoever its healing is applied to.
  const patients = isForUser(activity) ? (type === "heal" ? [] : [caster]) : unique(targets);
  // With more targets than the cure can reach, nobody can tell who was meant. Its card then asks.
  if (cureOf(item) && patients.length > mostPatients(activity)) return;
  const route = { via: caster, card: card?.id };
  await Promise.all(patients.map((patient) => report(patient, receipt(activity, caster, patient, card), route)));
}
