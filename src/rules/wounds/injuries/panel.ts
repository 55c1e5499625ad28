/** Injuries on the tab. */

import { injuryThreshold, stats } from "../../core/numbers.ts";
import { isKey } from "../../core/profile.ts";
import type { Mark, Panel, Row } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration } from "../../engine/units.ts";
import { injuryModifier } from "./modifier.ts";
import { isExposed, needsSurgery, type Injuries, type Injury } from "./state.ts";
import { severityOf } from "./table.ts";
import { effectsInWords, injuryLabel, spotName, type Spot } from "./words.ts";

/** What comes next, and when. */
export function outlook(view: View<Injuries>, injury: Injury): Text {
  const { healsAt, diesAt, infectedAt } = injury;
  const left = (until: number) => ({ time: duration(until - view.now) });
  if (injury.overdue) return t("injuries.outlook.overdue");
  if (diesAt !== null) return t("injuries.outlook.dies", left(diesAt));
  if (injury.permanent) return t("injuries.outlook.permanent");
  if (healsAt === null) return t("injuries.outlook.lasts");
  if (infectedAt !== null) return t("injuries.outlook.paused", { time: duration(healsAt - infectedAt) });
  return t(needsSurgery(injury) ? "injuries.outlook.sets" : "injuries.outlook.heals", left(healsAt));
}

function careTags(injury: Injury): Text[] {
  const { surgery, attempt, exposed } = injury;
  const tags = {
    surgery: needsSurgery(injury) && { dc: surgery!.dc, done: attempt?.successes ?? 0, needed: surgery!.successes },
    misses: !!attempt?.misses && { count: attempt.misses },
    needsRest: injury.needsRest && {},
    operated: injury.operated && {},
    exposed: isExposed(injury) && { dc: exposed! },
    infected: injury.infectedAt !== null && { dc: exposed ?? 0 },
    suspended: injury.suspended && {},
  };
  return Object.entries(tags).flatMap(([name, args]) => (args ? t(`injuries.tag.${name}`, args) : []));
}

const markOf = (spot: Spot, weight: number, isGraded = true): Mark => ({
  place: spot.place,
  side: spot.side,
  weight,
  label: injuryLabel(spot, isGraded ? weight : undefined),
});

function rowFor(view: View<Injuries>, injury: Injury): Row {
  const mark = markOf(injury, severityOf(injury.roll), isKey(view));
  return {
    target: injury.id,
    name: mark.label,
    icon: injury.icon,
    tone: injury.suspended || !mark.weight ? "plain" : "harm",
    value: outlook(view, injury),
    detail: injury.description,
    tags: [...injury.details.map(({ name }) => name), ...effectsInWords(injury), ...careTags(injury)],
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
  const main = { title, summary, stats: stats(injuryThreshold(view), injuryModifier(view)), rows };
  if (!scars.length) return [main];
  const marks = scars.map((scar) => ({
    target: scar.id,
    name: scar.name,
    value: spotName(scar),
    mark: markOf(scar, 0),
  }));
  return [main, { title: t("injuries.scars"), rows: marks, plain: true }];
}
