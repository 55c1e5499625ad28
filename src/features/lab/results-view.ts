/** The view model of the results: a table for the party and one for each character, with a bar in every cell. */

import { say } from "../../foundry/host/language.ts";
import { sum } from "../../rules/engine/lists.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { SEVERITIES } from "../../rules/wounds/injuries/table.ts";
import { mean, proportion, type Estimate } from "../../lab/intervals.ts";
import { OUTCOMES, ROUND_LIMIT } from "../../lab/scenario.ts";
import type { Counts, Series } from "../../lab/series.ts";
import type { Study } from "../../lab/study.ts";

/** A table has hundreds of numbers and is drawn again and again, so each format is made only once. */
function formatter(digits: number, style: "decimal" | "percent" = "decimal"): (value: number) => string {
  let made: Intl.NumberFormat | undefined;
  const options = { style, minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (value) => (made ??= new Intl.NumberFormat(game.i18n.lang, options)).format(value);
}

const [format, decimal] = [formatter(0), formatter(1)];
const [roughPercent, finePercent] = [formatter(1, "percent"), formatter(2, "percent")];
const percent = (value: number) => (value > 0 && value < 0.001 ? finePercent : roughPercent)(value);

/** A figure with its interval. `scale` is the value that would fill the bar. */
function cell({ value, low, high }: Estimate, column: number, scale: number, show: (value: number) => string) {
  const place = (n: number) => ((100 * n) / scale).toFixed(2);
  return {
    second: column % 2 === 1,
    value: show(value),
    interval: say(t("lab.interval", { low: show(low), high: show(high) })),
    bar: { value: place(value), low: place(low), span: place(high - low) },
  };
}

const label = (id: string) => say(t(`lab.outcome.${id}`));

/** `estimates` has the odds for each column. */
const oddsRow = (id: string, estimates: Estimate[]) => ({
  label: label(id),
  minor: SEVERITIES.some((severity) => severity === id),
  cells: estimates.map((estimate, column) => cell(estimate, column, 1, percent)),
});

function partyTable(all: Series[]) {
  const shareOf = (total: "defeats" | "deaths" | "maimings") =>
    all.map((series) => proportion(series[total], series.trials));
  return {
    title: say(t("lab.side.party")),
    icon: "users",
    rows: [
      oddsRow("defeat", shareOf("defeats")),
      oddsRow("anyLimb", shareOf("maimings")),
      oddsRow("anyDeath", shareOf("deaths")),
    ],
  };
}

const daysOf = ({ days, daysSquared }: Counts, trials: number) => mean(days, daysSquared, trials);

function characterTables(all: Series[], names: string[]) {
  const longest = Math.max(
    1,
    ...all.flatMap(({ characters, trials }) => characters.map((each) => daysOf(each, trials).high)),
  );
  return names.map((title, who) => {
    const inEachColumn = (estimate: (counts: Counts, trials: number) => Estimate) =>
      all.flatMap(({ characters, trials }) => (characters[who] ? estimate(characters[who], trials) : []));
    const odds = OUTCOMES.map((id) =>
      oddsRow(
        id,
        inEachColumn(({ outcomes }, trials) => proportion(outcomes[id] ?? 0, trials)),
      ),
    );
    const days = inEachColumn(daysOf).map((estimate, column) => cell(estimate, column, longest, decimal));
    return { title, icon: "user", rows: [...odds, { label: label("days"), cells: days }] };
  });
}

/** `ruleNames` are the names of the sets of rules that the study compares. */
export function resultsView({ scenario: { party, plan }, columns }: Study, ruleNames: Text[]) {
  const all = columns.map(({ series }) => series);
  const [fights, campaigns] = [all.slice(0, ruleNames.length), all.slice(ruleNames.length)];
  const played = (some: Series[]) => format(sum(some, ({ trials }) => trials));
  const stalled = sum(all, (series) => series.stalled);
  const rounds = fights.map((series, i) =>
    t("lab.results.rounds", { rounds: decimal(series.rounds / series.fights), rules: ruleNames[i] ?? "" }),
  );
  const setup = { care: t(`lab.care.${plan.care}`), days: plan.restDays, seed: plan.seed };
  return {
    summary: say(t("lab.results.summary", { ...setup, trials: played(fights), campaigns: played(campaigns), rounds })),
    warning: stalled && say(t("lab.results.stalled", { fights: format(stalled), rounds: ROUND_LIMIT })),
    spans: [t("lab.results.fight"), t("lab.results.campaign", { count: plan.length })].map(say),
    columns: columns.map(({ rules, margin, series }) => ({
      name: say(ruleNames[rules] ?? ""),
      margin: say(t("lab.results.margin", { margin: decimal(margin), trials: format(series.trials) })),
    })),
    tables: [
      partyTable(all),
      ...characterTables(
        all,
        party.map(({ creature }) => creature.name),
      ),
    ],
  };
}
