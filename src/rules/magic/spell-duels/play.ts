import * as v from "valibot";
import { choice } from "../../engine/fields.ts";
import { message } from "../../engine/messages.ts";
import type { Play, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { restFromSpells, spellExhaustion } from "../spell-exhaustion.ts";
import type { SpellDuels } from "./spell-duels.ts";

export const state = slice(
  {
    /** The spells that it may answer, by the cast's id. `school` is null until it has tried to name it. */
    offers: listOf({ caster: v.string(), engaged: v.boolean(), school: v.nullable(v.string()) }),
    /** It wants no offers in this fight. */
    aloof: v.boolean(),
  },
  () => ({ offers: [], aloof: false }),
);

/** Those who have not taken up an offer have had their chance. Without an `id`, at any of its spells. */
export const timeUp = message("duelTimeUp", { id: v.optional(v.string()) });

export const keepsExhaustion = (view: View): boolean => !view.isOn("spell-checks");

export const play: Play<SpellDuels> = {
  slice: state,
  actorOptions: ({ creature }) => ({ ...(creature.spells.length && { answersSpells: choice("default", "no") }) }),
  conditions: (view) => (keepsExhaustion(view) ? spellExhaustion(view) : []),
  on: {
    turnEnd: (ctx) => ctx.tell(ctx.creature.uuid, timeUp, {}),
    combatEnd: (ctx) => void (ctx.state.aloof = false),
    rest(ctx, rest) {
      ctx.state.aloof = false;
      if (keepsExhaustion(ctx)) restFromSpells(ctx, rest);
    },
  },
  controls: () => import("./controls.ts"),
};
