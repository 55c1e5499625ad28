/**
 * Lists the marks by which the GM corrects what the module has guessed about an item. Each is stored in a flag of its
 * name.
 */

import { KIT_IDENTIFIER, KIT_TYPES } from "../../rules/core/kits.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { AID_IDS } from "../../rules/wounds/convalescence/aids/kinds.ts";
import { world, type Item5e } from "../host/documents.ts";
import { config, isAnyRuleOn } from "../settings/store.ts";
import { knownAid } from "./aids.ts";
import { identifierOf } from "./identity.ts";
import { canHeal, isMagicalByDefault } from "./magical-healing.ts";

export interface Mark {
  name: "kit" | "aid" | "healing";
  choices: { id: string; name: Text }[];
  /** The module's guess, which holds until the GM sets the mark. */
  guess: Text;
}

function kitMark(item: Item5e): Mark {
  const name = (id: string) => t(`marks.kit.choice.${id}`);
  const [, , type = "no"] = KIT_IDENTIFIER.exec(identifierOf(item)) ?? [];
  return { name: "kit", choices: [...KIT_TYPES, "no"].map((id) => ({ id, name: name(id) })), guess: name(type) };
}

function aidMark(item: Item5e): Mark {
  const name = (id: string) => t(id === "no" ? "marks.aid.no" : `aids.name.${id}`);
  const choices = [...AID_IDS, "no"].map((id) => ({ id, name: name(id) }));
  return { name: "aid", choices, guess: name(knownAid(item) ?? "no") };
}

function healingMark(item: Item5e): Mark {
  const name = (id: string) => t(`marks.healing.choice.${id}`);
  const choices = ["magical", "mundane"].map((id) => ({ id, name: name(id) }));
  return { name: "healing", choices, guess: name(isMagicalByDefault(item) ? "magical" : "mundane") };
}

/** The marks that this user can set on the item. */
export function marksFor(item: Item5e): Mark[] {
  if (!world().user.isGM || !isAnyRuleOn()) return [];
  const isPhysical = item.system.quantity !== undefined;
  return [
    ...(isPhysical ? [kitMark(item)] : []),
    ...(isPhysical && config().values.convalescence === "on" ? [aidMark(item)] : []),
    ...(canHeal(item) ? [healingMark(item)] : []),
  ];
}
