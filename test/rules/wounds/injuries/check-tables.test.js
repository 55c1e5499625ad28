import { expect, test } from "vitest";
import { SOURCES } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { checkTables } from "../../../../tools/build/check-tables.js";
import { tableDocuments } from "../../../../tools/build/packs.js";

test("the built-in tables pass", () => expect(checkTables(SOURCES)).toEqual([]));

/** Checks one table and the sub-tables, after `spoil` has changed a copy of that table. */
function faultsOf(id, spoil) {
  const { location, organ, complication } = SOURCES;
  const sources = structuredClone({ location, organ, complication, [id]: SOURCES[id] });
  spoil(sources[id], (rowId) => sources[id].rows.find((row) => row.id === rowId));
  return checkTables(sources);
}

const withLine = (id, rowId, change) => faultsOf(id, (_, row) => (row(rowId).keywords = change(row(rowId).keywords)));

test.each([
  ["a gap", (_, row) => (row("tender-spot").range = [15, 15]), "generic, tender-spot: its range must be 15 to 16"],
  ["an overlap", (_, row) => (row("tender-spot").range = [15, 17]), "generic, tender-spot: its range must be 15 to 16"],
  ["a scar apart", (_, row) => (row("near-thing").range = [21, 21]), "generic, near-thing: its range must be 20 to 20"],
  ["a duplicate id", (_, row) => (row("turned-ankle").id = "torn-ear"), "generic, torn-ear: duplicate id"],
  ["a duplicate name", (_, row) => (row("near-thing").name = "Torn Ear"), "generic, near-thing: duplicate name"],
  ["no description", (_, row) => (row("near-thing").description = ""), "generic, near-thing: no description"],
  ["a missing icon", (table) => (table.icon = "no-such-icon"), 'generic: missing icon "no-such-icon"'],
  ["another table's id", (table) => (table.id = "acid"), 'generic: its file gives the id "acid"'],
  ["a missing scar", (table) => table.rows.pop(), "generic: needs 23 rows, of which the last six are scars"],
])("%s is named", (_, spoil, fault) => expect(faultsOf("generic", spoil)).toEqual([fault]));

test.each([
  ["grit-in-the-eye", "Injury Modifier: -1.", "Injury Modifier"],
  ["grit-in-the-eye", "Bleeding: 1d4.", "Bleeding"],
  ["grit-in-the-eye", "Weaken: 1d6.", "Weaken"],
  ["grit-in-the-eye", "Sight: Damaged.", "grade"],
  ["grit-in-the-eye", "Corrode: armor.", "Corrode"],
  ["grit-in-the-eye", "Disadvantage: Stealth, Arcana, History.", "Disadvantage on skills"],
  ["rattled-wits", "Disadvantage: Wisdom saves.", "Disadvantage on other rolls"],
  ["rattled-wits", "Exposed: 10.", "Exposed"],
  ["battered-face", "Trauma: 10.", "Trauma"],
  ["battered-face", "Surgery(13/3).", "Surgery DC"],
  ["battered-face", "Surgery(12/4).", "Surgery successes"],
  ["mangled-arm", "Terminal: 1 day.", "Terminal"],
  ["turned-ankle", "Condition: frightened, 1 round.", "number of instant effects"],
  ["rattled-wits", "Condition: stunned, 1 round.", "time stunned, paralyzed or incapacitated"],
  ["mangled-arm", "Condition: paralyzed, 2 rounds.", "time stunned, paralyzed or incapacitated"],
  ["grit-in-the-eye", "Condition: blinded, 1 round.", "time blinded, charmed or restrained"],
  ["grit-in-the-eye", "Condition: frightened, 2 rounds.", "time frightened or poisoned"],
  ["mangled-arm", "Condition: poisoned.", "time frightened or poisoned"],
  ["grit-in-the-eye", "Condition: deafened, 2 minutes.", "time deafened"],
  ["near-thing", "Condition: prone.", "number of instant effects"],
  ["near-thing", "Recovery: 1 day.", "Recovery"],
])("%s with %s is above its ceiling", (id, more, measure) => {
  expect(withLine("generic", id, (line) => `${line} ${more}`)).toEqual([
    `generic, ${id}: ${measure} is above its band's ceiling`,
  ]);
});

test.each([
  ["generic", "turned-ankle", /$/, " Speed: Damaged.", 'unknown keyword "Speed: Damaged."'],
  ["generic", "turned-ankle", /$/, " Severity: mortal.", "has a keyword that is only for a GM's own rows"],
  ["generic", "turned-ankle", "prone", "unconscious, 1 round", "may not give the status unconscious"],
  ["generic", "turned-ankle", "3 days", "permanent", "Recovery is above its band's ceiling"],
  ["generic", "turned-ankle", "Recovery: 3 days.", "", "has no Recovery"],
  ["generic", "turned-ankle", "Place: foot.", "", "needs a Place"],
  ["generic", "wrenched-shoulder", "Attack", "Movement", "a hurt arm cannot harm movement"],
  ["generic", "wrenched-shoulder", "arm", "leg", "a hurt leg cannot harm attack"],
  ["generic", "mangled-arm", "arm", "chest", "Crippled Attack needs an arm"],
  ["generic", "tender-spot", /^/, "Place: chest. ", "has a Place, though another row gives it"],
  ["generic", "ragged-wound", "Weaken: 2d6.", "Complication.", "Injury Modifier is above its band's ceiling"],
  ["generic", "grit-in-the-eye", "Sight", "Mind", "does nothing to an ordinary NPC"],
  ["generic", "grit-in-the-eye", "Sight", "Speech", "does nothing to an ordinary NPC"],
  ["generic", "broken-skull", "Terminal: 2 days.", "", "needs Terminal and Surgery"],
  ["cold", "numb-grip", /$/, " Bleeding: 1d4.", "cold harm does not bleed"],
  ["psychic", "planted-doubt", /$/, " Bleeding: 1d4.", "psychic harm does not bleed"],
])("%s, %s with %s changed to '%s' is named", (table, id, from, to, fault) => {
  expect(withLine(table, id, (line) => line.replace(from, to))).toEqual([`${table}, ${id}: ${fault}`]);
});

test("another place, modifier and Recovery do not make a row different", () => {
  const twin =
    "Place: leg. Injury Modifier: -2. Movement: Impaired. Condition: prone. Recovery: 7 days. Suits: humanoid.";
  expect(withLine("generic", "pulled-thigh", () => twin)).toEqual([
    "generic, turned-ankle: has the same mechanics as pulled-thigh",
  ]);
});

test.each([
  ["turned-ankle", /Suits.*/, "", "needs Suits"],
  ["turned-ankle", "bird", "serpent", "a serpent body has no leg"],
  ["turned-ankle", "Condition: prone", "Drop", "a quadruped body has no hands"],
  ["turned-ankle", "humanoid, ", "", "must suit a humanoid"],
])("%s with %s changed to '%s' does not fit its bodies", (id, from, to, fault) => {
  expect(withLine("generic", id, (line) => line.replace(from, to))).toContain(`generic, ${id}: ${fault}`);
});

test("a band that is empty for some body is named", () => {
  const without = (id, rowId) => faultsOf(id, (table) => (table.rows = table.rows.filter((row) => row.id !== rowId)));
  expect(without("bludgeoning", "staved-in")).toEqual(["bludgeoning: no mortal row suits a many-legged body"]);
  expect(without("wing", "crooked-wingtip")).toEqual(["wing: needs 6 rows, one for each severity"]);
});

test("a row for beasts may not be one that a humanoid could roll", () => {
  const faults = withLine("generic", "wrenched-jaws", (line) => line.replace("Suits:", "Suits: humanoid,"));
  expect(faults).toContain("generic: needs 23 rows, of which the last six are scars");
});

test.each(["wing", "shapeless"])("the %s table serves cold harm too, and so does not bleed", (id) => {
  const [{ id: row }] = SOURCES[id].rows;
  expect(withLine(id, row, (line) => `${line} Bleeding: 1d4.`)).toEqual([`${id}, ${row}: ${id} harm does not bleed`]);
});

test("a sub-table's row that leaves an injury without effect on an NPC is traced to that injury", () => {
  const sources = structuredClone(SOURCES);
  sources.location.rows[0].keywords = "Place: head. Mind: Impaired.";
  expect(checkTables(sources)).toContain("generic, tender-spot: does nothing to an ordinary NPC");
});

test("half of the moderate and light rows must have an instant effect", () => {
  expect(withLine("generic", "turned-ankle", (line) => line.replace("Condition: prone.", ""))).toEqual([
    "generic: half the moderate and light rows need an instant effect, and these have none: " +
      "flesh-wound, pulled-thigh, tender-spot, turned-ankle, grit-in-the-eye",
  ]);
});

test("a table must do what its damage type is known for", () => {
  const faults = faultsOf("thunder", ({ rows }) => {
    for (const row of rows.slice(10)) row.keywords = row.keywords.replace(/deafened, [^.]+/, "prone");
  });
  expect(faults).toEqual([expect.stringMatching(/^thunder: 2 moderate or light rows must deafen, .* humming-bones,/)]);
});

test("each roll on a compendium table draws exactly one row, and every row but those for beasts can be drawn", () => {
  for (const { formula, results } of tableDocuments(SOURCES)) {
    const rolls = Array.from({ length: Number(/^1d(\d+)$/.exec(formula)[1]) }, (_, i) => i + 1);
    const drawn = rolls.map((roll) => results.filter(({ range: [min, max] }) => min <= roll && roll <= max));
    expect(drawn.map(({ length }) => length)).toEqual(rolls.map(() => 1));
    const [reached, apart] = [[...new Set(drawn.flat())], results.filter(({ range: [min] }) => min > 100)];
    expect(reached).toEqual(results.filter((result) => !apart.includes(result)));
    for (const { description } of apart) expect(description).toMatch(/Place: wing|Suits: (?!humanoid|all)/);
  }
});
