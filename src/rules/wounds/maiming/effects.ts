/** What each lost part costs a creature, at first and once it has adapted. */

import { describeModifiers } from "../../engine/describe.ts";
import { disadvantage } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { signed, t, type Text } from "../../engine/text.ts";
import { CRIPPLED, DAMAGED, gradeName, IMPAIRED, numbersOf, type Grades } from "../body/grades.ts";
import { easedHarms, type Harm } from "../body/harms.ts";
import { kindOf, siteOf, type Losable } from "../body/parts.ts";
import { bodyOf, hasSite } from "../body/plans.ts";
import type { Loss } from "./facts.ts";
import { outermost, type LostPart, type Maiming } from "./state.ts";

/** The grades at first, and once adapted. What a hand cannot hold and a wing cannot do is no matter of grades. */
const GRADES_OF: Partial<Record<Losable, [Grades, Grades]>> = {
  foot: [{ movement: DAMAGED }, { movement: IMPAIRED }],
  leg: [{ movement: CRIPPLED }, { movement: DAMAGED }],
  eye: [{ sight: DAMAGED }, { sight: IMPAIRED }],
  ear: [{ hearing: IMPAIRED }, {}],
};

function harmOf({ id, name, part, adapted }: LostPart): Harm {
  const site = siteOf(part);
  const grades = GRADES_OF[kindOf(part)]?.[adapted ? 1 : 0] ?? {};
  const modifiers = site.place === "arm" && !adapted ? disadvantage("skill.ath", "skill.slt") : [];
  return { id, name, site, byLimb: true, grades, lost: true, permanent: true, adapted, modifiers };
}

export const lossHarms = (view: View<Maiming>): Harm[] => (view.state.losses.length ? outermost(view).map(harmOf) : []);

/** Whether the creature's present body would have this part. A druid's lost hand is nothing to a wolf's form. */
export const isFelt = (view: View, { part }: LostPart): boolean => hasSite(bodyOf(view), siteOf(part));

/** The losses that count in the creature's present body. */
export const inForce = (view: View<Maiming>): LostPart[] => outermost(view).filter((loss) => isFelt(view, loss));

/** The id of the injury that a loss has left, while it heals. One that has become permanent is as healed as it gets. */
export const healingStump = (view: View, { stump }: LostPart): string | null =>
  stump && view.fact("injuryHarms")?.some(({ id, permanent }) => id === stump && !permanent) ? stump : null;

export const lossesOf = (view: View<Maiming>): Loss[] =>
  inForce(view).map((loss) => {
    const { id, part, name, title, at, adapted } = loss;
    return { id, part, name: title || name, at, adapted, stump: healingStump(view, loss) };
  });

function handInWords(view: View, { site, fitting, adapted }: Harm): Text[] {
  if (fitting?.holds === "anything") return [];
  const { otherHandPenalty } = numbersOf(view);
  const isAwkward = !adapted && otherHandPenalty > 0 && site.side === bodyOf(view).leadingHand;
  return [
    t(fitting ? "maiming.holdsShield" : "maiming.holdsNothing"),
    ...(isAwkward ? [t("maiming.otherHand", { value: signed(-otherHandPenalty) })] : []),
  ];
}

/** Lists what a loss does now, with the creature's other losses, its legs and its aids taken into account. */
export function effectsInWords(view: View, id: string): Text[] {
  const harm = easedHarms(view).harms.find((each) => each.id === id);
  if (!harm) return [];
  const { site, grades, modifiers = [] } = harm;
  return [
    ...(site.place === "arm" ? handInWords(view, harm) : []),
    ...(site.place === "wing" && !view.creature.floats ? [t("maiming.noFlight")] : []),
    ...Object.entries(grades).flatMap(([name, grade]) => (grade ? gradeName(name, grade) : [])),
    ...describeModifiers(modifiers),
  ];
}
