import { expect, test } from "vitest";
import { addEntry, draftOf, readDraft, rebased } from "../../src/features/injury-editor/draft.ts";
import { KINDS } from "../../src/features/injury-editor/kinds.ts";
import { builtInTable } from "../../src/rules/wounds/injuries/built-in.ts";
import { keywordLine } from "../../src/rules/wounds/injuries/keyword-line.ts";
import { USUAL_STATUSES } from "../../src/rules/wounds/injuries/keyword-list.ts";
import { parseKeywords } from "../../src/rules/wounds/injuries/keywords.ts";
import { TABLE_IDS } from "../../src/rules/wounds/injuries/table.ts";
import { matching, searchable } from "../../src/ui/apps/injury-search.ts";
import { say } from "../rules/support.js";

const draft = (line) => draftOf("Gored", "", parseKeywords(line).effects);
const read = (each) => readDraft(each, USUAL_STATUSES);
const lineOf = (each) => keywordLine(read(each).effects).replace("Severity: moderate. ", "");

function typed(id, values) {
  const blank = draft("");
  const entry = addEntry(
    blank,
    KINDS.find((kind) => kind.id === id),
  );
  Object.assign(entry.values, values);
  const problem = read(blank).problems[entry.id];
  return problem ? say(problem) : lineOf(blank);
}

test("every built-in row passes through the editor's fields unchanged", () => {
  for (const { effects } of TABLE_IDS.flatMap((id) => builtInTable(id).rows)) {
    const result = read(draftOf("Row", "", effects));
    expect([keywordLine(result.effects), result.problems]).toEqual([
      keywordLine({ severity: "moderate", ...effects }),
      {},
    ]);
  }
});

test("every kind of effect but a loss and a change starts with values that can be used", () => {
  const unusable = KINDS.filter(
    ({ id }) => !/^[A-Z][\w ]+(?:[:(].*)?\.$/.test(typed(id)) || /such as|Choose/.test(typed(id)),
  );
  expect(unusable.map(({ id }) => id)).toEqual(["loses", "changes"]);
});

test("a loss gives its place to an injury that has none, and passes through the fields unchanged", () => {
  expect(typed("loses", { part: "eye", side: "left" })).toBe("Place: left eye. Lose: left eye.");
  const line = "Place: head. Lose: ear. Lose: right eye. Suits: humanoid, bird.";
  expect(lineOf(draft(line))).toBe(line);
});

test.each([
  ["weaken", { dice: " 2 D6 +1 " }, "Weaken: 2d6 + 1."],
  ["recovery", { time: "2 weeks" }, "Recovery: 2 weeks."],
  ["recovery", { time: "1d4", unit: "hour" }, "Recovery: 1d4 hours."],
  ["trauma", { dc: "DC 15" }, "Trauma: 15."],
  ["penalty", { number: "−3" }, "Injury Modifier: -3."],
  [
    "changes",
    { key: "system.bonuses.mwak.damage", value: "-1d4[a, b]" },
    'Change: system.bonuses.mwak.damage add "-1d4[a, b]".',
  ],
  ["weaken", { dice: "lots" }, /dice or a whole number/],
  ["weaken", { dice: "" }, /dice or a whole number/],
  ["weaken", { dice: "1d4. Drop" }, /dice or a whole number/],
  ["weaken", { dice: "50d6" }, /past the limit of 20 dice/],
  ["recovery", { time: "-3" }, /whole number or dice/],
  ["recovery", { time: "1.5" }, /whole number or dice/],
  ["conditions", { time: "a while" }, /whole number or dice/],
  ["surgery", { successes: "x" }, /whole number in each field/],
  ["changes", { key: "armor class", value: "1" }, /key with no spaces/],
  ["changes", { key: "system.attributes.ac.bonus" }, /and a value/],
  ["changes", { key: "system.attributes.ac.bonus", value: "1", priority: "high" }, /priority is a whole number/],
])("%s typed as %j", (id, values, expected) => {
  expect(typed(id, values)).toEqual(typeof expected === "string" ? expected : expect.stringMatching(expected));
});

test("a draft keeps what was typed when its injury changes, and follows the rest", () => {
  const before = "Weaken: 8. Movement: Crippled. Sight: Damaged. Recovery: 9 days. Surgery(12/3). Exposed: 11.";
  const mine = draft(before.replace("9 days", "3 days").replace("Sight: Damaged.", "Drop."));
  const fresh = draft("Weaken: 4. Movement: Damaged. Sight: Impaired. Mind: Impaired. Recovery: 8 days. Exposed: 11.");
  expect(lineOf(rebased(mine, draft(before), fresh))).toBe(
    "Weaken: 4. Movement: Damaged. Mind: Impaired. Drop. Recovery: 3 days. Exposed: 11.",
  );
});

test("typing in a draft leaves the injury that it is compared with alone", () => {
  const base = draft("Recovery: 9 days.");
  rebased(draft(""), draft(""), base).entries[0].values = { time: "2", unit: "day" };
  expect(lineOf(base)).toBe("Recovery: 9 days.");
});

test("the browser's search ignores case, accents, punctuation and the order of words", () => {
  const row = { text: searchable("Épée Wound: the fencer’s half-healed arm"), table: ["piercing"], place: ["arm"] };
  const finds = (search, filters) => matching({ search, ...filters })(row);
  expect(["EPEE", " arm  épée", "fencer's", "half healed", ""].map((search) => finds(search))).not.toContain(false);
  expect([finds("epee leg"), finds("epee", { place: "leg" }), finds("epee", { place: "arm" })]).toEqual([
    false,
    false,
    true,
  ]);
});
