/** The words for an injury's name, place, severity and effects. */

import { byId } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { signed, t, type Text } from "../../engine/text.ts";
import { gradeName, GRADES } from "../body/grades.ts";
import { harmsOf } from "../body/harms.ts";
import { siteFrom } from "../body/parts.ts";
import { bodyOf, LEGS, siteName, type Plan } from "../body/plans.ts";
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

/** The Movement grade of an injury to one of four legs or more, where that is milder than the injury's own. */
export function sparedGrade(view: View, { id, place, grades: { movement } }: Injury): number | undefined {
  if (place !== "leg" || !movement || LEGS[bodyOf(view).plan] < 4) return undefined;
  const felt = byId(harmsOf(view), id)?.grades.movement;
  return felt === movement ? undefined : felt;
}

/** Lists what an injury does. `penalty` is how far it has lowered the Injury Modifier, and `spared` its `sparedGrade`. */
export function effectsInWords({ grades, weaken, disadvantage, changes }: Injury, penalty = 0, spared = 0): Text[] {
  return [
    ...Object.entries(grades).map(([name, grade]) =>
      name === "movement" && spared
        ? t("body.spared", { grade: gradeName(name, grade), felt: t(`grade.${GRADES[spared - 1]}`) })
        : gradeName(name, grade),
    ),
    ...hindrance(disadvantage),
    ...changesInWords(changes),
    ...(weaken ? [t("injuries.weakenedBy", { value: signed(-weaken) })] : []),
    ...(penalty ? [t("injuries.penalty", { value: signed(-penalty) })] : []),
  ];
}
