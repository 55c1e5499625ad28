/**
 * Anatomy. Each creature has a body plan and a leading hand (`build.ts`), and an injury hinders only what its limb is
 * used for (`../body/`). A flier with a crippled wing falls (`flight.ts`), and legendary creatures are harder to injure
 * (`legendary.ts`).
 */

import { choice } from "../../engine/fields.ts";
import { defineRule, onIn, withInputs } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { grounding } from "../body/movement.ts";
import { partAt, SIDES } from "../body/parts.ts";
import { bodyOf } from "../body/plans.ts";
import { body, buildOptions, buildPanel } from "./build.ts";
import { noteFall } from "./flight.ts";
import { answerResistance, offerResistance } from "./legendary.ts";
import { options, state } from "./state.ts";

export const anatomy = defineRule({
  id: "anatomy",
  icon: "person",
  switch: onIn("standard", "injuries-only", "grit"),
  options,
  state,

  queries: {
    facts: {
      body,
      critMinimum: (view) => (view.creature.legendary ? view.options.legendaryMinimum : 0),
    },
    actorOptions: buildOptions,
  },

  before: {
    injuring: offerResistance,
    // The injury that takes a wing is still there at this point, so a fall that it has caused is not told twice.
    partLost: (ctx, { part }) => noteFall(ctx, ({ lost, site }) => lost && partAt(site) === part),
  },

  on: {
    injured(ctx, { id, site }) {
      if (site.place === "wing") noteFall(ctx, (harm) => harm.id === id);
    },
    injuryEdited(ctx, { id, was }) {
      if (!was || !grounding(ctx, [was]).length) noteFall(ctx, (harm) => harm.id === id);
    },
  },

  prompts: { "legendary-resistance": answerResistance },

  actions: {
    setLeadingHand: withInputs({
      icon: "hand",
      access: "owner",
      offered: (view) => bodyOf(view).plan === "humanoid",
      inputs: ({ state }) => ({
        hand: { ...choice(...SIDES), default: state.leadingHand, name: (side: string) => t(`anatomy.side.${side}`) },
      }),
      run(ctx, { inputs: { hand } }) {
        if (hand === ctx.state.leadingHand) return;
        ctx.state.leadingHand = hand;
        ctx.note(t("anatomy.leads", { handed: t(`anatomy.handed.${hand}`) }));
      },
    }),
  },

  display: { panels: (view) => [buildPanel(view)] },
});
