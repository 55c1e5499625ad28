/** When the lab stops playing, and that its results do not depend on how the work was shared out. */

import { expect, test } from "vitest";
import { Random } from "../../src/lab/random.ts";
import { widestMargin } from "../../src/lab/series.ts";
import { Study } from "../../src/lab/study.ts";
import { lab } from "./bundle.js";
import { oneTurn } from "./cases.js";
import { attack } from "./cast.js";
import { scenarioOf, settingsOf } from "./support.js";

/** The hero is dropped in 11 fights of 20, which is near the odds that take longest to settle. */
const duel = (margin) => ({
  ...scenarioOf({ ...oneTurn(attack("40", 5)), plan: { margin, length: 2 } }),
  settings: [settingsOf({ preset: "wounds-only" }), settingsOf()],
});

/** Plays with up to `atOnce` batches out, which come back in a random order. It stops early after `limit` of them. */
function playOut(study, { atOnce = 1, limit = Infinity, onBatch } = {}) {
  const [play, random, out] = [lab.batchPlayer(study.scenario), new Random().start(atOnce, 0), []];
  for (let played = 0; !study.isSettled && played < limit; played++) {
    for (let batch; out.length < atOnce && (batch = study.nextBatch());) out.push(batch);
    const [batch] = out.splice(random.die(out.length) - 1, 1);
    study.record(batch, play(batch));
    onBatch?.(batch);
  }
  return study.columns.map(({ series }) => series);
}

test("stops by itself at the first batch that brings every figure within the margin", () => {
  const scenario = { ...duel(2), settings: [settingsOf()] };
  const [fights, campaigns] = playOut(new Study(scenario));
  // Odds of 11 in 20 take 1.96² × 0.55 × 0.45 / 0.02² = 2,377 trials.
  expect(fights.trials).toBe(2400);
  for (const series of [fights, campaigns]) expect(widestMargin(series)).toBeLessThanOrEqual(2);
  expect(widestMargin(new lab.Simulation(scenario, scenario.settings[0], 1).play(2300))).toBeGreaterThan(2);
});

test("gives the same results however many batches are out at once, and wherever it was interrupted", () => {
  const expected = playOut(new Study(duel(5)));
  for (const atOnce of [3, 12]) expect(playOut(new Study(duel(5)), { atOnce })).toEqual(expected);

  const interrupted = new Study(duel(5));
  playOut(interrupted, { atOnce: 6, limit: 7 });
  expect(interrupted.isSettled).toBe(false);
  interrupted.extend();
  expect(playOut(interrupted)).toEqual(expected);
});

test("playing more halves the margin, and gives what asking for that margin at first would have", () => {
  const study = new Study(duel(10));
  playOut(study, { atOnce: 4 });
  study.extend();
  expect(study.isSettled).toBe(false);
  expect(playOut(study, { atOnce: 4 })).toEqual(playOut(new Study(duel(5))));
});

test("has figures after one batch of each column, settles single fights first, and reports progress that rises to 1", () => {
  const study = new Study(duel(5));
  const steps = [];
  playOut(study, { onBatch: ({ length }) => steps.push({ length, shown: study.hasFigures, done: study.progress }) });
  expect(steps.findIndex(({ shown }) => shown)).toBe(3);
  const [lengths, shares] = ["length", "done"].map((name) => steps.slice(4).map((step) => step[name]));
  for (const list of [lengths, shares]) expect(list).toEqual(list.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});
