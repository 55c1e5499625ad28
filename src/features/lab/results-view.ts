/** The view model of a report: a table for the party and one for each character, with a bar in every cell. */

import { say } from "../../foundry/host/language.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { SEVERITIES } from "../../rules/wounds/injuries/table.ts";
import { mean, proportion, type Estimate } from "../../lab/intervals.ts";
import { OUTCOMES, ROUND_LIMIT, type Scenario } from "../../lab/scenario.ts";
import type { Report, Series } from "../../lab/simulate.ts";

export interface Result {
  scenario: Scenario;
  report: Report;
  /** The names of the two sets of rules. */
  names: Text[];
  /** The fingerprint of the set-up, as it was when the run began. */
  fingerprint: string;
}

const format = (value: number, options: Intl.NumberFormatOptions = {}) => value.toLocaleString(game.i18n.lang, options);
const digits = (n: number) => ({ minimumFractionDigits: n, maximumFractionDigits: n });
const decimal = (value: number) => format(value, digits(1));
const percent = (value: number) => format(value, { style: "percent", ...digits(value > 0 && value < 0.001 ? 2 : 1) });

function cell({ value, low, high }: Estimate, column: number, scale: number, show: (value: number) => string) {
  const place = (n: number) => ((100 * n) / scale).toFixed(2);
  return {
    second: column % 2 === 1,
    value: show(value),
    interval: say(t("lab.interval", { low: show(low), high: show(high) })),
    bar: { value: place(value), low: place(low), span: place(high - low) },
  };
}

export function resultsView({ scenario: { party, plan }, report, names }: Result) {
  const columns = [...report.map(({ fight }) => fight), ...report.map(({ campaign }) => campaign)];
  const label = (id: string) => say(t(`lab.outcome.${id}`));
  const odds = (id: string, times: (series: Series) => number) => ({
    label: label(id),
    minor: (SEVERITIES as readonly string[]).includes(id),
    cells: columns.map((series, i) => cell(proportion(times(series), series.trials), i, 1, percent)),
  });
  const days = party.map((_, who) =>
    columns.map(({ characters, trials }) => mean(characters[who]!.days, characters[who]!.daysSquared, trials)),
  );
  const longest = Math.max(1, ...days.flat().map(({ high }) => high));
  const characters = party.map(({ creature }, who) => ({
    title: creature.name,
    icon: "user",
    rows: [
      ...OUTCOMES.map((id) => odds(id, (series) => series.characters[who]!.outcomes[id])),
      { label: label("days"), cells: days[who]!.map((estimate, i) => cell(estimate, i, longest, decimal)) },
    ],
  }));
  const whole = { title: say(t("lab.side.party")), icon: "users", rows: [odds("defeat", ({ defeats }) => defeats)] };
  const stalled = columns.reduce((total, series) => total + series.stalled, 0);
  const rounds = report.map(({ fight }, i) =>
    t("lab.results.rounds", { rounds: decimal(fight.rounds / fight.fights), rules: names[i]! }),
  );
  const [trials, campaigns, care] = [format(plan.trials), format(plan.campaigns), t(`lab.care.${plan.care}`)];
  return {
    summary: say(t("lab.results.summary", { trials, campaigns, care, rounds, days: plan.restDays, seed: plan.seed })),
    warning: stalled && say(t("lab.results.stalled", { fights: format(stalled), rounds: ROUND_LIMIT })),
    spans: [t("lab.results.fight"), t("lab.results.campaign", { count: plan.length })].map(say),
    columns: [...names, ...names].map(say),
    tables: [whole, ...characters],
  };
}
