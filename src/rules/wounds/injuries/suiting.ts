/** Decides whether a row of an injury table can happen to a body. */

import type { View } from "../../engine/rule.ts";
import { isLost } from "../body/harms.ts";
import { SIDES, type Site } from "../body/parts.ts";
import { bodyOf, hasSite, type Build } from "../body/plans.ts";
import type { Effects } from "./effects.ts";

/** The row's place, and the parts that it takes away. */
const sitesOf = ({ site, loses = [] }: Effects): Site[] => (site ? [site, ...loses] : loses);

/** A row suits a body that has its parts, and that is of a plan which its `Suits` names, if it has that keyword. */
export const suitsBuild = (build: Build, effects: Effects): boolean =>
  (effects.suits?.includes(build.plan) ?? true) && sitesOf(effects).every((site) => hasSite(build, site));

/** Whether the creature has lost this part. If no side is named, it must have lost both. */
export const isGone = (view: View, site: Site): boolean =>
  (site.side ? [site.side] : SIDES).every((side) => isLost(view, { ...site, side }));

/** Whether the row suits the creature as it is now. Harm to a sense needs an eye or an ear, wherever its place is. */
export function suits(view: View, effects: Effects): boolean {
  if (!suitsBuild(bodyOf(view), effects)) return false;
  if (!view.fact("lossHarms")?.length) return true;
  const { sight, hearing } = effects.grades;
  const isIdle = (part: "eye" | "ear", grade?: number) =>
    !!grade && effects.site?.place === "head" && isGone(view, { place: "head", part });
  return !sitesOf(effects).some((site) => isGone(view, site)) && !isIdle("eye", sight) && !isIdle("ear", hearing);
}
