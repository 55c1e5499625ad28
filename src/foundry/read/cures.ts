/** Finds spells and items in the table of cures, and describes a use of one for the rules. */

import type { Casting } from "../../rules/engine/events.ts";
import type { Readings } from "../../rules/engine/readings.ts";
import { entryIn, tableOf, type Entry } from "../../rules/wounds/convalescence/cures/table.ts";
import { world, type Actor5e, type Item5e, type Message5e } from "../host/documents.ts";
import { config } from "../settings/store.ts";
import { isOn } from "../settings/switches.ts";
import { flagsOf } from "./flags.ts";
import { identifierOf } from "./identity.ts";
import { audienceOf } from "./viewer.ts";

type Details = Item5e["system"] & { attunement?: string; attuned?: boolean; linkedActivity?: { item: Item5e } | null };

/**
 * The spell on a scroll that holds a copy of its activities. dnd5e keeps nothing of that spell's identity, so we mark
 * the scroll as it is made. An older scroll has only its name, which dnd5e writes as "Spell Scroll: Heal".
 */
function spellOnScroll(item: Item5e): string[] {
  if (item.system.type?.value !== "scroll") return [];
  const { spell } = flagsOf(item);
  return [typeof spell === "string" ? spell : item.name.replace(/^.*?:/, "").replace(/['’]/g, "")];
}

/** The identifiers under which the table may list an item. A spell that an item casts is known by that item's too. */
function identifiersOf(item: Item5e): string[] {
  const { linkedActivity }: Details = item.system;
  const own = [identifierOf(item), item.identifier, ...spellOnScroll(item)];
  return linkedActivity ? [...own, ...identifiersOf(linkedActivity.item)] : own;
}

/** The table's entry for a spell or an item that cures when it is used. */
export function cureOf(item: Item5e | undefined): Entry | undefined {
  if (!item || !isOn("convalescence")) return undefined;
  const table = tableOf(String(config().options.cures));
  return identifiersOf(item)
    .map((identifier) => entryIn(table, identifier))
    .find((entry) => entry?.cures.length && entry.mode !== "worn");
}

/** Whether every player who answers for the caster may know what is wrong with the patient. */
function isInformed(caster: Actor5e, patient: Actor5e): boolean {
  const mayKnow = ({ contents }: ReturnType<typeof world>["users"]) =>
    contents.every((user) => !caster.testUserPermission(user, "OWNER") || patient.testUserPermission(user, "OBSERVER"));
  return patient.type === "character" || mayKnow(world().users);
}

/**
 * One use of a listed spell or item on a patient, ready to spread into an event. `card` is the use's own chat card,
 * which every report of the use shares. It is empty for what is not listed.
 */
export function castingOf(
  item: Item5e | undefined,
  caster: Actor5e | undefined,
  patient: Actor5e,
  card: Message5e | undefined,
): { cast?: Casting } {
  const entry = cureOf(item);
  if (!item || !entry) return {};
  const cast = {
    id: card?.id ?? foundry.utils.randomID(),
    identifier: entry.identifier,
    name: audienceOf(card).seenBy ? "" : item.name,
    caster: caster?.uuid ?? "",
    informed: !caster || isInformed(caster, patient),
  };
  return { cast };
}

export const readWearing = ({ items }: Actor5e): Readings["wearing"] =>
  items.contents.flatMap((item) => {
    const { equipped, attunement, attuned }: Details = item.system;
    return equipped && (attuned || attunement !== "required")
      ? { identifiers: identifiersOf(item), name: item.name }
      : [];
  });
