/** Declares the values that people set, such as options and the inputs of actions, and parses what they type. */

import type { Preset } from "./presets.ts";
import { coinWorth } from "./purse.ts";
import { isRecord } from "./lists.ts";
import { Refusal, t, type Text, type Words } from "./text.ts";

/** A value that a person sets: a world option, an option on one actor, or an input to an action. */
export type Field = {
  default: unknown;
  /** Marks a number that we chose where our sources gave none. The settings list it under House numbers. */
  ours?: boolean;
  /** The value that some presets give an option. Every other preset puts it back to its default. */
  presets?: Partial<Record<Preset, boolean | number | string>>;

  label?: Words;
  /** The name of another option, whose value this one says more about. It is offered only while that one is set. */
  describes?: string;
  /** The name of a window that edits this option. Choose Rules shows a button for it in place of a field. */
  editor?: string;
} & (
  | { type: "boolean"; default: boolean }
  | { type: "number"; default: number; min: number; max: number }
  /** A share of something, typed as `0.5` or `50%`. */
  | { type: "share"; default: number }
  | { type: "choice"; default: string; choices: readonly string[]; name?: (choice: string) => Words }
  /** With `entries`, any other entry is taken for a misspelling unless it is typed in quotes. */
  | { type: "list"; default: string[]; entries?: readonly string[] }
  /** `check` throws a Refusal for text that will not do. `limit` is the most characters that it may have. */
  | { type: "text"; default: string; limit?: number; check?: (text: string) => unknown; multiline?: boolean }
  /** The UUID of a roll table, or nothing. */
  | { type: "table"; default: string }
  /** The UUID of an item or a creature that is picked or dropped, or nothing. */
  | { type: "document"; default: string; of: "Item" | "Actor" }
  /** Typed in gold pieces, or with its coin, as `5 sp`. Its value is in gold pieces. */
  | { type: "money"; default: number }
);

export type Fields = Record<string, Field>;
export type FieldValue = Field["default"];
type ValueOf<F> = F extends { type: "boolean" }
  ? boolean
  : F extends { choices: readonly (infer Choice)[] }
    ? Choice
    : F extends { type: "list" }
      ? string[]
      : F extends { type: "number" | "share" | "money" }
        ? number
        : string;

export type Values<F extends Fields> = { [K in keyof F]: ValueOf<NonNullable<F[K]>> };

const TEXT_LIMIT = 500;

const MONEY_LIMIT = 1_000_000;

const MONEY = /^(.*?)\s*([csegp]p?|copper|silver|electrum|gold|platinum)?$/;

export const flag = (initial: boolean) => ({ type: "boolean", default: initial }) as const;

export const number = (initial: number, min: number, max: number) =>
  ({ type: "number", default: initial, min, max }) as const;

/** Makes a field for a choice among these values. The first is the default. */
export const choice = <const C extends readonly [string, ...string[]]>(...choices: C) =>
  ({ type: "choice", default: choices[0], choices }) as const;

/** Marks these options as numbers of our own choosing. */
export function ours<F extends Fields>(fields: F): F {
  const marked = Object.entries(fields).map(([name, field]) => [name, { ...field, ours: true }]);
  return { ...fields, ...Object.fromEntries(marked) };
}

export const freeText = (initial = "") => ({ type: "text", default: initial }) as const;

/** A choice among things that have names of their own. The first is the default. */
export const oneOf = <Id extends string>(
  things: readonly { id: Id; name: Words }[],
  initial: string = things[0]?.id ?? "",
) => ({
  type: "choice" as const,
  default: initial,
  choices: things.map(({ id }) => id),
  name: (id: string): Words => things.find((thing) => thing.id === id)?.name ?? id,
});

/**
 * Drops case, spaces and hyphens from a name so that it can be compared. A leading hyphen is a minus sign, and stays.
 */
export const squash = (name: string): string => name.toLowerCase().replace(/[\s_]|\b-/g, "");

/** Finds a name whatever its case, spacing or hyphens. */
export const matchName = <N extends string>(names: readonly N[], typed: unknown): N | undefined =>
  names.find((name) => squash(name) === squash(String(typed)));

const toNumber = (text: string) =>
  /^[-+−–]?\s*\d*\.?\d+\s*$/.test(text) ? Number(text.replace(/[−–]/, "-").replace(/\s/g, "")) : NaN;

/** Drops the marks that group digits, as in `1,000`, `1 000` or `1'000`. */
const ungrouped = (text: string) => text.replace(/(?<=\d)[,\s'’_](?=\d{3}(?!\d))/g, "");

const QUOTED = /^["“„«'‘](.*)["”“»'’]$/;

/** A list's entries as they must be typed to be accepted again. */
export const asTyped = (field: Field, value: unknown): unknown =>
  field.type === "list" && Array.isArray(value)
    ? value.map((entry: string) => (field.entries?.includes(entry) === false ? `"${entry}"` : entry))
    : value;

function parseEntry(entry: string, entries: readonly string[] | undefined, name: Words): string {
  if (!entries) return entry;
  const singulars = [entry, entry.replace(/s$/, ""), entry.replace(/ies$/, "y")];
  const known = singulars.map((each) => matchName(entries, each)).find(Boolean) ?? QUOTED.exec(entry)?.[1]?.trim();
  if (known !== undefined) return known;
  throw new Refusal(t("fields.unknownEntry", { name, entry: entry.slice(0, 40), entries: entries.join(", ") }));
}

/** Turns what was typed into the field's value, or refuses it with the reason. */
export function parseField<F extends Field>(field: F, raw: unknown, name: Words): ValueOf<F>;
export function parseField(field: Field, raw: unknown, name: Words): FieldValue {
  if (field.type === "document" && isRecord(raw)) raw = raw.uuid ?? raw;
  const typed = (isRecord(raw) ? "{…}" : String((raw as FieldValue | undefined) ?? "")).trim();
  const refuse = (expected: Text) => new Refusal(t("error.badValue", { name, value: typed.slice(0, 40), expected }));
  const limit = (field.type === "text" && field.limit) || TEXT_LIMIT;
  if (typed.length > limit) throw refuse(t("expected.shorter", { limit }));
  switch (field.type) {
    case "boolean":
      if (matchName(["true", "on", "yes", "1"], typed)) return true;
      if (matchName(["false", "off", "no", "0"], typed)) return false;
      throw refuse(t("expected.boolean"));
    case "number": {
      // A whole number has no decimals, so the point in `1.000` groups its digits.
      const value = toNumber(
        ungrouped(typed).replace(/^[1-9]\d{0,2}(\.\d{3})+$/, (digits) => digits.replaceAll(".", "")),
      );
      if (Number.isInteger(value) && value >= field.min && value <= field.max) return value;
      throw refuse(t("expected.number", { min: field.min, max: field.max }));
    }
    case "share": {
      if (matchName(["", "none"], typed) !== undefined) return 0;
      const value = toNumber(typed.replace(",", ".").replace(/%$/, "")) / (typed.endsWith("%") ? 100 : 1);
      if (value >= 0 && value <= 3) return value;
      throw refuse(t("expected.share"));
    }
    case "choice": {
      const value = matchName(field.choices, typed);
      if (value !== undefined) return value;
      throw refuse(t("expected.choice", { choices: field.choices.join(", ") }));
    }
    case "list": {
      const entries = typed.split(/[,;\n]/).map((entry) => entry.trim().toLowerCase());
      return [...new Set(entries.map((entry) => entry && parseEntry(entry, field.entries, name)))].filter(Boolean);
    }
    case "text":
      if (typed) field.check?.(typed);
      return typed;
    case "money": {
      const [, amount = "", metal = "g"] = MONEY.exec(typed.toLowerCase()) ?? [];
      const digits = ungrouped(amount).replace(",", ".");
      const value = Math.round(toNumber(digits || "0") * coinWorth(`${metal[0]}p`)) / coinWorth("gp");
      if (value >= 0 && value <= MONEY_LIMIT) return value;
      throw refuse(t("expected.money", { max: MONEY_LIMIT }));
    }
    case "table":
    case "document":
      return typed;
  }
}
