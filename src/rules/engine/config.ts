/** Reads the world's settings into the rules that are on and their options, and changes those settings. */

import { asTyped, matchName, parseField, type Field, type FieldValue } from "./fields.ts";
import { byId, isRecord, unique } from "./lists.ts";
import { PRESETS, type Preset, type Rule, type SystemChanges } from "./rule.ts";
import { RuleIndex } from "./rule-index.ts";
import { Refusal, t, type Text } from "./text.ts";

const VERSION = 1;

/** The settings as they are stored. Keys that this release does not know are carried along untouched. */
export interface Settings {
  v: number;
  rules: Record<string, unknown>;
  options: Record<string, unknown>;
}

/** The settings, checked and filled in. */
export interface Config {
  all: readonly Rule[];
  /** Every rule, whether it is on or not. */
  byId: ReadonlyMap<string, Rule>;
  /** The rules that are on, in registry order. */
  active: readonly Rule[];
  /** The rules that are on, by what they handle. */
  index: RuleIndex;
  values: Record<string, string>;
  options: Record<string, FieldValue>;
  system: SystemChanges;
  /** Messages about stored values that were invalid, and were replaced by their defaults. */
  faults: Text[];
}

export const switched = (rules: readonly Rule[]) =>
  rules.flatMap((rule) => (rule.switch ? [{ rule, ...rule.switch }] : []));

export const optionFields = (rules: readonly Rule[]): Record<string, Field> =>
  Object.fromEntries(rules.flatMap((rule) => Object.entries(rule.options ?? {})));

export const optionName = (name: string, field: Field) => field.label ?? t(`option.${name}.name`);

/** A world that has stored nothing plays the standard preset, without the rules that have yet to be introduced to it. */
export function readSettings(rules: readonly Rule[], stored: unknown, unintroduced: readonly string[] = []): Settings {
  if (isRecord(stored) && isRecord(stored.rules) && isRecord(stored.options)) {
    return { v: VERSION, ...stored, rules: stored.rules, options: stored.options };
  }
  const known = rules.filter(({ id }) => !unintroduced.includes(id));
  return withPreset(known, { v: VERSION, rules: {}, options: {} }, "standard");
}

export function resolveConfig(rules: readonly Rule[], settings: Settings): Config {
  const faults: Text[] = [];
  const checked = <T>(stored: unknown, fallback: T, parse: () => T): T => {
    try {
      return stored === undefined ? fallback : parse();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.text);
      return fallback;
    }
  };
  const values: Config["values"] = {};
  for (const { rule, values: allowed } of switched(rules)) {
    const stored = settings.rules[rule.id];
    values[rule.id] = checked(stored, allowed[0], () => parseSwitch(rule.id, allowed, stored));
  }
  const options: Config["options"] = {};
  for (const [name, field] of Object.entries(optionFields(rules))) {
    const stored = asTyped(field, settings.options[name]);
    options[name] = checked(stored, field.default, () => parseField(field, stored, optionName(name, field)));
  }
  const allowed = rules.filter((rule) => !rule.switch || values[rule.id] !== rule.switch.values[0]);
  const neededBy = (some: readonly Rule[], id: string) => some.some(({ needs = [] }) => byId(needs, id));
  const active = allowed.filter(({ id }) => !neededBy(rules, id) || neededBy(allowed, id));
  const asked = active.flatMap((rule) => rule.system?.(values[rule.id] ?? "on") ?? []);
  const system = Object.assign({}, ...asked, { ailments: unique(asked.flatMap(({ ailments = [] }) => ailments)) });
  return {
    all: rules,
    byId: new Map(rules.map((rule) => [rule.id, rule])),
    active,
    index: new RuleIndex(active),
    values,
    options,
    system,
    faults,
  };
}

function parseSwitch(id: string, values: readonly [string, ...string[]], raw: unknown): string {
  const value = typeof raw === "boolean" ? values[Number(raw)] : matchName(["off"], raw) ? values[0] : raw;
  return parseField({ type: "choice", default: values[0], choices: values }, value, t(`rule.${id}.name`));
}

/** Finds the entry whose name someone has typed, or refuses with the names that there are. */
function find<T>(entries: [string, T][], typed: unknown, refusal: string): [string, T] {
  const names = entries.map(([name]) => name);
  const match = matchName(names, typed);
  const found = entries.find(([name]) => name === match);
  if (!found) throw new Refusal(t(refusal, { name: String(typed).slice(0, 40), known: names.join(", ") }));
  return found;
}

export function withRule(rules: readonly Rule[], settings: Settings, typedId: unknown, raw: unknown): Settings {
  const switches = Object.fromEntries(switched(rules).map(({ rule, values }) => [rule.id, values]));
  const [id, values] = find(Object.entries(switches), typedId, "error.unknownRule");
  return { ...settings, rules: { ...settings.rules, [id]: parseSwitch(id, values, raw) } };
}

export function withOption(rules: readonly Rule[], settings: Settings, typedName: unknown, raw: unknown): Settings {
  const [name, field] = find(Object.entries(optionFields(rules)), typedName, "error.unknownOption");
  return { ...settings, options: { ...settings.options, [name]: parseField(field, raw, optionName(name, field)) } };
}

export function withPreset(rules: readonly Rule[], settings: Settings, typedId: unknown): Settings {
  const [, preset] = find(
    PRESETS.map((id) => [id, id]),
    typedId,
    "error.unknownPreset",
  );
  const next = { ...settings, rules: { ...settings.rules }, options: { ...settings.options } };
  for (const { rule, values, presets } of switched(rules)) {
    next.rules[rule.id] = presets[preset] ?? values[0];
    for (const [name, field] of Object.entries(rule.options ?? {}))
      if (field.presets) next.options[name] = field.presets[preset] ?? field.default;
  }
  return next;
}

/** Finds the preset that has exactly these switches, if there is one. */
export const presetOf = ({ all, values }: Config): Preset | undefined =>
  PRESETS.find((preset) =>
    switched(all).every(({ rule, values: [off], presets }) => values[rule.id] === (presets[preset] ?? off)),
  );
