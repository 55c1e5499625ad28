import * as v from "valibot";
import type { Gear } from "../../engine/creature.ts";
import { forbid, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Play, ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t } from "../../engine/text.ts";
import type { ObjectOptions } from "../tactics.ts";

/** The blows that an item has taken where no rule wears it. */
export const gearState = slice({ blows: listOf({}), destroyed: v.boolean() }, () => ({ blows: [], destroyed: false }));

export type CombatActions = ShapeOf<{ options: ObjectOptions; itemState: typeof gearState; prompts: string }>;

export const isSundered = (gear: Gear): boolean => !!gear.state["combat-actions"]?.destroyed;

/** A destroyed item that is taken up again is still of no use. */
export function ruinOf(gear: Gear): ModifierGroup {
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
  } as ModifierGroup;
}

export const play: Play<CombatActions> = {
  gearSlice: gearState,
  conditions: ({ creature }) =>
    creature.gear
      .filter(isSundered)
      .map(ruinOf)
      .filter(({ modifiers }) => modifiers.length),
  controls: () => import("./controls.ts"),
};
