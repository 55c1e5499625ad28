/** Lists the names that worlds and macros depend on, as the source has them today. */
import fs from "node:fs";
import { optionFields, readSettings, resolveConfig, switched } from "../../src/rules/engine/config.ts";
import { stableId } from "../../src/rules/engine/ids.ts";
import { PRESETS } from "../../src/rules/engine/rule.ts";
import { readSlice } from "../../src/rules/engine/slices.ts";
import { SOURCES } from "../../src/rules/wounds/injuries/built-in.ts";
import { RULES } from "../../src/rules/registry.ts";
import { tableStrings } from "../../tools/build/assets.js";
import * as packs from "../../tools/build/packs.js";
import { readJson, ROOT } from "../../tools/build/source.js";
import { Game, STRINGS } from "../rules/support.js";

export const world = readJson("test/released/world/world.json");

/** The module's flags on each creature and token of the released world. */
export const storedFlags = [
  ...world.actors.filter(({ type }) => type !== "group"),
  ...world.scenes[0].tokens.map(({ delta }) => delta),
].flatMap(({ flags }) => flags["open-wounds"] ?? []);

const declarations = fs.readFileSync(`${ROOT}src/open-wounds.d.ts`, "utf8");

const membersOf = (name) =>
  [...new RegExp(`interface ${name} \\{\\n([^]*?)\\n\\}`).exec(declarations)[1].matchAll(/^ {2}(\w+)/gm)].map(
    ([, member]) => member,
  );

const ofEachRule = (names) => RULES.flatMap((rule) => names(rule).map((name) => `${rule.id}.${name}`));

const withChoices = (name, choices = []) => [name, ...choices.map((choice) => `${name}=${choice}`)];

/** The ids of the effects that this state calls for. */
function effectIds(flags) {
  const game = new Game();
  game.config = resolveConfig(RULES, readSettings(RULES, world.settings["open-wounds.config"]));
  game.now = world.settings["core.time"];
  for (const { id, state } of RULES) if (state) game.me.state[id] = readSlice(state, flags[id]).value;
  return game.subject.modifierGroups().map(({ rule, id }) => `${rule}.${id} ${stableId(`${rule}.${id}`)}`);
}

/** Each key with its slots, as `card.joined first second`. The plural forms of a text count as one. */
function texts(tree, path = []) {
  const isText = typeof tree === "string" || Object.keys(tree).every((key) => key === "one" || key === "other");
  if (!isText) return Object.entries(tree).flatMap(([name, inner]) => texts(inner, [...path, name]));
  const slots = new Set(JSON.stringify(tree).match(/(?<=\{)\w+(?=\})/g));
  return [[path.join("."), ...[...slots].sort((a, b) => a.localeCompare(b, "en"))].join(" ")];
}

export const names = () => ({
  "API members": membersOf("OpenWoundsApi"),
  "status fields": ["Status", "InjuryStatus", "PromptStatus", "ItemStatus"].flatMap((type) =>
    membersOf(type).map((member) => `${type}.${member}`),
  ),
  hooks: membersOf("HookData"),
  presets: [...PRESETS],
  switches: switched(RULES).flatMap(({ rule, values }) => withChoices(rule.id, values)),
  options: Object.entries(optionFields(RULES)).flatMap(([name, { choices }]) => withChoices(name, choices)),
  actions: [...new Set(RULES.flatMap(({ actions }) => Object.keys(actions)))],
  prompts: ofEachRule(({ prompts = {} }) => Object.keys(prompts)),
  messages: [...new Set(RULES.flatMap(({ messages }) => messages.map(({ id }) => id)))],
  "effect ids": [...new Set(storedFlags.flatMap(effectIds))],
  "compendium ids": [
    packs.tableDocuments(SOURCES),
    packs.kitDocuments(),
    packs.featDocuments(),
    packs.ailmentDocument(),
    packs.actionDocuments(),
    packs.macroDocuments(),
  ].flatMap((documents) => [documents].flat().map(({ _id }) => _id)),
  "language keys and slots": [...texts(STRINGS), ...texts(tableStrings(SOURCES).OPENWOUNDS)],
});
