/** Making camp: who rolls for it, and which qualities their result gives the camp. */

import { isAble } from "../../core/able.ts";
import { joined } from "../../core/results.ts";
import { t } from "../../engine/text.ts";
import { checkOf, rollsFor, shownTotal, type Total } from "./leg.ts";
import type { Departure, Line } from "./messages.ts";
import type { Party, Traveller } from "./plan.ts";
import { rowOf, type Options } from "./options.ts";

type Quality = "comfortable" | "defendable" | "hidden";

/** The order in which the qualities are found, by the face of a d6. */
const ORDERS: Quality[][] = [
  ["comfortable", "defendable", "hidden"],
  ["comfortable", "hidden", "defendable"],
  ["defendable", "comfortable", "hidden"],
  ["defendable", "hidden", "comfortable"],
  ["hidden", "comfortable", "defendable"],
  ["hidden", "defendable", "comfortable"],
];

/** The best of the travellers who are proficient in Survival or Nature, each with the better of those skills. */
export function campMakers({ travellers, options }: Party) {
  const able = travellers.filter(({ view, activity }) => isAble(view) && activity !== "mount");
  const skilled = able.flatMap(({ view }) => {
    const known = ["sur", "nat"].filter((skill) => view.creature.proficiencies.includes(skill));
    const ranked = known.map((skill) => ({ view, skill, bonus: view.read("stats").skills[skill]?.total ?? 0 }));
    return ranked.sort((a, b) => b.bonus - a.bonus).slice(0, 1);
  });
  return skilled.sort((a, b) => b.bonus - a.bonus).slice(0, options.campMakers);
}

export function campDeparture(stage: string, party: Party, { view }: Traveller): Departure {
  const skill = campMakers(party).find((maker) => maker.view === view)?.skill;
  return {
    stage,
    hours: 0,
    pace: party.plan.pace,
    activity: "camp",
    check: skill ? checkOf(view, "camp", skill) : null,
  };
}

/** The first three steps of `campTotals` each find a quality. Each later step improves one that has a DC. */
export function qualitiesOf(total: number, d6: number, options: Options): { id: Quality; dc: number }[] {
  const reached = rowOf(options, "campTotals").filter((needed) => total >= needed).length;
  const [plain, improved] = rowOf(options, "campDcs");
  const found = ORDERS[d6 - 1]?.slice(0, reached) ?? [];
  const better: Quality[] = found.filter((id) => id !== "comfortable").slice(0, reached - found.length);
  return found.map((id) => ({ id, dc: id === "comfortable" ? 0 : better.includes(id) ? improved : plain }));
}

/** What comes of making camp. `scouted` is the best Scout check of the leg that led here. */
export function campResult(party: Party, scouted: Total | null, d6: number): { poorCamp: boolean; lines: Line[] } {
  const [maker] = rollsFor(party, "camp");
  const byScout = scouted !== null && (!maker || scouted.total > maker.total);
  const best = byScout ? scouted : maker;
  const found = !best ? [] : qualitiesOf(best.total, d6, party.options);
  const qualities = found.map(({ id, dc }) => t(`travel.quality.${id}`, { dc }));
  const text = t(found.length ? "travel.camped" : "travel.campedBare", { qualities });
  const roll = !best
    ? t("travel.unskilled")
    : t(byScout ? "travel.byScout" : "travel.byMakers", { ...shownTotal(best.total, !!best.seenBy), d6 });
  const detail = party.plan.where ? joined(party.plan.where, roll) : roll;
  const poorCamp = !found.some(({ id }) => id === "comfortable");
  return { poorCamp, lines: [{ text, detail, tone: poorCamp ? "warning" : "good" }] };
}
