/** Tooltips and the manual have one text between them: each sentence of a tooltip stands on its rule's page. */
import { expect, test } from "vitest";
import { resolveConfig, switched } from "../../src/rules/engine/config.ts";
import { glossary, TERMS, termsOf } from "../../src/rules/glossary/glossary.ts";
import { RULES } from "../../src/rules/registry.ts";
import { describeEffects } from "../../src/rules/wounds/injuries/describe-effects.ts";
import { builtInTable, SOURCES } from "../../src/rules/wounds/injuries/built-in.ts";
import { FUNCTIONS, GRADES } from "../../src/rules/wounds/injuries/effects.ts";
import { manualSources, pagesOf, tokensOf } from "../../tools/build/manual.js";
import { Game, say, STRINGS } from "./support.js";

const allOn = Object.fromEntries(switched(RULES).map(({ rule, values }) => [rule.id, values[1]]));
const configWith = (rules = {}, options = {}) => resolveConfig(RULES, { v: 1, rules: { ...allOn, ...rules }, options });
const meaningOf = (id, config) =>
  glossary(config)
    .find((entry) => entry.id === id)
    ?.meaning.map(say)
    .join(" ");

/** Every entry under every value of every switch, and under the options that change a meaning. */
const entries = [
  ...switched(RULES).flatMap(({ rule, values }) => values.map((value) => configWith({ [rule.id]: value }))),
  configWith({}, { beyondGrit: "maxHp", lowMagicHeal: true }),
].flatMap(glossary);

/** Markdown as a reader sees it, without the marks for rulings, the names of options, or capitals. */
const plain = (markdown) =>
  markdown
    .replace(/_(Ours|Ruling):_ |\(_(ours|ruling)_\) | \(_(ours|ruling)_\)| \(`\w+`\)/g, "")
    .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
    .replace(/[*_`]/g, "")
    .toLowerCase();

const sources = manualSources();
const pages = Object.fromEntries(Object.entries(sources).map(([file, markdown]) => [file, plain(markdown)]));

test("each sentence of each meaning stands word for word on its rule's page", () => {
  const passages = new Map(entries.flatMap(({ rule, meaning }) => meaning.map((text) => [say(text), rule])));
  const missing = [...passages].flatMap(([passage, rule]) =>
    passage
      .split(/\.(?: |$)/)
      .filter((sentence) => !pagesOf(rule).some((file) => pages[file].includes(plain(sentence))))
      .map((sentence) => `docs/rules/${rule}.md lacks: ${sentence}`),
  );
  expect(passages.size).toBeGreaterThan(60);
  expect(missing).toEqual([]);
});

test("each grade's meaning is its own cell of the manual's table", () => {
  const { rows } = tokensOf(sources["rules/injuries.md"], "table").find(({ header }) => header[0].text === "Function");
  const inManual = rows.map((cells) => cells.map(({ text }) => plain(text)));
  const own = (name, grade) => entries.find(({ id }) => id === `${name}.${grade}`).meaning.at(-1);
  const inTooltips = FUNCTIONS.map((name) => [
    name,
    ...GRADES.map((grade) => plain(say(own(name, grade))).slice(0, -1)),
  ]);
  expect(inTooltips).toEqual(inManual);
});

test("every keyword in the manual's table has a term", () => {
  const { rows } = tokensOf(sources["rules/injuries.md"], "table").find(({ header }) => header[0].text === "Keyword");
  const names = TERMS.flatMap(({ name }) => say(name));
  const keywords = rows.map(([{ text }]) => (text.startsWith("Location") ? "Sub-table" : text.split(",")[0]));
  expect(names).toEqual(expect.arrayContaining(keywords));
});

test("every passage is used, and every key that a term lists has a text", () => {
  const flatten = (tree, path) =>
    typeof tree === "string"
      ? [path]
      : Object.entries(tree).flatMap(([name, value]) => flatten(value, `${path}.${name}`));
  const used = entries.flatMap(({ meaning }) => meaning.map(({ key }) => key));
  expect(new Set(used)).toEqual(new Set(flatten(STRINGS.meaning, "meaning")));
  const isWritten = (key) => key.split(".").reduce((node, name) => node?.[name], STRINGS);
  expect(TERMS.flatMap(({ name, keys = [] }) => [name.key, ...keys]).filter((key) => !isWritten(key))).toEqual([]);
});

test("meanings follow the world's house numbers and switches", () => {
  const house = configWith({}, { impairedSpeed: 10, surgeryMinutes: 90 });
  expect(meaningOf("movement.damaged", house)).toBe("Speed −10 ft. Half speed, and disadvantage on Dexterity saves.");
  expect(meaningOf("surgery", house)).toContain("90 minutes");
  expect(meaningOf("speech.crippled", house)).toBe("No verbal spells.");
  expect(meaningOf("bleeding", configWith({ bleeding: "levels" }))).toContain("cannot regain hit points");
  expect(meaningOf("grit", house)).toContain("risks an injury");
  expect(meaningOf("grit", configWith({ injuries: "off" }))).toContain("lowers maximum hit points");
  expect(meaningOf("weaken", configWith({ injuries: "off" }))).toBeUndefined();
  expect(meaningOf("door", configWith({ dying: "negative-hp" }))).toBeUndefined();
});

const unexplained = (texts) => [...new Set(texts.filter((text) => !termsOf(text).length).map(({ key }) => key))];

test("everything that a built-in row does explains itself", () => {
  const rows = Object.keys(SOURCES).flatMap((id) => builtInTable(id).rows);
  expect(unexplained(rows.flatMap(({ effects }) => describeEffects(effects)))).toEqual([]);
});

test("every number, timer and tag on the injuries' panel explains itself", () => {
  const game = new Game({ wounds: "on", injuries: "on" });
  game.injure("Weaken: 4. Sight: Damaged. Exposed: 12. Surgery(12/3). Recovery: 9 days");
  game
    .injure("Terminal: 2 days. Disadvantage: Stealth. Condition: deafened")
    .injure("Mind: Impaired. Recovery: permanent");
  const { subject } = game;
  const panels = subject.rules.flatMap((rule) => rule.display.panels?.(subject.view(rule)) ?? []);
  const texts = panels.flatMap(({ stats = [], rows = [] }) => [
    ...stats.map(({ label }) => label),
    ...rows.flatMap(({ value, tags }) => [value, ...tags]),
  ]);
  expect(texts.length).toBeGreaterThan(12);
  expect(unexplained(texts)).toEqual([]);
});
