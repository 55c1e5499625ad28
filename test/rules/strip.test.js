import { expect, test } from "vitest";
import { stripOf } from "../../src/rules/core/strip.ts";
import { Game, say } from "./support.js";

const RULES = { wounds: "on", bleeding: "wounds", injuries: "on" };
const labels = (game) => stripOf(game.subject).map(({ label }) => say(label));

/** A fighter with an injury for each of these results, which is named after its result. */
function injured(...rolls) {
  const game = new Game(RULES);
  for (const _ of rolls) game.injure("Speech: Impaired. Recovery: 9 days");
  game.me.state.injuries.injuries.forEach((injury, i) =>
    Object.assign(injury, { roll: rolls[i], name: `Roll ${rolls[i]}` }),
  );
  return game;
}

test("the strip shows wounds against Grit, and Bleeding while it lasts", () => {
  const game = new Game(RULES);
  expect(stripOf(game.subject)).toMatchObject([{ rule: "wounds", weight: 0 }]);
  expect(labels(game.act("addWounds", { count: 2 }))).toEqual(["2 / 8", "Bleeding"]);
  expect(labels(game.act("endBleeding"))).toEqual(["2 / 8"]);
});

test("the worst injury comes first, and a suspended one last", () => {
  const game = injured(12, 3, 7);
  expect(labels(game)).toEqual(["0 / 8", "Roll 3", "Roll 7", "Roll 12"]);
  game.me.state.injuries.injuries[1].suspended = true;
  expect(labels(game)).toEqual(["0 / 8", "Roll 7", "Roll 12", "Roll 3"]);
});

test("past three injuries, the last chip stands for the rest and names them", () => {
  const game = injured(12, 3, 7, 16, 10);
  expect(labels(game)).toEqual(["0 / 8", "Roll 3", "Roll 7", "+3"]);
  expect(stripOf(game.subject).at(-1).tags.map(say)).toEqual([
    "Roll 10 (moderate, whole body)",
    "Roll 12 (moderate, whole body)",
    "Roll 16 (light, whole body)",
  ]);
});

test("there is no strip where the rules are off, or leave the creature out", () => {
  expect(labels(new Game({ thresholds: "on" }))).toEqual([]);
  expect(labels(new Game({ ...RULES, appliesTo: "characters" }, { npc: true }))).toEqual([]);
  expect(labels(injured(3).act("configure", { affected: "no" }))).toEqual([]);
});
