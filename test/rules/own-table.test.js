import { expect, test } from "vitest";
import { readOwnTable } from "../../src/rules/injuries/own-table.ts";
import { milderRow, rowAt } from "../../src/rules/injuries/table.ts";
import { refusalOf, say } from "./support.js";

const row = (name, text = "", range = [1, 1]) => ({ id: `r${range[0]}`, name, text, range });
const read = (...rows) => readOwnTable("Cuts", rows);
const problems = (...rows) => read(...rows).problems.map(say);

test.each([
  ["Gash", "It is deep. Bleeding: 1d4", "Gash", "It is deep.", "1d4"],
  ["Gash", "Only a description.", "Gash", "Only a description.", ""],
  ["", "Gash. It is deep. Bleeding: 1d4", "Gash", "It is deep.", "1d4"],
  ["Gash, Bleeding 1d4", "", "Gash", "", "1d4"],
  ["Gash (Bleeding: 1d4)", "", "Gash", "", "1d4"],
  ["Gash (Bleeding: 1d4)", "It is deep.", "Gash", "It is deep.", "1d4"],
  ["Bleeding", "Bleeding: 1d4", "Bleeding", "", "1d4"],
  ["", "Bleeding: 1d4", "Injury", "", "1d4"],
  ["<b>{{x}}</b>", "", "<b>{{x}}</b>", "", ""],
])("name %j with text %j", (typedName, text, name, description, bleeding) => {
  const { table, problems } = read(row(typedName, text));
  const [first] = table.rows;
  expect([say(first.name), first.description, first.effects.bleeding]).toEqual([name, description, bleeding]);
  expect(problems).toEqual([]);
});

test.each([
  [row("Gash", "Bleding: 1d4"), 'row "Gash": "Bleding: 1d4"'],
  [row("", "Bleding: 1d4", [1, 3]), 'row "1–3": "Bleding: 1d4"'],
  [row("Gash. Bleding: 1d4"), 'row "Gash. Bleding: 1d4": "Bleding: 1d4"'],
])("a mistake is named by table, row and word", (typed, words) => {
  expect(problems(typed)).toEqual([expect.stringContaining(`Table "Cuts", ${words}`)]);
});

test("gaps and overlaps are named, and every result still has a row", () => {
  const rows = [row("c", "", [9, 10]), row("a", "", [1, 6]), row("b", "", [3, 4])];
  expect(problems(...rows)).toEqual([
    expect.stringMatching(/than one row for 3/),
    expect.stringMatching(/no row for 7/),
  ]);
  const { table } = read(...rows);
  expect([-5, 3, 7, 99].map((result) => rowAt(table, result).name)).toEqual(["a", "a", "c", "c"]);
  expect([milderRow(table, 1).name, milderRow(table, 9)]).toEqual(["c", undefined]);
});

test("past a limit the table is refused at once", () => {
  expect(refusalOf(() => read())).toMatch(/no rows/);
  expect(refusalOf(() => read(...Array(201).fill(row("a"))))).toMatch(/201 rows, and the limit is 200/);
  expect(refusalOf(() => read(row("Gash", "Weaken: 50d6")))).toMatch(/Table "Cuts", row "Gash": "50d6"/);
  expect(refusalOf(() => read(row("x".repeat(5000)))).length).toBeLessThan(200);
});
