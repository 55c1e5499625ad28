/** Settings as a file, to carry from one world to another. */

import { optionFields, resolveConfig, withOption, withRule, type Config, type Settings } from "./config.ts";
import { asTyped } from "./fields.ts";
import { same } from "./lists.ts";
import type { Rule } from "./rule.ts";
import { isRecord } from "./lists.ts";
import { Refusal, t, type Text } from "./text.ts";

const MARK = "open-wounds-settings";
const VERSION = 1;

export const FILE_LIMIT = 100_000;

const typedOptions = ({ all, options }: Config) =>
  Object.fromEntries(Object.entries(optionFields(all)).map(([name, field]) => [name, asTyped(field, options[name])]));

export const exportSettings = (config: Config): string =>
  `${JSON.stringify({ [MARK]: VERSION, rules: config.values, options: typedOptions(config) }, null, 2)}\n`;

export interface Difference {
  kind: "rule" | "option";
  name: string;
  from: unknown;
  to: unknown;
}

/** What a file would change. With any `faults` it must change nothing. What it does not mention stays as it is. */
export function readImport(rules: readonly Rule[], current: Settings, text: string) {
  const faults: Text[] = [];
  let next = current;
  const attempt = (step: () => void) => {
    try {
      step();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(error.text);
    }
  };
  attempt(() => {
    const file = parseFile(text);
    for (const [id, value] of Object.entries(file.rules)) attempt(() => (next = withRule(rules, next, id, value)));
    for (const [name, value] of Object.entries(file.options))
      attempt(() => (next = withOption(rules, next, name, value)));
  });
  const [before, after] = [resolveConfig(rules, current), resolveConfig(rules, next)];
  const differences = (kind: Difference["kind"], from: Record<string, unknown>, to: typeof from): Difference[] =>
    Object.keys(to).flatMap((name) =>
      same(from[name], to[name]) ? [] : { kind, name, from: from[name], to: to[name] },
    );
  const changes = [
    ...differences("rule", before.values, after.values),
    ...differences("option", typedOptions(before), typedOptions(after)),
  ];
  return { faults, changes: faults.length ? [] : changes };
}

export const withChanges = (rules: readonly Rule[], current: Settings, changes: Difference[]): Settings =>
  changes.reduce(
    (next, { kind, name, to }) => (kind === "rule" ? withRule : withOption)(rules, next, name, to),
    current,
  );

function parseFile(text: string) {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Refusal(t("transfer.notJson", { reason: (error as Error).message }));
  }
  if (!isRecord(file) || typeof file[MARK] !== "number") throw new Refusal(t("transfer.notOurs"));
  if (file[MARK] > VERSION) throw new Refusal(t("transfer.newer"));
  const { rules = {}, options = {} } = file;
  if (!isRecord(rules) || !isRecord(options)) throw new Refusal(t("transfer.shape"));
  return { rules, options };
}
