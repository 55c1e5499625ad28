import { expect, test } from "vitest";
import { memoryRow } from "../../../../src/rules/core/memory.ts";
import { onClock } from "../../../../src/rules/engine/clock.ts";
import { state } from "../../../../src/rules/wounds/injuries/state.ts";
import { DAY, expectRefused, Game, ownTable, say } from "../../support.js";

const scarsOf = (game) => game.me.state.injuries.scars;
const tags = (scar) => memoryRow(scar).tags.map(say);

/** An ogre's critical hit on day 10 leaves a scar a week later. */
function scarred(settings) {
  const game = new Game({ injuries: "on", convalescence: "on", mode: "auto", ...settings }).wait(9 * DAY);
  game.tables.slashing = ownTable("Severity: moderate. Recovery: 7 days.");
  game.unscripted = () => 1;
  return game.hit(5, { critical: true, source: "Ogre" }).wait(8 * DAY);
}

const tell = (game, inputs, scar = scarsOf(game)[0]) => game.act("describeScar", inputs, scar.id);

test("a scar remembers the day of the blow and who dealt it, and its day moves with the clock", () => {
  const { injuries } = scarred().me.state;
  expect(tags(injuries.scars[0])).toEqual(["Dealt by Ogre", "Day 10"]);
  expect(tags(onClock(state.schema, injuries, { from: 0, to: 100 * DAY }).scars[0])).toEqual([
    "Dealt by Ogre",
    "Day 110",
  ]);
});

test("its owner renames it and writes its story, which can be cleared or undone", () => {
  const story = "<b>{name}</b>\nAt the ford.";
  const game = tell(scarred(), { ownName: "  Old Faithful ", story });
  expect(memoryRow(scarsOf(game)[0])).toMatchObject({ name: "Old Faithful", detail: story });
  expect(tags(scarsOf(game)[0])[0]).toBe("From: Row 1");
  expect(memoryRow(scarsOf(tell(game, { ownName: "" }))[0])).toMatchObject({ name: "Row 1", detail: story });
  expect(memoryRow(scarsOf(game.undo())[0]).name).toBe("Old Faithful");
});

test("a name or a story past its limit is refused, and the old one stays", () => {
  const game = tell(scarred(), { story: "x".repeat(1000) });
  expectRefused(game, () => tell(game, { story: "y".repeat(1001) }), /1000/);
  expectRefused(game, () => tell(game, { ownName: "y".repeat(61) }), /60/);
});

test("with convalescence off a scar is only a name and a place, and can be given a story later", () => {
  const game = scarred({ convalescence: "off" });
  expect(Object.keys(scarsOf(game)[0]).sort()).toEqual(["id", "name", "part", "place", "side"]);
  expectRefused(game, () => tell(game, { story: "Long ago." }), /Name and Story/);
  tell(game.set({ convalescence: "on" }), { story: "Long ago." });
  expect(memoryRow(scarsOf(game)[0])).toEqual({ name: "Row 1", detail: "Long ago.", tags: [] });
});

test.each([
  [2, 50, ["s0", "s1", "s3"]],
  [50, 51, ["s0", "s1", "s2"]],
])("of 50 scars, %i with a story are never pushed out", (told, count, first) => {
  const game = scarred();
  const [scar] = scarsOf(game);
  game.me.state.injuries.scars = Array.from({ length: 50 }, (_, i) => ({
    ...scar,
    id: `s${i}`,
    ...(i < told && { story: "Mine" }),
  }));
  const scars = scarsOf(game.hit(5, { critical: true }).wait(8 * DAY));
  expect([scars.length, scars.slice(0, 3).map(({ id }) => id)]).toEqual([count, first]);
});
