import { expect, test } from "vitest";
import { shareShown } from "../../../../src/rules/engine/secrets.ts";
import { ownTable } from "../../support.js";
import { built } from "./bodies.js";

const SPENT = "stored::system.resources.legres.spent";

/** An adult red dragon, on whose table every roll is this severe. */
function dragon({ resistances = 3, severity = "severe", ...settings } = {}) {
  const creature = { npc: true, maxHp: 256, hitDie: 12, level: 17, scores: { con: 25 }, legendary: { resistances } };
  const game = built("quadruped", { creature }, settings);
  game.tables.slashing = ownTable(`Severity: ${severity}. Place: leg. Movement: Damaged. Injury Modifier: -3`);
  game.unscripted = () => 1;
  return game;
}

const critical = (game, amount = game.status.woundThreshold) => game.hit(amount, { critical: true });
const outcome = (game) => [game.status.injuries.length, game.me.edits?.[SPENT] ?? 0, game.prompts];

test("a dagger's critical for 6 risks nothing, and one of half the Wound Threshold does", () => {
  const half = Math.ceil(dragon().status.woundThreshold / 2);
  for (const amount of [6, half - 1]) expect(critical(dragon(), amount).rolls).toEqual([]);
  expect(critical(dragon(), half).prompts).toEqual(["legendary-resistance"]);
  expect(critical(dragon({ legendaryMinimum: "0" }), 6).prompts).toEqual(["legendary-resistance"]);
  expect(critical(dragon({ critMinimum: "100%" }), half).rolls).toEqual([]);
  expect(outcome(critical(dragon({ anatomy: "off" }), 6))).toEqual([1, 0, []]);
});

test("a severe injury waits for the GM, and a resistance shrugs it off until Undo", () => {
  const game = critical(dragon({ mode: "auto" }));
  expect(outcome(game)).toEqual([0, 0, ["legendary-resistance"]]);
  expect(outcome(game.answer("resist"))).toEqual([0, 1, []]);
  expect(game.card).toContain("Shrugs off the injury with a Legendary Resistance (2 left)");
  expect([game.me.state.injuries.risks, game.me.state.injuries.penalties]).toEqual([[], []]);
  expect(outcome(game.undo())).toEqual([0, 0, []]);
});

test("the GM may let it land", () => {
  expect(outcome(critical(dragon()).answer("suffer"))).toEqual([1, 0, []]);
});

test("nothing is offered for a milder injury, with no use left, or for one that the GM gives", () => {
  expect(outcome(critical(dragon({ severity: "moderate" })))).toEqual([1, 0, []]);
  expect(outcome(critical(dragon({ resistances: 0 })))).toEqual([1, 0, []]);
  expect(outcome(dragon().act("rollInjury", { table: "slashing", result: 1 }))).toEqual([1, 0, []]);
});

test("the last use serves one of two offers, and none is spent on the dead", () => {
  const game = critical(critical(dragon({ resistances: 1 })));
  expect(outcome(game.answer("resist").answer("resist"))).toEqual([1, 1, []]);
  expect(game.card).toContain("No Legendary Resistance is left");

  const slain = critical(dragon());
  slain.me.statuses.push("dead");
  expect(outcome(slain.answer("resist"))).toEqual([0, 0, []]);
});

test("an injury that is held to the end of the combat is offered then, and once", () => {
  const game = critical(dragon({ applyInjuries: "combatEnd" }).fight());
  expect(game.prompts).toEqual([]);
  expect(game.endCombat().rest("short").prompts).toEqual(["legendary-resistance"]);
  expect(outcome(game.answer("suffer"))).toEqual([1, 0, []]);
});

test("not even a player who owns the creature sees the offer or the use", () => {
  const game = critical(dragon());
  const prompts = game.journal.prompts;
  const { notes } = game.answer("resist").journal.records.at(-1);
  const seen = (isGM) => JSON.stringify(shareShown({ id: "a", isGM }, { npc: true, notes, prompts }, true));
  expect(seen(true)).toMatch(/resistance\.spent.*resistance\.offer/);
  expect(seen(false)).not.toContain("resistance");
});

test("an injury that waits for the GM lands when anatomy is switched off", () => {
  const game = critical(dragon());
  expect(outcome(game.set({ anatomy: "off" }).hit(1))).toEqual([1, 0, []]);
});
