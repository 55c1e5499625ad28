/**
 * Maiming. A blow or a keyword can take a hand, arm, foot, leg, eye, ear or wing (`threats.ts`), and so can a surgeon
 * or the GM. The loss (`losing.ts`) has its penalties (`effects.ts`) until magic or the GM restores the part.
 */

import { storyAction } from "../../core/memory.ts";
import { flag, matchName, oneOf } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { defineRule, onIn, withInputs, type View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { harmPenalties } from "../body/penalties.ts";
import { bodyOf, partName, partsOf } from "../body/plans.ts";
import { lossesOf, lossHarms } from "./effects.ts";
import { adapt, amputate, lose, lostTwice, restore } from "./losing.ts";
import { chips, panels } from "./panel.ts";
import { options, outermost, state, type LostPart, type Maiming } from "./state.ts";
import {
  answerGm,
  answerOwner,
  canLose,
  dropIdleThreats,
  dropThreat,
  threatenByEdit,
  threatenByInjury,
} from "./threats.ts";

/** Finds a loss by its id, or by its part as a macro would name it. */
const lossAt = (view: View<Maiming>, target: string | undefined): LostPart | undefined =>
  outermost(view).find(({ id, part }) => id === target || matchName([part], target));

/** Under the convalescence rule, its table of magic says what restores a part. */
const awaitsMagic = (view: View<Maiming>) => view.state.losses.length > 0 && !view.isOn("convalescence");

export const maiming = defineRule({
  id: "maiming",
  icon: "puzzle-piece",
  switch: onIn("standard", "injuries-only", "grit"),
  options,
  state,

  queries: {
    facts: {
      losses: lossesOf,
      lossHarms,
      amputation: ({ options }) => ({ dc: options.amputationDc, successes: options.amputationSuccesses }),
    },
    // While the injuries rule is on, it gives these penalties together with its own.
    modifiers: (view) => (view.state.losses.length && !view.isOn("injuries") ? harmPenalties(view) : []),
    contradictions: lostTwice,
  },

  on: {
    injured: threatenByInjury,
    partsNamed: threatenByEdit,
    injuryEnded: (ctx, { id }) => dropThreat(ctx, id),
    upToDate: dropIdleThreats,
    amputated: amputate,
    restoreParts: restore,
    adaptToLoss: (ctx, { id, detail }) => adapt(ctx, id, detail),
    healed(ctx, { spell }) {
      if (spell?.identifier === "regenerate" && awaitsMagic(ctx)) restore(ctx, { detail: t("injuries.by.regenerate") });
    },
    spellReceived(ctx, { identifier }) {
      if (identifier !== "wish" || !awaitsMagic(ctx)) return;
      // The injuries rule's question about a permanent injury covers lost parts too.
      if (ctx.fact("permanentInjury")) return;
      ctx.ask("wish-parts", {
        ref: "",
        text: t("maiming.confirm.wish"),
        choices: ["restore", "decline"],
        labels: [t("maiming.restoreThem"), t("maiming.leaveThem")],
        gm: true,
      });
    },
  },

  prompts: {
    loss: answerGm,
    "loss-choice": answerOwner,
    "wish-parts"(ctx, { choice }) {
      if (choice === "restore") restore(ctx, { detail: t("injuries.by.wish") });
      else ctx.note(t("injuries.otherWish"));
    },
  },

  actions: {
    losePart: withInputs({
      icon: "puzzle-piece",
      access: "gm",
      inputs(view) {
        const body = bodyOf(view);
        const parts = partsOf(body).map((id) => ({ id, name: partName(id, body.plan) }));
        // No part is the default, so a macro that names none takes none.
        return { part: oneOf(parts, ""), adapted: flag(false) };
      },
      offered: (view) => partsOf(bodyOf(view)).length > 0,
      refusal(view, { inputs: { part } }) {
        if (!part) return t("maiming.whichPart");
        const named = partName(part, bodyOf(view).plan);
        return canLose(view, part) ? undefined : t("maiming.alreadyLost", { name: view.creature.name, part: named });
      },
      run: (ctx, { inputs: { part, adapted } }) => lose(ctx, part, { cause: "gm", adapted }),
    }),
    describeLoss: storyAction((view, id) => byId(view.state.losses, id)),
    markAdapted: rowAction({
      icon: "check",
      access: "gm",
      row: lossAt,
      offered: (_, loss) => !loss.adapted,
      run: (ctx, { row: loss }) => adapt(ctx, loss.id, t("card.byGm")),
    }),
    restorePart: rowAction({
      icon: "rotate-left",
      access: "gm",
      row: lossAt,
      run: (ctx, { row: loss }) => restore(ctx, { ids: [loss.id], detail: t("card.byGm") }),
    }),
  },

  display: { panels, chips },
});
