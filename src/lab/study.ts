/**
 * Cuts a scenario into batches of trials, adds up their results, and decides when enough have been played.
 *
 * Batches may be played anywhere and come back in any order. They are counted strictly in the order of their trials,
 * and the margin is checked after each, so one seed always stops at the same trial with the same results.
 */

import { sum } from "../rules/engine/lists.ts";
import type { Scenario } from "./scenario.ts";
import { addSeries, emptySeries, widestMargin, type Series } from "./series.ts";

/** A batch is small enough to come back at once, and large enough that sending it costs next to nothing. */
const FIGHTS_PER_BATCH = 100;

export interface Batch {
  /** The index of its column in the study. */
  column: number;
  /** The index of its rules in the scenario's `settings`. */
  rules: number;
  /** The number of fights in each trial. */
  length: number;
  /** The number of its first trial, from 0. */
  first: number;
  trials: number;
}

/** One column of the results: single fights or campaigns, under one set of rules. */
export interface Column extends Pick<Batch, "rules" | "length"> {
  series: Series;
  /** The widest margin in the series, in percentage points. */
  margin: number;
  /** The number of trials that have been handed out. */
  handedOut: number;
  /** Results that came back before those of an earlier batch, by their first trial. */
  early: Map<number, Series>;
}

/**
 * @example
 * const study = new Study(scenario);
 * const play = batchPlayer(scenario);
 * for (let batch; (batch = study.nextBatch()); ) study.record(batch, play(batch));
 */
export class Study {
  readonly scenario: Scenario;
  /** Single fights under each set of rules, and then campaigns under each. */
  readonly columns: Column[];
  /** The margin at which a column has been played enough, in percentage points. */
  #target: number;

  /** `lengths` are the numbers of fights in a trial. */
  constructor(scenario: Scenario, lengths = [1, scenario.plan.length]) {
    const { plan, settings, party } = scenario;
    this.scenario = scenario;
    this.#target = plan.margin;
    this.columns = lengths.flatMap((length) =>
      settings.map((_, rules) => {
        return { rules, length, series: emptySeries(party.length), margin: Infinity, handedOut: 0, early: new Map() };
      }),
    );
  }

  /** Whether every column has something to show. */
  get hasFigures(): boolean {
    return this.columns.every(({ series }) => series.trials > 0);
  }

  get isSettled(): boolean {
    return this.columns.every(({ margin }) => margin <= this.#target);
  }

  /** An estimate, from 0 to 1, of the share of the fights that have been played. */
  get progress(): number {
    const needed = sum(this.columns, (column) => this.#trialsNeeded(column) * column.length);
    return this.hasFigures ? sum(this.columns, ({ series }) => series.fights) / needed : 0;
  }

  /**
   * Hands out the next batch, or nothing if those that are out may be enough. Every column gets one batch first. Single
   * fights are then settled before campaigns, because they take far less time.
   */
  nextBatch(): Batch | undefined {
    const [column] = this.columns
      .filter((each) => each.handedOut < this.#trialsNeeded(each))
      .sort(
        (a, b) => Math.sign(a.handedOut) - Math.sign(b.handedOut) || a.length - b.length || a.handedOut - b.handedOut,
      );
    if (!column) return undefined;
    const { rules, length, handedOut: first } = column;
    const trials = Math.ceil(FIGHTS_PER_BATCH / length);
    column.handedOut += trials;
    return { column: this.columns.indexOf(column), rules, length, first, trials };
  }

  record(batch: Batch, result: Series): void {
    const column = this.columns[batch.column];
    if (!column) return;
    const { series, early } = column;
    early.set(batch.first, result);
    for (let next; column.margin > this.#target && (next = early.get(series.trials));) {
      early.delete(series.trials);
      addSeries(series, next);
      column.margin = widestMargin(series);
    }
  }

  /** Prepares to play on: to the same margin if that was not reached, and otherwise to half of it. */
  extend(): void {
    while (this.isSettled) this.#target /= 2;
    for (const column of this.columns) {
      column.handedOut = column.series.trials;
      column.early.clear();
    }
  }

  /** A margin shrinks with the square root of the number of trials. Before any is back, nothing is known of it. */
  #trialsNeeded({ series: { trials }, margin }: Column): number {
    return trials ? trials * Math.max(1, margin / this.#target) ** 2 : Infinity;
  }
}
