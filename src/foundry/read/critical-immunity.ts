/** Says whether a critical hit is an ordinary hit for a creature. */

import { actorFlag } from "../../rules/core/profile.ts";
import { tally } from "../../rules/core/tally.ts";
import { ID, type Actor5e, type Item5e } from "../host/documents.ts";
import { kindOf } from "./gear.ts";
import { identifierOf } from "./identity.ts";
import { subjectOf } from "./situation.ts";

/** The 2024 armor gets the property from an enchantment, and an imported one may have only its identifier. */
const isAdamantineArmor = (item: Item5e) =>
  item.system.equipped &&
  kindOf(item) === "armor" &&
  (item.system.properties?.has("ada") || identifierOf(item).split("-").includes("adamantine"));

/** An active effect's value is text as the GM typed it. */
const isYes = (value: unknown) => !/^(0|false|no|off|null|undefined)?$/i.test(String(value).trim());

/** The GM's setting on the actor comes first. Without one, adamantine armor or an effect decides. */
export function negatesCriticals(actor: Actor5e): boolean {
  const given = isYes(actor.flags[ID]?.criticalImmunity) || actor.items.contents.some(isAdamantineArmor);
  return actorFlag(subjectOf(actor).view(tally), "criticalImmunity", given);
}
