import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { DAMAGE_TYPES } from "../src/rules/core/damage.ts";
import { optionFields, switched } from "../src/rules/engine/config.ts";
import { PRESETS } from "../src/rules/engine/rule.ts";
import { SOURCES } from "../src/rules/wounds/injuries/built-in.ts";
import { FUNCTIONS, GRADES } from "../src/rules/wounds/injuries/effects.ts";
import { SEVERITIES, TABLE_IDS } from "../src/rules/wounds/injuries/table.ts";
import { RULES } from "../src/rules/registry.ts";
import { tableStrings } from "../tools/build/assets.js";
import { ROOT } from "../tools/paths.js";

const readAll = (folder) =>
  fs
    .readdirSync(ROOT + folder, { recursive: true })
    .filter((file) => (folder === "lang" ? /^en\b.*\.json$/ : /\.(ts|hbs)$/).test(file))
    .map((file) => fs.readFileSync(path.join(ROOT, folder, file), "utf8"));

const flatten = (tree) =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? name : flatten(value).map((key) => `${name}.${key}`),
  );

/** Released keys that the code no longer uses, but that worlds may have stored. */
const RETIRED = flatten(JSON.parse(fs.readFileSync(`${ROOT}lang/en/retired.json`, "utf8")).OPENWOUNDS).map((key) =>
  key.replace(/\.(one|other)$/, ""),
);

const written = [...readAll("lang").map((text) => JSON.parse(text)), tableStrings(SOURCES)].flatMap(({ OPENWOUNDS }) =>
  flatten(OPENWOUNDS),
);
/** The plural forms of a text are asked for as one key. */
const defined = new Set(written.map((key) => key.replace(/\.(one|other)$/, "")));
const sections = new Set([...defined].map((key) => key.split(".")[0]));

const code = [...readAll("src"), ...readAll("templates")]
  .join("\n")
  .replace(/^\s*(\/\/|\/?\*|import ).*$/gm, "")
  .replaceAll("${LANG}", "OPENWOUNDS");
const found = (pattern) => [...code.matchAll(pattern)].map((match) => match[1]);
const inSection = (key) => sections.has(key.split(".")[0]);

/** Keys that are plainly asked for: the argument of `t`, either side of a choice in it, or a full key. */
const asked = [
  ...found(/\bt\(\s*"([^"]+)"/g),
  ...found(/\bt\([^"`;\n]*(?:"\w+"[^"`;\n]*)?\? "(\w+\.[^"]+)"/g),
  ...found(/\bt\([^`;\n]*\? "[^"]+" : "(\w+\.[^"]+)"/g),
  ...found(/["'`]OPENWOUNDS\.([\w.-]+)["'`]/g),
];
/** Strings that may reach `t` through a variable. */
const mentioned = found(/"(\w+\.[\w.-]+)"/g);
/** Computed keys, with a star for each computed part. */
const templates = [...new Set(found(/`(?:OPENWOUNDS\.)?(\w+\.[\w.-]*\$\{[^`]*)`/g).filter(inSection))].map((each) =>
  each.replace(/\$\{[^}]*\}/g, "*"),
);
const matches = (template, key) => new RegExp(`^${template.replaceAll(".", "\\.").replaceAll("*", ".+")}$`).test(key);

const actions = RULES.flatMap((rule) => Object.entries(rule.actions));
const options = Object.entries(optionFields(RULES)).filter(([, field]) => !field.label);
const switches = switched(RULES);
const names = (entries) => entries.map(([name]) => name);

/** What the stars of a template stand for, where the rules declare it. Each of these needs a text. */
const DECLARED = {
  "action.*.name": names(actions),
  "action.*.label": names(actions.filter(([, action]) => action.label)),
  "option.*.name": names(options),
  "preset.*.name": PRESETS,
  "preset.*.hint": PRESETS,
  "rule.*.hint": switches.map(({ rule }) => rule.id),
  "rule.*.value.*": switches.flatMap(({ rule, values }) =>
    values.filter((value) => value !== "on" && value !== "off").map((value) => [rule.id, value]),
  ),
  "damage.*": DAMAGE_TYPES,
  "function.*": FUNCTIONS,
  "grade.*": GRADES,
  "severity.*": SEVERITIES,
  "table.*": TABLE_IDS,
};
/** The same, for texts that may be left out. */
const OPTIONAL = { "action.*.hint": names(actions), "option.*.hint": names(options) };

const expand = (table) =>
  Object.entries(table).flatMap(([template, values]) =>
    values.map((parts) => [parts].flat().reduce((key, part) => key.replace("*", part), template)),
  );

test("every key that the code names has a text", () => {
  expect(asked.length).toBeGreaterThan(200);
  expect(asked.filter((key) => !defined.has(key))).toEqual([]);
});

test("everything that the rules declare has a text", () => {
  const named = RULES.filter((rule) => rule.switch || rule.state || rule.options).map(({ id }) => `rule.${id}.name`);
  const choices = options.flatMap(([, field]) => (field.name ? [] : (field.choices ?? []))).map((id) => `choice.${id}`);
  expect([...expand(DECLARED), ...named, ...choices, ...RETIRED].filter((key) => !defined.has(key))).toEqual([]);
});

test("every computed key can reach a text", () => {
  const passed = found(/\bt\(\s*`([^`]+)`/g).map((each) => each.replace(/\$\{[^}]*\}/g, "*"));
  expect(passed.length).toBeGreaterThan(20);
  expect(passed.filter((template) => ![...defined].some((key) => matches(template, key)))).toEqual([]);
});

test("every text is used", () => {
  const exact = new Set([...asked, ...mentioned, ...expand(DECLARED), ...expand(OPTIONAL), ...RETIRED]);
  const loose = templates.filter((template) => !(template in DECLARED || template in OPTIONAL));
  expect([...defined].filter((key) => !exact.has(key) && !loose.some((each) => matches(each, key)))).toEqual([]);
});

test("no key is written twice, and every plural has its general form", () => {
  expect(written.filter((key, i) => written.indexOf(key) !== i)).toEqual([]);
  expect(written.filter((key) => key.endsWith(".one") && !written.includes(key.replace(/one$/, "other")))).toEqual([]);
});
