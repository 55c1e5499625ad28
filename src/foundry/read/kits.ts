/** Reads an item as a kit: what the GM has marked it as, and the uses that it has left. */

import { KIT_IDENTIFIER, KIT_TYPES, KIT_USES } from "../../rules/core/kits.ts";
import type { Gear } from "../../rules/engine/creature.ts";
import type { Item5e } from "../host/documents.ts";
import { flagsOf } from "./flags.ts";
import { identifierOf } from "./identity.ts";

/** The item's identifier, unless the GM has said that it is a kit of another kind, or is no kit. */
export function gearIdentifier(item: Item5e): string {
  const identifier = identifierOf(item);
  const mark = flagsOf(item).kit;
  const [isKit, , type] = KIT_IDENTIFIER.exec(identifier) ?? [];
  if (mark === "no") return isKit ? "" : identifier;
  const marked = KIT_TYPES.find((each) => each === mark);
  if (!marked) return identifier;
  return type ? identifier.replace(type, marked) : `${marked}-kit`;
}

/**
 * The uses that an item has left. A kit without dnd5e's own count of uses starts full, and a flag of ours counts for
 * it.
 */
export function usesOf(item: Item5e, identifier: string): Pick<Gear, "uses" | "maxUses" | "usesInFlag"> {
  const { value = 0, max } = item.system.uses ?? {};
  if (Number(max) || !KIT_IDENTIFIER.test(identifier)) return { uses: value, maxUses: Number(max) || 0 };
  const spent = Math.min(KIT_USES, Math.max(0, Number(flagsOf(item).kitSpent) || 0));
  return { uses: KIT_USES - spent, maxUses: KIT_USES, usesInFlag: true };
}
