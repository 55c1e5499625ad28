import { expect, test } from "vitest";
import { optionFields, switched } from "../../src/rules/engine/config.ts";
import { stableId } from "../../src/rules/engine/ids.ts";
import { parseKeywords } from "../../src/rules/wounds/injuries/keywords.ts";
import { loadRules, RULES } from "../../src/rules/registry.ts";
import { manualDocument, manualSources, tokensOf } from "../../tools/build/manual.js";

await loadRules();
const sources = manualSources();
const quoted = (markdown) => tokensOf(markdown, "codespan").map(({ text }) => text);

test("each rule has a page at the id that cards link to, which players may read", () => {
  const { _id, pages, ownership } = manualDocument(sources);
  const wanted = switched(RULES).map(({ rule }) => stableId(`manual.${rule.id}`));
  expect(_id).toBe(stableId("manual"));
  expect(pages.map((page) => page._id)).toEqual(expect.arrayContaining(wanted));
  expect(ownership.default).toBe(2);
});

test("a link between pages becomes Foundry's own, and one to any other file only words", () => {
  const { pages } = manualDocument({
    a: "# A\n\n[See _B_](b.md#past-grit), [code](../README.md), [web](https://example.com) ![Tab](images/tab.png)",
    b: "# B\n\n## Past Grit",
  });
  const page = `Compendium.open-wounds.manual.JournalEntry.${stableId("manual")}.JournalEntryPage.${pages[1]._id}`;
  expect(pages[0].text.content).toContain(`@UUID[${page}#past-grit]{See B}, code, <a href="https://example.com">`);
  expect(pages[0].text.content).toContain('src="modules/open-wounds/docs/images/tab.png"');
  expect(pages[1]).toMatchObject({ name: "B", text: { content: '<h2 id="past-grit">Past Grit</h2>\n' } });
});

test("every link in the manual leads to one of its pages, and to a heading that is there", () => {
  const html = Object.fromEntries(manualDocument(sources).pages.map(({ _id, text }) => [_id, text.content]));
  const links = [
    ...Object.values(html)
      .join("")
      .matchAll(/JournalEntryPage\.(\w+)(?:#([^\]]+))?\]/g),
  ];
  expect(links.length).toBeGreaterThan(20);
  const broken = links.filter(([, page, anchor]) => !html[page]?.includes(anchor ? `id="${anchor}"` : ""));
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the table of rules has every switch", () => {
  const [{ rows }] = tokensOf(sources.rules, "table");
  const listed = rows.flatMap(([, { text }]) => quoted(text));
  expect(new Set(listed)).toEqual(new Set(switched(RULES).map(({ rule }) => rule.id)));
});

test("the manual names every option, and each of its choices", () => {
  const fields = Object.entries(optionFields(RULES)).filter(([, { type }]) => type !== "table");
  const names = fields.flatMap(([name, { choices = [] }]) => [name, ...choices]);
  expect(Object.values(sources).flatMap(quoted)).toEqual(expect.arrayContaining(names));
});

test("every action's id is on the API page or its rule's", () => {
  const unnamed = ({ id, actions = {} }) => {
    const named = quoted(`${sources.api}\n\n${sources[id] ?? ""}`);
    return Object.keys(actions).filter((action) => !named.includes(action));
  };
  expect(RULES.flatMap(unnamed)).toEqual([]);
});

test("every example of a keyword is read as one", () => {
  const table = tokensOf(sources["own-tables"], "table").find(({ header }) => header[0].text === "Keyword");
  const examples = table.rows.flatMap((cells) => quoted(cells.at(-1).text));
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples)
    expect(parseKeywords(example), example).toMatchObject({ description: "", unread: [] });
});
