/** The in-game manual, from the Markdown in docs/. */

import fs from "node:fs";
import { Marked } from "marked";
import { OBSERVER } from "./packs.js";
import { importSource, ROOT } from "./source.js";

const { stableId } = await importSource("rules/engine/ids.ts");
const { RULES } = await importSource("rules/registry.ts");

/** Each rule with a switch has the page of its own name, which its cards and its part of the tab link to. */
const RULE_PAGES = RULES.filter((rule) => rule.switch).map(({ id }) => id);
const OTHER_PAGES = [
  "tactics",
  "casts",
  "own-tables",
  "gm-tools",
  "secrets",
  "undo",
  "copies",
  "lab",
  "api",
  "credits",
];

const ENTRY = stableId("manual");
const pageId = (name) => stableId(`manual.${name}`);
const pageUuid = (name) => `Compendium.open-wounds.manual.JournalEntry.${ENTRY}.JournalEntryPage.${pageId(name)}`;
const isWeb = (href) => /^https?:/.test(href);

/** A heading's anchor, as GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

export function tokensOf(markdown, type) {
  const marked = new Marked();
  return marked.walkTokens(marked.lexer(markdown), (token) => (token.type === type ? [token] : []));
}

/** The Markdown of each page by its name, in reading order. */
export function manualSources() {
  const file = (name) => `${ROOT}docs/${name}.md`;
  const names = ["playing", "rules", ...RULE_PAGES, ...OTHER_PAGES.filter((name) => fs.existsSync(file(name)))];
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(file(name), "utf8")]));
}

/** The pictures that the pages show, as paths from the project's root. */
export const manualPictures = (sources) =>
  Object.values(sources)
    .flatMap((markdown) => tokensOf(markdown, "image"))
    .map(({ href }) => `docs/${href}`)
    .filter((file) => fs.existsSync(ROOT + file));

function toHtml(markdown, name, sources) {
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // A link to a file that is not in the manual keeps only its words. Foundry's own links cannot hold markup.
    link({ href, tokens }) {
      if (isWeb(href)) return false;
      const [file, anchor] = href.split("#");
      const [page, words] = [file.replace(/^\.\/|\.md$/g, "") || name, this.parser.parseInline(tokens)];
      if (!Object.hasOwn(sources, page)) return words;
      return `@UUID[${pageUuid(page)}${anchor ? `#${anchor}` : ""}]{${words.replace(/<[^>]*>/g, "")}}`;
    },
  };
  const walkTokens = (token) => {
    if (token.type === "image" && !isWeb(token.href)) token.href = `modules/open-wounds/docs/${token.href}`;
  };
  return new Marked({ renderer, walkTokens }).parse(markdown);
}

export function manualDocument(sources) {
  const pages = Object.entries(sources).map(([name, markdown], i) => {
    const [, title, body] = /^# (.+?)\r?\n(.*)$/s.exec(markdown) ?? [];
    if (!title) throw new Error(`docs/${name}.md must start with a "# Title" line.`);
    return {
      _id: pageId(name),
      _key: `!journal.pages!${ENTRY}.${pageId(name)}`,
      name: title,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: 1, content: toHtml(body, name, sources) },
      sort: (i + 1) * 100_000,
      ownership: { default: -1 },
    };
  });
  const ownership = { default: OBSERVER };
  return { _id: ENTRY, _key: `!journal!${ENTRY}`, name: "Open Wounds Manual", pages, categories: [], ownership };
}
