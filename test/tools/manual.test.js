import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { optionFields, switched } from "../../src/rules/engine/config.ts";
import { stableId } from "../../src/rules/engine/ids.ts";
import { parseKeywords } from "../../src/rules/wounds/injuries/keywords.ts";
import { RULES } from "../../src/rules/registry.ts";
import { manualDocument, manualSources, pagesOf, tokensOf } from "../../tools/build/manual.js";
import { ROOT } from "../../tools/paths.js";

const sources = manualSources();
const quoted = (markdown) => tokensOf(markdown, "codespan").map(({ text }) => text);

test("each rule has a page at the id that cards link to, which players may read", () => {
  const { _id, pages, ownership } = manualDocument(sources);
  const wanted = switched(RULES).map(({ rule }) => stableId(`manual.${rule.id}`));
  expect(_id).toBe(stableId("manual"));
  expect(pages.map((page) => page._id)).toEqual(expect.arrayContaining(wanted));
  expect(ownership.default).toBe(2);
});

test("the other pages keep the ids that they were released with", () => {
  const names = "playing rules tactics casts own-tables gm-tools secrets undo copies lab api credits".split(" ");
  const ids = manualDocument(sources).pages.map((page) => page._id);
  expect(ids).toEqual(expect.arrayContaining(names.map((name) => stableId(`manual.${name}`))));
});

test("a link between pages becomes Foundry's own, and one to any other file only words", () => {
  const { pages } = manualDocument({
    "guide/a.md":
      "# A\n\n[See _B_](../rules/b.md#past-grit), [code](../../README.md), [web](https://example.com) ![Tab](../images/tab.png)",
    "rules/b.md": "# B\n\n## Past Grit",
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

test("every link in the docs leads to a file that is there", () => {
  const pages = fs
    .readdirSync(`${ROOT}docs`, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".md"));
  const broken = ["README.md", "CONTRIBUTING.md", ...pages.map((file) => `docs/${file}`)].flatMap((file) => {
    const markdown = fs.readFileSync(ROOT + file, "utf8");
    return [...tokensOf(markdown, "link"), ...tokensOf(markdown, "image")]
      .filter(({ href }) => !/^(https?:|#)/.test(href))
      .filter(({ href }) => !fs.existsSync(path.join(ROOT, path.dirname(file), href.split("#")[0])))
      .map(({ href }) => `${file}: ${href}`);
  });
  expect(broken).toEqual([]);
});

test("the table of rules has every switch", () => {
  const [{ rows }] = tokensOf(sources["rules/README.md"], "table");
  const listed = rows.flatMap(([, { text }]) => quoted(text));
  expect(new Set(listed)).toEqual(new Set(switched(RULES).map(({ rule }) => rule.id)));
});

test("the manual names every option, and each of its choices", () => {
  const fields = Object.entries(optionFields(RULES)).filter(([, { type }]) => type !== "table");
  const names = fields.flatMap(([name, { choices = [] }]) => [name, ...choices]);
  expect(Object.values(sources).flatMap(quoted)).toEqual(expect.arrayContaining(names));
});

test("every action's id is on the API page or its rule's", () => {
  const unnamed = ({ id, actions }) => {
    const pages = ["dev/api.md", ...pagesOf(id)].map((file) => sources[file] ?? "");
    const named = quoted(pages.join("\n\n"));
    return Object.keys(actions).filter((action) => !named.includes(action));
  };
  expect(RULES.flatMap(unnamed)).toEqual([]);
});

test("every example of a keyword is read as one", () => {
  const table = tokensOf(sources["guide/own-tables.md"], "table").find(({ header }) => header[0].text === "Keyword");
  const examples = table.rows.flatMap((cells) => quoted(cells.at(-1).text));
  expect(examples.length).toBeGreaterThan(10);
  for (const example of examples)
    expect(parseKeywords(example), example).toMatchObject({ description: "", unread: [] });
});
