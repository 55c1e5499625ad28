/** Shows injuries and scars on the sheet's tab and strip, and an injury's outlook on its card. */

import { memoryRow } from "../../core/memory.ts";
import { injuryThreshold, stats } from "../../core/numbers.ts";
import { isKey } from "../../core/profile.ts";
import { same } from "../../engine/lists.ts";
import type { Chip, Mark, Panel, Row } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration } from "../../engine/units.ts";
import { gradeName } from "../body/grades.ts";
import { siteFrom } from "../body/parts.ts";
import { bodyOf, type Plan } from "../body/plans.ts";
import { conditionsInWords } from "./conditions.ts";
import { gearInWords } from "./gear.ts";
import { awaitsDressing, pausedAt } from "./infection.ts";
import { injuryModifier } from "./modifier.ts";
import { injuryAt, isExposed, needsSurgery, type Injuries, type Injury } from "./state.ts";
import { severityOf } from "./table.ts";
import { effectsInWords, injuryLabel, isForeleg, sparedGrade, spotName, type Spot } from "./words.ts";

/** Says what will next become of the injury, and when. */
function outlook(view: View<Injuries>, injury: Injury): Text {
  const { healsAt, diesAt } = injury;
  const paused = pausedAt(view, injury);
  const left = (until: number) => ({ time: duration(until - view.now) });
  if (injury.overdue) return t("injuries.outlook.overdue");
  if (diesAt !== null) return t("injuries.outlook.dies", left(diesAt));
  if (injury.permanent) return t("injuries.outlook.permanent");
  if (healsAt === null) return t("injuries.outlook.lasts");
  if (paused !== null) return t("injuries.outlook.paused", { time: duration(healsAt - paused) });
  return t(needsSurgery(injury) ? "injuries.outlook.sets" : "injuries.outlook.heals", left(healsAt));
}

/** The outlook for one injury's card. It names the injury, since the card may tell of other things too. */
export function follow(view: View<Injuries>, id: string): Text | undefined {
  const injury = injuryAt(view, id);
  if (!injury) return undefined;
  const next = outlook(view, injury);
  const text = awaitsDressing(injury) ? t("injuries.dressIt", { outlook: next }) : next;
  return t("injuries.outlookOf", { name: injury.name, outlook: text });
}

/** The tags that say what care the injury needs or has had. */
function careTags(injury: Injury): Text[] {
  const { attempt, exposed } = injury;
  const tags = {
    surgery: needsSurgery(injury) && {
      dc: injury.surgery.dc,
      done: attempt?.successes ?? 0,
      needed: injury.surgery.successes,
    },
    misses: !!attempt?.misses && { count: attempt.misses },
    needsRest: injury.needsRest && {},
    operated: injury.operated && {},
    exposed: isExposed(injury) && { dc: injury.exposed },
    infected: injury.infectedAt !== null && { dc: exposed ?? 0 },
    suspended: injury.suspended && {},
  };
  return Object.entries(tags).flatMap(([name, args]) => (args ? t(`injuries.tag.${name}`, args) : []));
}

const markOf = (spot: Spot, plan: Plan, weight: number): Mark => ({
  ...siteFrom(spot),
  ...(isForeleg(spot, plan) && { fore: true }),
  weight,
});

function rowFor(view: View<Injuries>, injury: Injury): Row {
  const { plan } = bodyOf(view);
  const mark = markOf(injury, plan, severityOf(injury.roll));
  return {
    target: injury.id,
    // An ordinary NPC's injury is named without its severity.
    name: injuryLabel(injury, isKey(view) ? mark.weight : undefined, plan),
    icon: injury.icon,
    tone: injury.suspended || !mark.weight ? "plain" : "harm",
    value: outlook(view, injury),
    detail: injury.description,
    tags: [
      ...injury.details.map(({ name }) => name),
      ...conditionsInWords(view, injury),
      ...gearInWords(view, injury),
      ...effectsInWords(injury, 0, sparedGrade(view, injury)),
      ...careTags(injury),
    ],
    mark,
    pressing:
      injury.diesAt !== null ||
      injury.overdue ||
      injury.infectedAt !== null ||
      isExposed(injury) ||
      needsSurgery(injury),
    ...(injury.diesAt !== null && { timeLeft: injury.diesAt - view.now }),
  };
}

export function panels(view: View<Injuries>): Panel[] {
  const { injuries, risks, scars } = view.state;
  const rows: Row[] = [
    ...injuries.map((injury) => rowFor(view, injury)),
    ...risks.flatMap(({ held }) =>
      held ? { name: t("injuries.held", { name: held }), icon: "hourglass-half", tone: "warning" as const } : [],
    ),
  ];
  const title = t("rule.injuries.name");
  const summary = rows.length ? t("injuries.count", { count: rows.length }) : t("injuries.none");
  const main: Panel = {
    title,
    summary,
    byMap: "beside",
    stats: stats(injuryThreshold(view), injuryModifier(view)),
    rows,
  };
  if (!scars.length) return [main];
  const { plan } = bodyOf(view);
  const marks = scars.map((scar): Row => {
    const [row, place] = [memoryRow(scar), spotName(scar, plan)];
    const label = t("map.scar", { name: row.name, place });
    return { ...row, target: scar.id, value: place, mark: { ...markOf(scar, plan, 0), kind: "scar", label } };
  });
  return [main, { title: t("injuries.scars"), rows: marks, plain: true }];
}

/** The worst injury comes first: one that will kill, then the lowest roll, and last those that are suspended. */
export function chips(view: View<Injuries>): Chip[] {
  const rank = ({ diesAt, suspended }: Injury) => (diesAt !== null ? 0 : suspended ? 2 : 1);
  return view.state.injuries
    .toSorted((a, b) => rank(a) - rank(b) || a.roll - b.roll)
    .map((injury) => {
      const grades = Object.entries(injury.grades).map(([name, grade]) => gradeName(name, grade));
      const { name, detail, value, tags = [] } = rowFor(view, injury);
      return {
        target: injury.id,
        label: injury.name,
        icon: injury.icon,
        weight: rank(injury) === 2 ? 0 : severityOf(injury.roll),
        title: name,
        lines: detail ? [detail] : [],
        tags: [value ?? "", ...tags.filter((tag) => !grades.some((grade) => same(grade, tag)))],
        terms: grades,
      };
    });
}
