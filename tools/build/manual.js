/** Builds the in-game manual from the Markdown in docs/. */

import fs from "node:fs";
import path from "node:path/posix";
import { Marked } from "marked";
import { OBSERVER } from "./packs.js";
import { importSource, ROOT } from "./source.js";

const { stableId } = await importSource("rules/engine/ids.ts");
const { RULES } = await importSource("rules/registry.ts");

/** A rule that is too long for one page has further ones. */
const FURTHER_PAGES = { convalescence: ["aids", "cures"] };

export const pagesOf = (rule) => [rule, ...(FURTHER_PAGES[rule] ?? [])].map((name) => `rules/${name}.md`);

/** The manual's files under docs/, in reading order. Each rule with a switch has a page, which its cards link to. */
const FILES = [
  "guide/first-fight.md",
  "guide/playing.md",
  "guide/at-a-glance.md",
  "rules/README.md",
  ...RULES.filter((rule) => rule.switch).flatMap(({ id }) => pagesOf(id)),
  "rules/tactics.md",
  "rules/casts.md",
  "guide/own-injuries.md",
  "guide/own-tables.md",
  "guide/gm-tools.md",
  "guide/secrets.md",
  "guide/undo.md",
  "guide/copies.md",
  "guide/lab.md",
  "dev/api.md",
  "credits.md",
];

/** A page's id comes from this name, so a released page may change its folder but must keep its file name. */
const nameOf = (file) => path.basename(file.replace("/README", ""), ".md");

/** Where a link in this file leads, as a path under docs/. */
const resolve = (file, href) => path.join(path.dirname(file), href);

const ENTRY = stableId("manual");
const pageId = (file) => stableId(`manual.${nameOf(file)}`);
const pageUuid = (file) => `Compendium.open-wounds.manual.JournalEntry.${ENTRY}.JournalEntryPage.${pageId(file)}`;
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

/** The Markdown of each page by its file, in reading order. */
export const manualSources = () =>
  Object.fromEntries(FILES.map((file) => [file, fs.readFileSync(`${ROOT}docs/${file}`, "utf8")]));

/** The pictures that the pages show, as paths from the project's root. */
export const manualPictures = (sources) =>
  Object.entries(sources).flatMap(([file, markdown]) =>
    tokensOf(markdown, "image")
      .filter(({ href }) => !isWeb(href))
      .map(({ href }) => `docs/${resolve(file, href)}`),
  );

function toHtml(markdown, file, sources) {
  const renderer = {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    // A link to a file that is not in the manual keeps only its words. Foundry's own links cannot hold markup.
    link({ href, tokens }) {
      if (isWeb(href)) return false;
      const [target, anchor] = href.split("#");
      const [page, words] = [target ? resolve(file, target) : file, this.parser.parseInline(tokens)];
      if (!Object.hasOwn(sources, page)) return words;
      return `@UUID[${pageUuid(page)}${anchor ? `#${anchor}` : ""}]{${words.replace(/<[^>]*>/g, "")}}`;
    },
  };
  const walkTokens = (token) => {
    if (token.type === "image" && !isWeb(token.href))
      token.href = `modules/open-wounds/docs/${resolve(file, token.href)}`;
  };
  return new Marked({ renderer, walkTokens }).parse(markdown);
}

export function manualDocument(sources) {
  const pages = Object.entries(sources).map(([file, markdown], i) => {
    const [, title, body] = /^# (.+?)\r?\n(.*)$/s.exec(markdown) ?? [];
    if (!title) throw new Error(`docs/${file} must start with a "# Title" line.`);
    return {
      _id: pageId(file),
      _key: `!journal.pages!${ENTRY}.${pageId(file)}`,
      name: title,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: 1, content: toHtml(body, file, sources) },
      sort: (i + 1) * 100_000,
      ownership: { default: -1 },
    };
  });
  const ownership = { default: OBSERVER };
  return { _id: ENTRY, _key: `!journal!${ENTRY}`, name: "Open Wounds Manual", pages, categories: [], ownership };
}
