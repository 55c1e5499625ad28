import { isRecord } from "./slices.ts";
import { Refusal, t, type Text, type Words } from "./text.ts";

/** A value that a person sets: a world option, an option on one actor, or an input to an action. */
export type Field = { default: unknown; label?: Words } & (
  | { type: "boolean"; default: boolean }
  | { type: "number"; default: number; min: number; max: number }
  /** A share of something, typed as `0.5` or `50%`. */
  | { type: "share"; default: number }
  | { type: "choice"; default: string; choices: readonly string[]; name?: (choice: string) => Words }
  | { type: "list"; default: string[] }
  /** `check` throws a Refusal for text that will not do. */
  | { type: "text"; default: string; check?: (text: string) => unknown }
  /** The UUID of a roll table, or nothing. */
  | { type: "table"; default: string }
);

export type Fields = Record<string, Field>;
export type FieldValue = Field["default"];
export type Values<F extends Fields> = {
  [K in keyof F]: F[K] extends { type: "boolean" }
    ? boolean
    : F[K] extends { choices: readonly (infer Choice)[] }
      ? Choice
      : F[K] extends { type: "list" }
        ? string[]
        : F[K] extends { type: "number" | "share" }
          ? number
          : string;
};

export const TEXT_LIMIT = 500;

export const flag = (initial: boolean) => ({ type: "boolean", default: initial }) as const;

export const number = (initial: number, min: number, max: number) =>
  ({ type: "number", default: initial, min, max }) as const;

/** The first choice is the default. */
export const choice = <const C extends readonly [string, ...string[]]>(...choices: C) =>
  ({ type: "choice", default: choices[0], choices }) as const;

/** A leading hyphen is a minus sign, and stays. */
const squash = (text: string) => text.toLowerCase().replace(/[\s_]|\b-/g, "");

/** Finds a name whatever its case, spacing or hyphens. */
export const matchName = <N extends string>(names: readonly N[], typed: unknown): N | undefined =>
  names.find((name) => squash(name) === squash(String(typed)));

const toNumber = (text: string) =>
  /^[-+−–]?\s*\d*\.?\d+\s*$/.test(text) ? Number(text.replace(/[−–]/, "-").replace(/\s/g, "")) : NaN;

/** Turns what was typed into the field's value, or refuses it with the reason. */
export function parseField(field: Field, raw: unknown, name: Words): FieldValue {
  const typed = (isRecord(raw) ? "{…}" : String((raw as FieldValue | undefined) ?? "")).trim();
  const refuse = (expected: Text) => new Refusal(t("error.badValue", { name, value: typed.slice(0, 40), expected }));
  if (typed.length > TEXT_LIMIT) throw refuse(t("expected.shorter", { limit: TEXT_LIMIT }));
  switch (field.type) {
    case "boolean":
      if (matchName(["true", "on", "yes", "1"], typed)) return true;
      if (matchName(["false", "off", "no", "0"], typed)) return false;
      throw refuse(t("expected.boolean"));
    case "number": {
      const value = toNumber(typed);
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
    case "list":
      return [...new Set(typed.split(/[,;\n]/).map((entry) => entry.trim().toLowerCase()))].filter(Boolean);
    case "text":
      if (typed) field.check?.(typed);
      return typed;
    case "table":
      return typed;
  }
}
