import type { Text, Words } from "../rules/engine/text.ts";

export const LANG = "OPENWOUNDS";

/** Slow to make, and Foundry reloads when the language changes. */
let plurals: Intl.PluralRules | undefined;
let lists: Intl.ListFormat | undefined;

export const hasText = (key: string): boolean => game.i18n.has(`${LANG}.${key}`);

/** Puts words into the user's language, as plain text. What fills a slot is never searched for further slots. */
export function say(words: Words): string {
  if (typeof words === "string") return words;
  return game.i18n
    .localize(`${LANG}.${pluralKey(words)}`)
    .replace(/\{(\w+)\}/g, (slot, name: string) => fill(words.args?.[name] ?? slot));
}

function pluralKey({ key, args }: Text): string {
  if (typeof args?.count !== "number" || !hasText(`${key}.other`)) return key;
  const form = `${key}.${(plurals ??= new Intl.PluralRules(game.i18n.lang)).select(args.count)}`;
  return hasText(form) ? form : `${key}.other`;
}

function fill(value: Words | number | Words[]): string {
  if (Array.isArray(value)) return (lists ??= new Intl.ListFormat(game.i18n.lang)).format(value.map(say));
  return typeof value === "number" ? String(value).replace("-", "−") : say(value);
}

export const escapeHtml = (text: string): string => Handlebars.escapeExpression(text);
