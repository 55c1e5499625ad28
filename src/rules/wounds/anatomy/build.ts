/** Settles how a creature is built, from what the host knows of it and what the GM has said under Configure. */

import { actorFlag, actorSetting } from "../../core/profile.ts";
import { choice, type Fields } from "../../engine/fields.ts";
import type { Panel } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { bodyOf, HUMANOID, planName, PLANS, type Body } from "../body/plans.ts";
import type { Anatomy } from "./state.ts";

const chosenPlan = (view: View) => PLANS.find((plan) => plan === actorSetting(view, "bodyPlan"));

/** What the GM has said is about the true body, so a transformed creature is built as its form is. */
export function body(view: View<Anatomy>): Body {
  const { creature, state } = view;
  const { plan, wings } = creature.build ?? HUMANOID;
  const { leadingHand } = state;
  if (creature.transformed) return { plan, wings, leadingHand };
  return { plan: chosenPlan(view) ?? plan, wings: actorFlag(view, "wings", wings), leadingHand };
}

/** The fields under Configure. Each default says what it stands for. */
export function buildOptions({ creature }: View): Fields {
  if (creature.transformed) return {};
  const { plan, wings } = creature.build ?? HUMANOID;
  const usual = (value: Text) => t("anatomy.default", { value });
  const nameOfPlan = (id: string) => (id === "default" ? usual(planName(plan)) : t(`plan.${id}`));
  const nameOfWings = (id: string) =>
    id === "default" ? usual(t(wings ? "choice.yes" : "choice.no")) : t(`choice.${id}`);
  return {
    bodyPlan: { ...choice("default", ...PLANS), name: nameOfPlan },
    wings: { ...choice("default", "yes", "no"), name: nameOfWings },
  };
}

/** One line that says how the creature is built. */
export function buildPanel(view: View): Panel {
  const { plan, wings, leadingHand } = bodyOf(view);
  const { build, transformed } = view.creature;
  const traits = [
    planName(plan),
    wings && t("anatomy.winged"),
    plan === "humanoid" && t(`anatomy.handed.${leadingHand}`),
  ]
    .filter((trait) => trait !== false)
    .reduce((first, next) => t("anatomy.traits", { first, next }));
  const isGuess = build?.guessed && !chosenPlan(view);
  const key = transformed ? "anatomy.inForm" : isGuess ? "anatomy.guessed" : "anatomy.known";
  return { title: t("rule.anatomy.name"), summary: t(key, { traits }), byMap: "under" };
}
