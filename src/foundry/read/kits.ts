/** Reads an item as a kit: what the GM has marked it as, and the uses that it has left. */

import { KIT_IDENTIFIER, KIT_TYPES } from "../../rules/core/kits.ts";
import type { Item5e } from "../host.ts";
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
