/** The options, item state and prompts that the files of the combat actions share. */

import * as v from "valibot";
import { number, ours } from "../../engine/fields.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const RULE_ID = "combat-actions";

export const options = ours({
  sunderWeaponAc: number(19, 1, 30),
  sunderArmorAc: number(19, 1, 30),
  sunderShieldAc: number(15, 1, 30),
  sunderHits: number(3, 1, 20),
});

/** The blows that Sunder has dealt to an item. They are counted only while no other rule tracks the item's wear. */
export const itemState = slice({ blows: listOf({}), destroyed: v.boolean() }, () => ({ blows: [], destroyed: false }));

export type CombatActions = ShapeOf<{
  options: typeof options;
  itemState: typeof itemState;
  prompts: "analyze-skill" | "analyze-check" | "follow-ward" | "chase" | "grab";
}>;
