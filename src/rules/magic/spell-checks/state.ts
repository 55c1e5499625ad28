/** The options and the stored state of spell checks, which the rule's other files share. */

import * as v from "valibot";
import { isAffected } from "../../core/profile.ts";
import { flag } from "../../engine/fields.ts";
import type { RuleRef, ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const options = { castingHands: flag(true), castingFocus: flag(true) };

export const state = slice(
  {
    /** The spells that failed and cannot be cast again until a long rest, by identifier. */
    locked: listOf({ name: v.string() }),
    /** How many of those the caster may unlock, having won the right with a natural 20. */
    unlocks: v.number(),
  },
  () => ({ locked: [], unlocks: 0 }),
);

export type SpellChecks = ShapeOf<{
  state: typeof state;
  options: typeof options;
  prompts: "spell-check" | "spell-boon" | "blood-magic" | "mishap-offer";
}>;

export const SPELL_CHECKS: RuleRef<SpellChecks> = { id: "spell-checks" };

/** Whether the creature casts under the `dc` setting, which also brings locked spells, foci and costly resurrection. */
export const castsByDc = (view: View): boolean => view.of(SPELL_CHECKS).value === "dc" && isAffected(view);
