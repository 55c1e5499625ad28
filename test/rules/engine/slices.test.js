import * as v from "valibot";
import { expect, test } from "vitest";
import { listOf, readSlice, slice, writeSlice } from "../../../src/rules/engine/slices.ts";
import { say } from "../support.js";

const cuts = slice({ cuts: listOf({}) }, () => ({ cuts: [] }), {
  migrations: {
    1: ({ count }) => ({ names: Array.from({ length: count }, (_, i) => `cut${i}`) }),
    2: ({ names }) => ({ cuts: names.map((id) => ({ id })) }),
  },
});

test("nothing stored is the initial state, and what is written is read back", () => {
  const value = { cuts: [{ id: "a" }] };
  expect([readSlice(cuts, undefined), readSlice(cuts, writeSlice(cuts, value))]).toEqual([
    { value: { cuts: [] } },
    { value },
  ]);
  expect(
    writeSlice(
      slice({ n: v.number() }, () => ({ n: 0 })),
      { n: 1 },
    ),
  ).toEqual({ v: 1, n: 1 });
});

test("an old version passes through each migration", () => {
  expect(readSlice(cuts, { v: 1, count: 2 })).toEqual({ value: { cuts: [{ id: "cut0" }, { id: "cut1" }] } });
});

test.each([
  ["text", /not in a form/],
  [[], /not in a form/],
  [{ cuts: [] }, /not in a form/],
  [{ v: 0 }, /not in a form/],
  [{ v: 1.5 }, /not in a form/],
  [{ v: 2, names: 7 }, /not in a form/],
  [{ v: 4, cuts: [] }, /newer/],
  [{ v: 3, cuts: [{ id: 5 }] }, /"cuts.0.id" is 5/],
])("%j is reported and left untouched", (stored, words) => {
  const before = structuredClone(stored);
  const { value, fault } = readSlice(cuts, stored);
  expect([value, say(fault), stored]).toEqual([{ cuts: [] }, expect.stringMatching(words), before]);
});
