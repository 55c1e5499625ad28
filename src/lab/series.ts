/** The counts that trials add up to. They are whole numbers, so their sum is the same in any order. */

import { marginOf, proportion } from "./intervals.ts";
import { OUTCOMES, type Outcome } from "./scenario.ts";

/** What befell one character. */
export interface Counts {
  /** For each outcome, the trials in which it happened at least once. An outcome that never did is left out. */
  outcomes: Partial<Record<Outcome, number>>;
  /** The sum of the days of recovery, and of their squares. */
  days: number;
  daysSquared: number;
}

const TOTALS = ["trials", "fights", "rounds", "stalled", "defeats", "deaths", "maimings"] as const;

/** Some trials of one length under one set of rules. */
export interface Series {
  trials: number;
  fights: number;
  rounds: number;
  /** The fights that were broken off undecided. */
  stalled: number;
  /** The trials in which the whole party was down at least once. */
  defeats: number;
  /** The trials in which at least one character died. */
  deaths: number;
  /** The trials in which at least one character lost a limb. */
  maimings: number;
  /** The counts of each character, in the party's order. */
  characters: Counts[];
}

export function emptySeries(partySize: number): Series {
  const characters = Array.from({ length: partySize }, () => ({ outcomes: {}, days: 0, daysSquared: 0 }));
  return { trials: 0, fights: 0, rounds: 0, stalled: 0, defeats: 0, deaths: 0, maimings: 0, characters };
}

export function addSeries(total: Series, more: Series): void {
  for (const name of TOTALS) total[name] += more[name];
  more.characters.forEach((counts, i) => total.characters[i] && addCounts(total.characters[i], counts));
}

export function addCounts(total: Counts, { outcomes, days, daysSquared }: Counts): void {
  for (const outcome of OUTCOMES) {
    const times = outcomes[outcome];
    if (times) total.outcomes[outcome] = (total.outcomes[outcome] ?? 0) + times;
  }
  total.days += days;
  total.daysSquared += daysSquared;
}

/** The widest margin among all the odds that a series gives, in percentage points. */
export function widestMargin({ trials, defeats, deaths, maimings, characters }: Series): number {
  if (!trials) return Infinity;
  const counts = [
    defeats,
    deaths,
    maimings,
    ...characters.flatMap(({ outcomes }) => OUTCOMES.map((id) => outcomes[id] ?? 0)),
  ];
  return 100 * Math.max(...counts.map((times) => marginOf(proportion(times, trials))));
}
