/** Attacks on what a creature carries. */

import * as v from "valibot";
import { SQUARE } from "../../core/space.ts";
import { type Gear } from "../../engine/creature.ts";
import { message } from "../../engine/messages.ts";
import { disadvantage } from "../../engine/modifiers.ts";
import type { Attack, Rider } from "../../engine/occasion.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import { beyond } from "../marks/actions.ts";
import { needing, riderOf, sizeOf, type Strike } from "../marks/strikes.ts";

export const SUNDERED = message("sundered", { gear: v.string(), destroys: v.boolean() });

/** A rider's id is this and the item's. */
export const SUNDER = "sunder-";

export const OBJECT_AC = { weapon: "sunderWeaponAc", armor: "sunderArmorAc", shield: "sunderShieldAc" } as const;

/** A player cannot tell a monster's magic item from a plain one, and so may strike it, to no effect. */
const objectsOn = (target: View): Gear[] =>
  target.creature.gear.filter(
    ({ kind, equipped, natural, magical }) =>
      kind in OBJECT_AC && equipped && !natural && (!magical || target.read("secrets").concealed),
  );

/** An item's name as its bearer's foes know it. */
export const lookOf = (bearer: View, { id, name, kind, magical }: Gear): Words =>
  magical && bearer.creature.npc ? bearer.read("secrets").looks?.[id] || t(`sunder.kind.${kind}`) : name;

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
  return objectsOn(target!).map((gear) => ({
    ...rider,
    id: SUNDER + gear.id,
    name: t("sunder.rider", { item: lookOf(target!, gear) }),
  }));
}
