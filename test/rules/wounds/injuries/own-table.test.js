import { expect, test } from "vitest";
import { builtInOriginal, builtInTable, SOURCES } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { readOwnTable } from "../../../../src/rules/wounds/injuries/own-table.ts";
import { formulaOf, MAIN_TABLES, milderRow, rowAt, TABLE_IDS } from "../../../../src/rules/wounds/injuries/table.ts";
import { tableDocuments } from "../../../../tools/build/packs.js";
import { refusalOf, say } from "../../support.js";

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

test.each([
  ["Result", "\n**Cracked Rib**\n\nBreathing hurts. Attack rolls suffer.\n"],
  ["", "*Cracked Rib*\nBreathing hurts. Attack rolls suffer."],
  ["Result 3", "*Cracked Rib.* Breathing hurts. Attack rolls suffer."],
  ["New Result", "*Cracked Rib*: Breathing hurts. Attack rolls suffer."],
  ["1-3", "***Cracked Rib:*** Breathing hurts. Attack rolls suffer."],
  ["", "*Cracked Rib* Breathing hurts. Attack rolls suffer."],
  ["", "*Cracked Rib* – Breathing hurts. Attack rolls suffer."],
  ["", "## Cracked Rib\nBreathing hurts. Attack rolls suffer."],
  ["", "Cracked Rib\nBreathing hurts. Attack rolls suffer."],
  ["", "Cracked Rib: Breathing hurts. Attack rolls suffer."],
  ["", "Cracked Rib - Breathing hurts. Attack rolls suffer."],
  ["", "Cracked Rib—Breathing hurts. Attack rolls suffer."],
  ["", "Cracked Rib. Breathing hurts. Attack rolls suffer."],
  ["", "01–05: Cracked Rib. Breathing hurts. Attack rolls suffer."],
  ["", "*3. Cracked Rib*\nBreathing hurts. Attack rolls suffer."],
  ["", "*3.* Cracked Rib: Breathing hurts. Attack rolls suffer."],
  ["", "*Cracked* *Rib*\u00a0– Breathing hurts. Attack rolls suffer."],
  ["Cracked Rib: Breathing hurts. Attack rolls suffer.", ""],
  ["Cracked Rib", "*Cracked Rib*\nBreathing hurts. Attack rolls suffer."],
])("a row named %j takes its title from %j", (name, text) => {
  const { table, problems } = read(row(name, text));
  expect([table.rows[0], problems]).toMatchObject([
    { name: "Cracked Rib", description: "Breathing hurts. Attack rolls suffer." },
    [],
  ]);
});

test.each([
  ["*Internal Bleeding*\n2 ribs are broken.", "Internal Bleeding", ""],
  ["*Trauma*\nThe mind reels.", "Trauma", ""],
  ["Head Trauma: The room will not hold still.", "Head Trauma", ""],
  ["*Bleeding:* 1d4", "Injury", "1d4"],
  ["*Gash*\n*Bleeding:* 1d4", "Gash", "1d4"],
  ["*Blood* runs into your boot. Bleeding: 1d4", "Blood runs into your boot", "1d4"],
  [
    "You retreat into your own mind and stay there until somebody hurts you.",
    "You retreat into your own mind and stay…",
    "",
  ],
  ["Half-Blind: One eye swells shut.", "Half-Blind", ""],
  ["*Limp.* Your speed is reduced by 5 feet. You must make a DC 10 Dexterity saving throw after a Dash.", "Limp", ""],
  ["*Concussion.* The blunt trauma leaves you stunned for 1 round.", "Concussion", ""],
  ["*Flayed.* Your ribs are exposed and you take -2 to AC. Healing. Lasting. Painful.", "Flayed", ""],
])("%j is named %j without a notice", (text, name, bleeding) => {
  const { table, problems } = read(row("", text));
  expect([say(table.rows[0].name), table.rows[0].effects.bleeding, problems]).toEqual([name, bleeding, []]);
});

test("a name that every row shares is no name", () => {
  const { table } = read(row("Ergebnis", "*Riss*\nTief."), row("Ergebnis", "*Bruch*\nGlatt.", [2, 2]));
  expect(table.rows.map(({ name }) => name)).toEqual(["Riss", "Bruch"]);
});

/** A table of prose with a row for each range. */
const prose = (ranges, how) =>
  readOwnTable(
    "Cuts",
    ranges.map((range) => row(`Cut ${range[0]}`, "It hurts.", range)),
    how,
  );
const each = (from, to, step = 1) =>
  Array.from({ length: (to - from + 1) / step }, (_, i) => [from + i * step, from + (i + 1) * step - 1]);

test.each([
  [each(1, 20), "1d20", "1d20"],
  [each(1, 25), "1d25", "1d20"],
  [[...each(1, 19), [20, 99]], "", "1d20"],
  [each(1, 100, 5), "1d100", "1d100"],
  [each(1, 100, 5), "1d20", "1d100"],
  [[...each(1, 95, 5), [96, 0]], "d%", "1d100"],
  [each(1, 6), "", "1d6"],
  [each(1, 30), "1d30", "1d30"],
  [each(2, 12), "2D6", "2d6"],
  [each(2, 12), "", "1d11 + 1"],
  [each(3, 18), "3d6", "3d6"],
  [each(0, 9), "nonsense", "1d10 - 1"],
])("table %# with its formula is rolled as it was written to be", (ranges, formula, rolled) => {
  const { table, problems } = prose(ranges, { formula });
  expect([formulaOf(table), problems]).toEqual([rolled, []]);
});

test("rows that were never numbered go by their weights", () => {
  const { table, problems } = read({ ...row("a"), weight: 3 }, { ...row("b"), id: "b", weight: 5 });
  expect([table.rows.map(({ min, max }) => [min, max]), formulaOf(table)]).toEqual([
    [
      [1, 3],
      [4, 8],
    ],
    "1d8",
  ]);
  expect(problems.map(say)).toEqual([expect.stringContaining("by their weights")]);
});

test("choosing a table says how many rows carry no mechanics, and asks which end is worst", () => {
  const { remarks, question } = read(row("Nick", "Bleeding: 1", [1, 10]), row("Gone", "It is gone.", [11, 20]));
  expect(remarks.map(say)).toEqual([expect.stringMatching(/^1 row of 2 in "Cuts" carries no mechanics/)]);
  expect(say(question)).toContain("the low (Nick) or the high (Gone)?");
  expect(read(row("Gash", "Bleeding: 3d4", [1, 10]), row("Nick", "Bleeding: 1", [11, 20])).question).toBeUndefined();
  expect(prose(each(1, 6), { worst: "low" }).question).toBeUndefined();
});

test.each(TABLE_IDS)("a copy of the %s table gives the same injuries", (id) => {
  const { formula, results } = tableDocuments(SOURCES).find(({ flags }) => flags["open-wounds"].table === id);
  const rows = results.map(({ _id, range, name }, i) => {
    const { description, keywords } = SOURCES[id].rows[i];
    return { id: _id, range, name, text: `${description}\n${keywords}` };
  });
  const { table, problems, question } = readOwnTable("Copy", rows, { formula, originalOf: builtInOriginal });
  expect([table.icon, problems]).toEqual([builtInTable(id).icon, []]);
  expect(table.rows).toMatchObject(builtInTable(id).rows);
  if (MAIN_TABLES.includes(id)) expect([table.scale, question]).toEqual([undefined, undefined]);
});
