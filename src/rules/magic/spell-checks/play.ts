import * as v from "valibot";
import { isAffected } from "../../core/profile.ts";
import type { Context, Play, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t } from "../../engine/text.ts";
import { castsOf, forget, type Cast } from "../casts/casts.ts";
import { restFromSpells, spellExhaustion } from "../spell-exhaustion.ts";
import { spellChecks, type SpellChecks } from "./spell-checks.ts";

declare module "../../engine/facts.ts" {
  interface Facts {
    /** Its cantrips keep their first dice at every level. */
    steadyCantrips: boolean;
  }
}

export const state = slice(
  {
    /** By identifier. */
    locked: listOf({ name: v.string() }),
    /** How many of them it has won the right to unlock. */
    unlocks: v.number(),
  },
  () => ({ locked: [], unlocks: 0 }),
);

/** By identifier: the worth of the materials in gold pieces, and a word in the identifiers of items that will do. */
export const RESURRECTIONS = new Map([
  ["revivify", { gold: 300, material: "diamond" }],
  ["raise-dead", { gold: 500, material: "diamond" }],
  ["reincarnate", { gold: 1000, material: "rare-oil" }],
  ["resurrection", { gold: 1000, material: "diamond" }],
  ["true-resurrection", { gold: 25_000, material: "diamond" }],
]);

/** Whether it casts under the `dc` kind, with all that goes with that. */
export const castsByDc = (view: View): boolean => view.of(spellChecks).value === "dc" && isAffected(view);

/** A failed spell can be saved only while it is the latest thing that its caster did. */
export function forgoBlood(ctx: Context<SpellChecks>, latest?: Cast): void {
  for (const cast of castsOf(ctx)) {
    if (!cast.shortfall || cast === latest || ctx.value !== "dc") continue;
    ctx.withdraw("blood-magic", cast.id);
    forget(ctx, cast);
  }
}

export const play: Play<SpellChecks> = {
  slice: state,
  facts: { steadyCantrips: castsByDc },
  conditions: spellExhaustion,
  on: {
    turnStart: (ctx) => forgoBlood(ctx),
    rest(ctx, rest) {
      forgoBlood(ctx);
      restFromSpells(ctx, rest);
      const spells = ctx.state.locked.map(({ name }) => name);
      if (rest.kind !== "long" || !spells.length) return;
      Object.assign(ctx.state, state.initial());
      ctx.note(t("spellChecks.unlocked", { spells }), { tone: "good" });
    },
  },
  limitHealing(view, { amount, spell, healer }) {
    const { name, vitals } = view.creature;
    if (!RESURRECTIONS.has(spell?.identifier ?? "") || !castsByDc((healer && view.other(healer)) || view))
      return undefined;
    const room = Math.max(0, 1 - vitals.hp + (view.fact("deficit") ?? 0));
    return amount > room ? { amount: room, reason: t("spellChecks.onlyOne", { name }) } : undefined;
  },
  controls: () => import("./controls.ts"),
};
