/** The options and the stored state of spell duels, which the rule's other files share. */

import * as v from "valibot";
import { number, ours, type Fields } from "../../engine/fields.ts";
import type { RuleRef, ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const options = {
  ...ours({ duelRange: number(60, 5, 1000), duelLevel: number(1, 0, 9), duelSeconds: number(20, 0, 600) }),
  wildSurges: { type: "table", default: "" },
} satisfies Fields;

export const state = slice(
  {
    /**
     * The spells that the creature may answer, by the cast's id. It is `engaged` once it has said that it will.
     * `school` is null until it has tried to name the spell's school, and empty if it failed.
     */
    offers: listOf({ caster: v.string(), engaged: v.boolean(), school: v.nullable(v.string()) }),
    /** Whether it has asked for no more offers in this fight. */
    aloof: v.boolean(),
  },
  () => ({ offers: [], aloof: false }),
);

export type SpellDuels = ShapeOf<{
  state: typeof state;
  options: typeof options;
  prompts: "duel-offer" | "duel-wait" | "duel-answer" | "duel-roll";
}>;
export type Offer = SpellDuels["state"]["offers"][0];

export const SPELL_DUELS: RuleRef<SpellDuels> = { id: "spell-duels" };
