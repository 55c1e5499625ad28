import { expect, test } from "vitest";
import { partyAfter, partySlice } from "../../../src/rules/engine/party.ts";

const play = (...entries) =>
  entries.reduce(({ party, time }, [id, event]) => partyAfter(party, id, event, time), {
    party: partySlice.initial(),
    time: 0,
  });
const points = (id, count) => [id, { type: "inspiration", points: count }];
const rest = (id, actor, more) => [
  id,
  { type: "partyRest", kind: "short", seconds: 3600, actor, clockMoved: false, ...more },
];

test("a repeated event counts once, and the pool is never below 0", () => {
  expect(play(points("a", 2), points("a", 2)).party.inspiration).toBe(2);
  expect(play(points("a", -1)).party.inspiration).toBe(0);
});

test("resting side by side moves the clock once, and resting again moves it again", () => {
  expect(play(rest("a", "A"), rest("b", "B")).time).toBe(3600);
  expect(play(rest("a", "A"), rest("b", "B"), rest("c", "A")).time).toBe(7200);
  expect(play(rest("a", "A"), rest("b", "B", { kind: "long", seconds: 28_800 })).time).toBe(32_400);
});

test("a rest that has moved the clock itself is not counted twice", () => {
  expect(play(rest("a", "A", { clockMoved: true }), rest("b", "B")).time).toBe(0);
});

test("what it remembers is bounded", () => {
  expect(play(...Array.from({ length: 300 }, (_, i) => points(`p${i}`, 1))).party.seen).toHaveLength(100);
});
