import { expect, test } from "vitest";
import { SOURCES } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { checkTables } from "../../../../tools/build/check-tables.js";

test("the built-in tables pass", () => expect(checkTables(SOURCES)).toEqual([]));

const light = (keywords) => (table) => (table.rows[15].keywords += ` ${keywords}`);

test.each([
  ["a gap", (table) => (table.rows[14].range = [15, 15]), /turned-ankle: gap at 16/],
  ["an overlap", (table) => (table.rows[14].range = [15, 17]), /turned-ankle: overlap at 17/],
  ["an unknown keyword", light("Speed: Damaged."), /turned-ankle: unknown keyword "Speed: Damaged/],
  ["a grade above its ceiling", light("Sight: Damaged."), /turned-ankle: grade is above/],
  ["dice above their ceiling", light("Bleeding: 1d4."), /turned-ankle: Bleeding is above/],
  ["a sub-table that passes a ceiling", light("Organ."), /turned-ankle: Weaken is above/],
  ["a duplicate id", (table) => (table.rows[15].id = "torn-ear"), /torn-ear: duplicate id/],
  ["a missing icon", (table) => (table.icon = "no-such-icon"), /missing icon "no-such-icon"/],
  ["a missing row", (table) => table.rows.pop(), /needs 18 rows/],
  ["a row with no effect", (table) => (table.rows[15].keywords = "Recovery: 1 day."), /no mechanical effect/],
])("%s is named", (_, spoil, words) => {
  const sources = structuredClone(SOURCES);
  spoil(sources.generic);
  expect(checkTables(sources)).toEqual([expect.stringMatching(words)]);
});
