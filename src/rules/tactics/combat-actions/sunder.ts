/** Attacks on what a creature carries. */

import * as v from "valibot";
import type { Gear } from "../../engine/creature.ts";
import { message } from "../../engine/messages.ts";
import { disadvantage, forbid, type Condition } from "../../engine/modifiers.ts";
import type { Attack, Rider } from "../../engine/occasion.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t } from "../../engine/text.ts";
import { needing, riderOf, sizeOf, type Strike } from "../fray/strikes.ts";
import type { ObjectOptions } from "../tactics.ts";

/** The blows that an item has taken where no rule wears it. */
export const gearState = slice({ blows: listOf({}), destroyed: v.boolean() }, () => ({ blows: [], destroyed: false }));
export type CombatActions = ShapeOf<undefined, ObjectOptions, typeof gearState>;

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

export const isSundered = (gear: Gear): boolean => !!gear.state["combat-actions"]?.destroyed;

/** A destroyed item that is taken up again is still of no use. */
export function ruinOf(gear: Gear): Condition {
  const lost = gear.kind === "shield" ? gear.ac : Math.max(0, gear.ac - 10);
  const modifiers =
    gear.kind === "weapon"
      ? forbid("attack").map((each) => ({ ...each, gear: gear.id }))
      : gear.equipped
        ? [{ kind: "ac", value: -lost }]
        : [];
  return {
    id: `gear.${gear.id}`,
    name: t("sunder.destroyed", { item: gear.name }),
    icon: "hammer",
    modifiers,
  } as Condition;
}
