/** The words for an injury's name, place, severity and effects. */

import { signed, t, type Text } from "../../engine/text.ts";
import { gradeName } from "../body/grades.ts";
import { siteFrom } from "../body/parts.ts";
import { LEGS, siteName, type Plan } from "../body/plans.ts";
import { changesInWords, hindrance } from "./penalties.ts";
import type { Injury } from "./state.ts";
import { SEVERITIES, severityOf } from "./table.ts";

/** What an injury and a scar have in common. */
export type Spot = Pick<Injury, "name" | "place" | "side" | "part"> &
  Partial<Pick<Injury, "details">> & { fore?: true | undefined };

/** The rules count all of a side's legs as one. Only the table of locations tells a foreleg from the others. */
export const isForeleg = ({ place, details = [], fore }: Spot, plan?: Plan): boolean =>
  place === "leg" &&
  LEGS[plan ?? "humanoid"] > 2 &&
  (fore ?? details.some(({ name }) => typeof name !== "string" && name.key === "row.foreleg.name"));

export const severityName = (roll: number): Text => t(`severity.${SEVERITIES[severityOf(roll)]}`);

export const spotName = (spot: Spot, plan?: Plan): Text =>
  isForeleg(spot, plan) ? t(`map.foreleg.${spot.side}`) : siteName(siteFrom(spot), plan);

/** `severity` is a place in `SEVERITIES`. An ordinary NPC's injury has none, since it keeps too little to be mortal. */
export function injuryLabel(spot: Spot, severity: number | undefined, plan?: Plan): Text {
  const args = { name: spot.name, place: spotName(spot, plan) };
  if (severity === undefined) return t("injuries.gainedPlain", args);
  return t("injuries.gained", { ...args, severity: t(`severity.${SEVERITIES[severity]}`) });
}

/** Lists what an injury does. `penalty` is how far it has lowered the Injury Modifier. */
export function effectsInWords({ grades, weaken, disadvantage, changes }: Injury, penalty = 0): Text[] {
  return [
    ...Object.entries(grades).map(([name, grade]) => gradeName(name, grade)),
    ...hindrance(disadvantage),
    ...changesInWords(changes),
    ...(weaken ? [t("injuries.weakenedBy", { value: signed(-weaken) })] : []),
    ...(penalty ? [t("injuries.penalty", { value: signed(-penalty) })] : []),
  ];
}
