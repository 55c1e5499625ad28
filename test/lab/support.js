/** Builds scenarios for the lab's tests, plays them, and compares their odds with exact ones. */

import { expect } from "vitest";
import { readSettings, withOption, withPreset, withRule } from "../../src/rules/engine/config.ts";
import { defineRule } from "../../src/rules/engine/rule.ts";
import { builtInTable } from "../../src/rules/wounds/injuries/built-in.ts";
import { readOwnTable } from "../../src/rules/wounds/injuries/own-table.ts";
import { TABLE_IDS } from "../../src/rules/wounds/injuries/table.ts";
import { OUTCOMES } from "../../src/lab/scenario.ts";
import { RULES } from "../../src/rules/registry.ts";
import { lab } from "./bundle.js";
import { PLAN } from "./cast.js";

const BUILT_IN = Object.fromEntries(TABLE_IDS.map((id) => [id, builtInTable(id)]));

export function settingsOf({ preset = "off", rules = {}, options = {} } = {}) {
  let settings = withPreset(RULES, readSettings(RULES), preset);
  for (const [id, value] of Object.entries(rules)) settings = withRule(RULES, settings, id, value);
  for (const [name, value] of Object.entries(options)) settings = withOption(RULES, settings, name, value);
  return settings;
}

/** A GM's table for slashing damage with one row. */
export const onlyInjury = (text) => ({
  slashing: readOwnTable("Mine", [{ id: "a", range: [1, 99], name: "Cut", text }]).table,
});

export const scenarioOf = ({ party, monsters, plan, tables, legacy = false, ...rules }) => ({
  party,
  monsters,
  legacy,
  plan: { ...PLAN, ...plan },
  tables: { ...BUILT_IN, ...tables },
  settings: [settingsOf(rules)],
});

/** Plays trials, and gives the first character's share of each outcome along with the series. */
export function play({ trials = 4000, length = 1, extraRules = [], ...given }) {
  const scenario = scenarioOf(given);
  const series = new lab.Simulation(scenario, scenario.settings[0], length, [
    ...lab.RULES,
    ...extraRules.map((rule) => defineRule({ icon: "flask", ...rule })),
  ]).play(trials);
  const [{ outcomes, days }] = series.characters;
  const odds = Object.fromEntries(OUTCOMES.map((id) => [id, (outcomes[id] ?? 0) / trials]));
  return {
    ...series,
    ...odds,
    defeat: series.defeats / trials,
    anyDeath: series.deaths / trials,
    days: days / trials,
    meanRounds: series.rounds / series.fights,
  };
}

/** Within four standard errors of the exact odds. */
export function expectOdds(result, outcome, exact) {
  const tolerance = 4 * Math.sqrt((exact * (1 - exact)) / result.trials);
  expect(Math.abs(result[outcome] - exact), `${outcome} is ${result[outcome]}, not ${exact}`).toBeLessThanOrEqual(
    tolerance,
  );
}
