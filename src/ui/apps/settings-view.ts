/** Builds the view models of the settings window from the rules' declarations. */

import { say } from "../../foundry/host/language.ts";
import { config } from "../../foundry/settings/store.ts";
import { optionName, presetOf } from "../../rules/engine/config.ts";
import type { Field } from "../../rules/engine/fields.ts";
import { PRESETS, type Rule } from "../../rules/engine/rule.ts";
import { t } from "../../rules/engine/text.ts";
import { FAMILIES, RULES } from "../../rules/registry.ts";
import { button, manualButton } from "../parts/controls.ts";
import { fieldView, switchField } from "../parts/fields.ts";

/** The name of a rule's switch begins with this. Any other field is an option. */
export const SWITCH = "rule-";

/** What the window shows besides the stored settings. */
export interface SettingsState {
  search: string;
  /** For each field that was edited: the typed value if that is not saved, and any messages about it. */
  edits: Map<string, { typed?: unknown; messages: string[] }>;
  /** The questions that the GM has yet to answer, by the option that answers each. */
  questions: Map<string, string[]>;
}

/** Lower case, without accents. */
const normalize = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word of the search is somewhere in these texts. */
const matches = (search: string, ...texts: string[]) =>
  normalize(search)
    .split(/\s+/)
    .every((word) => normalize(texts.join(" ")).includes(word));

function optionView({ edits, questions }: SettingsState, [name, field]: [string, Field]) {
  const { typed = config().options[name], messages = [] } = edits.get(name) ?? {};
  const view = fieldView(name, field, typed, optionName(name, field), `option.${name}.hint`);
  return { ...view, messages: [...messages, ...(questions.get(name) ?? [])] };
}

/** One rule's switch and options, or nothing if the search finds none of them. */
function ruleView(state: SettingsState, rule: Rule) {
  const { search, edits } = state;
  const { id, icon } = rule;
  const [title, field] = [say(t(`rule.${id}.name`)), switchField(rule)];
  const value = edits.get(SWITCH + id)?.typed ?? config().values[id];
  const switchView = field && fieldView(SWITCH + id, field, value, title, `rule.${id}.hint`);
  const options = Object.entries((config().active.includes(rule) && rule.options) || {}).filter(
    ([, { describes }]) => !describes || config().options[describes],
  );
  const kindOf = ([, { type, describes, ours }]: [string, Field]) =>
    type === "table" || describes ? "tables" : ours ? "ours" : "main";
  const fieldsOfKind = (kind: string, heading = "") =>
    options
      .filter((option) => kindOf(option) === kind)
      .map((option) => optionView(state, option))
      .filter(({ name, label, hint }) => matches(search, title, heading, name, label, hint));
  const folds = ["tables", "ours"].flatMap((kind) => {
    const [heading, hint] = [say(t(`settings.${kind}`)), say(t(`settings.${kind}Hint`))];
    const fields = fieldsOfKind(kind, heading);
    return fields.length ? { title: heading, hint, fields, ...foldState(`${id} ${kind}`, search) } : [];
  });
  const fields = fieldsOfKind("main");
  const isFound = fields.length || folds.length || (switchView && matches(search, title, switchView.hint));
  return isFound ? { icon, title, switch: switchView, fields, folds, manual: manualButton(rule) } : [];
}

/** A search unfolds what it finds. The key includes the search, so that clearing it folds everything again. */
const foldState = (id: string, search: string) => ({ key: `${id} ${search}`, open: !!search.trim() });

function familyView(state: SettingsState, [id, rules]: [string, readonly Rule[]]) {
  const all = rules.filter((rule) => rule.switch);
  const sections = all.flatMap((rule) => ruleView(state, rule));
  if (!sections.length) return [];
  const on = all.filter((rule) => config().active.includes(rule)).length;
  const [title, summary] = [say(t(`family.${id}`)), say(t("settings.familyOn", { on, all: all.length }))];
  return { title, summary, sections, ...foldState(id, state.search) };
}

export function settingsView(state: SettingsState) {
  const current = presetOf(config());
  const presets = PRESETS.map((id) => ({
    ...button({ ow: "preset", id }, t(`preset.${id}.name`)),
    hint: say(t(`preset.${id}.hint`)),
    current: id === current,
  })).filter(({ label, hint }) => matches(state.search, say(t("settings.presets")), label, hint));
  const general = RULES.filter((rule) => !rule.switch && rule.options).flatMap((rule) => ruleView(state, rule));
  const families = Object.entries(FAMILIES).flatMap((family) => familyView(state, family));
  const unmatched = !presets.length && !general.length && !families.length;
  return { presets, custom: !current, general, families, unmatched };
}
