/** Attacks on what a creature carries. */

import * as v from "valibot";
import { SQUARE } from "../../core/space.ts";
import { type Gear } from "../../engine/creature.ts";
import { message } from "../../engine/messages.ts";
import { disadvantage } from "../../engine/modifiers.ts";
import type { Attack, Rider } from "../../engine/occasion.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { beyond } from "../fray/actions.ts";
import { needing, riderOf, sizeOf, type Strike } from "../fray/strikes.ts";

export const SUNDERED = message("sundered", { gear: v.string(), destroys: v.boolean() });

/** A rider's id is this and the item's. */
export const SUNDER = "sunder-";

export const OBJECT_AC = { weapon: "sunderWeaponAc", armor: "sunderArmorAc", shield: "sunderShieldAc" } as const;

export const objectsOn = ({ creature }: View): Gear[] =>
  creature.gear.filter(({ kind, equipped, natural, magical }) => kind in OBJECT_AC && equipped && !natural && !magical);

const SUNDERING: Strike = {
  bloodless: true,
  needs: [
    needing("weapon", () => true),
    (_, __, target) => !target && t("needs.target"),
    (view, { melee, range }, target) => melee && beyond(view, target!, Math.max(range, SQUARE)),
    (view, _, target) => sizeOf(target!) > sizeOf(view) + 1 && t("needs.oneSize"),
    (_, __, target) => !objectsOn(target!).length && t("needs.object"),
  ],
  modifiers: () => disadvantage("attack"),
};

/** One for each item that can be struck, or else one that says why none can. */
export function sunderRiders(view: View, attack: Attack, target: View | undefined): Rider[] {
  const rider = riderOf("sunder", SUNDERING, view, attack, target);
  if (rider.refusal) return [rider];
  return objectsOn(target!).map(({ id, name }) => ({
    ...rider,
    id: SUNDER + id,
    name: t("sunder.rider", { item: name }),
  }));
}
