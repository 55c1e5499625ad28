/** What the module's own actions cost at Death's Door, and under the conditions that limit acts. */

import { expect, test } from "vitest";
import { cast, casters, reply } from "../magic/support.js";
import { Melee } from "../tactics/melee.js";
import { expectRefused, Game } from "../support.js";

const DOOR = { dying: "deaths-door", exhaustion: "ten-step" };
const TACTICS = { "combat-actions": "on", "combat-options": "on" };
const levels = ({ vitals }) => vitals.exhaustion;

/** On its own turn, at 0 hit points. Every roll is a 10. */
function atDoor() {
  const game = new Melee({ ...DOOR, ...TACTICS }).engage();
  game.unscripted = () => 10;
  game.figures[1].side = 1;
  game.me.vitals.hp = 0;
  return game.play();
}

test.each([
  ["guard", 3],
  ["harry", 3],
  ["escape", 3],
  ["aim", 3],
  ["analyze", 3],
  ["taunt", 3],
  ["grapple", 3],
  ["maneuver", 1],
])("%s costs %i levels at Death's Door, and Undo gives them back", (action, cost) => {
  const game = atDoor().take(action);
  expect([game.refusal, levels(game.me)]).toEqual([undefined, cost]);
  expect(levels(game.undo().me)).toBe(0);
});

test("actions that each replace an attack share one Attack action", () => {
  expect(levels(atDoor().take("aim").take("taunt").does("action").me)).toBe(3);
});

test("a feint costs the bonus action", () => {
  expect(levels(atDoor().swing(["feint"]).me)).toBe(1);
});

test.each([
  ["stabilize", { vitals: { hp: 0 } }],
  ["stabilizeByCheck", { vitals: { hp: 0 } }],
  ["stopBleeding", {}],
])("a helper at Death's Door pays for %s, and the patient does not", (action, patient) => {
  const game = new Game({ ...DOOR, bleeding: "wounds" }, patient, { vitals: { hp: 0 } });
  game.act("startBleeding").roll(20, 1).act(action);
  expect([game.refusal, levels(game.me), levels(game.healer)]).toEqual([undefined, 0, 3]);
});

test("a creature with no reactions cannot take an action that is one", () => {
  const game = new Melee({ ...TACTICS, exhaustion: "light-heavy" }, { vitals: { exhaustion: 4 } }).engage();
  game.figures[1].side = 1;
  expectRefused(game, () => game.take("maneuver"), "fighter has no reaction (Exhausted 4).");
});

test("a spell whose blood magic fells its caster was cast before the fall, and costs nothing", () => {
  const game = casters({ ...DOOR, "spell-checks": "dc" }, { vitals: { hp: 12 } });
  reply(reply(cast(game), 5), "payBlood");
  expect([game.hp, levels(game.me)]).toEqual([0, 0]);
  expect(levels(cast(game, { spell: "shatter" }).me)).toBe(3);
});
