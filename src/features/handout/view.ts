/** The view model of the players' handout: a section for each rule that is on, with this world's numbers. */

import { ID } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { optionFields, optionName, type Config } from "../../rules/engine/config.ts";
import type { Field } from "../../rules/engine/fields.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { same } from "../../rules/engine/lists.ts";
import type { Rule } from "../../rules/engine/rule.ts";
import { signed, t } from "../../rules/engine/text.ts";
import { glossary, houseNumbers } from "../../rules/glossary/glossary.ts";
import { FUNCTIONS, GRADES } from "../../rules/wounds/injuries/effects.ts";
import { describeValue } from "../../ui/parts/fields.ts";
import { GM_ONLY, LINES, OPENING, TERMS } from "./lines.ts";

const MANUAL = `Compendium.${ID}.manual.JournalEntry.${stableId("manual")}`;

/** Foundry turns `@UUID[…]` and `[[…]]` in a journal into links and rolls. An invisible joiner keeps them as text. */
const inert = (text: string) => text.replace(/[@&[]/g, "$&\u2060");

const valueOf = (config: Config, name: string, field: Field) => inert(say(describeValue(field, config.options[name])));

/** Puts sentences into the user's language, with the world's options in their slots. */
function sentences(config: Config, ids: (string | false)[]): string[] {
  const options = Object.entries(optionFields(config.all)).filter(([, { type }]) => type !== "table");
  const args = {
    ...Object.fromEntries(options.map(([name, field]) => [name, valueOf(config, name, field)])),
    injuryRollBonus: signed(Number(config.options.injuryRollBonus)),
  };
  return ids.flatMap((id) => (id ? say(t(`handout.line.${id}`, args)) : []));
}

/** The GM's own tables, and lists such as the names of factions, may hold what the players have yet to learn. */
const isForPlayers = ({ type, ours, describes }: Field) =>
  !describes && (!!ours || ["boolean", "number", "share", "choice"].includes(type));

/** The options of a rule that the GM has changed from their defaults. One that a preset sets has a sentence instead. */
const changedOptions = (config: Config, { options = {} }: Rule): string[] =>
  Object.entries(options)
    .filter(([name, field]) => isForPlayers(field) && !field.presets && !same(config.options[name], field.default))
    .map(([name, field]) =>
      say(t("handout.option", { name: optionName(name, field), value: valueOf(config, name, field) })),
    );

const termsOf = (config: Config, rule: string) =>
  glossary(config)
    .filter((entry) => entry.rule === rule && TERMS.includes(entry.id))
    .map(({ name, meaning }) => ({ name: say(name), meaning: meaning.map(say).join(" ") }));

/** What each grade does to each function of the body. */
const gradeTable = (config: Config) => ({
  columns: GRADES.map((grade) => say(t(`grade.${grade}`))),
  rows: FUNCTIONS.map((name) => ({
    name: say(t(`function.${name}`)),
    cells: GRADES.map((grade) => say(t(`meaning.grade.${name}.${grade}`, houseNumbers(config)))),
  })),
});

function sectionOf(config: Config, rule: Rule) {
  const { id } = rule;
  const lines = LINES[id]?.(config);
  const changed = changedOptions(config, rule);
  return {
    title: say(t(`rule.${id}.name`)),
    lines: lines ? sentences(config, lines) : [say(t(`rule.${id}.hint`))],
    terms: termsOf(config, id),
    grades: id === "injuries" && gradeTable(config),
    changed: changed.length > 0 && say(t("handout.changed", { options: changed.join("; ") })),
    link: `@UUID[${MANUAL}.JournalEntryPage.${stableId(`manual.${id}`)}]{${say(t("handout.manual"))}}`,
  };
}

export function handoutView(config: Config) {
  const rules = config.active.filter((rule) => rule.switch && !GM_ONLY.includes(rule.id));
  return {
    opening: rules.length ? sentences(config, OPENING(config)) : [say(t("handout.nothing"))],
    sections: rules.map((rule) => sectionOf(config, rule)),
  };
}
