/**
 * Turns the rules' texts into the user's language. All that is drawn passes through here, so this is where the secrets
 * that the user may not know are taken out.
 */

import { DATE } from "../../rules/engine/clock.ts";
import { concealed } from "../../rules/engine/secrets.ts";
import type { Text, Words } from "../../rules/engine/text.ts";
import { viewerOf } from "../read/viewer.ts";
import { calendarDate } from "./calendar.ts";

export const LANG = "OPENWOUNDS";

/** These are slow to create, and can be kept because Foundry reloads when the language changes. */
let plurals: Intl.PluralRules | undefined;
let lists: Intl.ListFormat | undefined;

export const hasText = (key: string): boolean => game.i18n.has(`${LANG}.${key}`);

/**
 * Puts words into the user's language, as plain text. What fills a slot is never searched for further slots.
 *
 * @example
 * say(t("error.halted", { name: actor.name }));
 */
export const say = (words: Words): string => (typeof words === "string" ? words : phrase(words, say));

/** Words one text, without its secrets. Each piece passes through `write`: its own wording, and what fills each slot. */
export function phrase(words: Text, write: (piece: Words) => string): string {
  const masked = words.args && concealed(viewerOf(), words);
  const text = masked ? reworded(masked) : words;
  const unknown = masked && game.i18n.localize(`${LANG}.secret.unknown`);
  return write(wording(text)).replace(/\{(\w+)\}/g, (slot, name: string) =>
    fill(text.args?.[name] ?? unknown ?? slot, write),
  );
}

/** A date, and a status that the module has no name for, such as another module's, are called what the world calls them. */
function wording(text: Text): string {
  const date = text.key === DATE && calendarDate(Number(text.args?.time));
  if (date) return date;
  const status = text.key.startsWith("status.") && !hasText(text.key) && text.key.slice("status.".length);
  if (!status) return game.i18n.localize(`${LANG}.${pluralKey(text)}`);
  const all = Object.values(CONFIG.statusEffects) as { id: string; name?: string }[];
  return game.i18n.localize(all.find(({ id }) => id === status)?.name ?? status);
}

/** A text that has lost a secret reads better in a wording without that slot, where `lang/` has one. */
function reworded(text: Text): Text {
  const key = `secret.${text.key}`;
  return hasText(key) || hasText(`${key}.other`) ? { ...text, key } : text;
}

function pluralKey({ key, args }: Text): string {
  if (typeof args?.count !== "number" || !hasText(`${key}.other`)) return key;
  const form = `${key}.${(plurals ??= new Intl.PluralRules(game.i18n.lang)).select(args.count)}`;
  return hasText(form) ? form : `${key}.other`;
}

function fill(value: Words | number | Words[], write: (piece: Words) => string): string {
  if (Array.isArray(value))
    return (lists ??= new Intl.ListFormat(game.i18n.lang)).format(value.map((each) => write(each)));
  return typeof value === "number" ? String(value).replace("-", "−") : write(value);
}

export const escapeHtml = (text: string): string => Handlebars.escapeExpression(text);
