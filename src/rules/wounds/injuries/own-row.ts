/** Finds the name, the description and the keywords in one row of a GM's table. */

import { same } from "../../engine/lists.ts";
import { t } from "../../engine/text.ts";
import { noEffects } from "./effects.ts";
import type { KnownStatus } from "./keyword-list.ts";
import { isNearKeyword } from "./keyword-mistakes.ts";
import { parseKeywords, type Parsed } from "./keywords.ts";
import type { InjuryRow } from "./table.ts";

export const NAME_LENGTH = 60;

/** How much of a long first sentence stands in for a name. */
const OPENING_LENGTH = 40;

type Parse = (text: string) => Parsed;

type Reading = Pick<InjuryRow, "name" | "description" | "effects"> & { unread: string[] };

/** Matches the row's own numbers, such as `01–05:` or `3.`, which come along when it is pasted from a book. */
const NUMBERING =
  /^(?:\*+\d+(?: ?[-–—] ?\d+)?[.:)]?\*+|(\**)\d+(?: ?[-–—] ?\d+)?(?:[.:)](?=\s)|(?=\n|\t| [-–—|] )))[-–—|:\s]*/;

/** The ways to set a title apart from the text after it, plainest first. Emphasis and headings arrive as asterisks. */
const TITLES = [
  /^#+ +([^\n]+)(?:\n|$)/,
  /^[*_]+([^*_\n]+)[*_]+(?:(?<=[.:!?][ *_]+)|[ *_]*(?:[.:!?\n–—]|- |$|(?=\p{Lu})))/u,
  /^([^\n.!?:]+?)(?::(?=[\s*])| ?[–—] ?| -+ |\t)/,
  /^([^\n.!?]+)[.!?]?[ *]*\n/,
];

const words = (text: string) => text.match(/[\p{L}\d]+/gu) ?? [];

/** Whether a seeming title is a keyword. A misspelt one counts, so that `Bleding: 1d4` is still reported. */
function isLabel(parse: Parse, title: string, rest: string): boolean {
  const [value = ""] = rest.split(/[.,;\n]/, 1);
  const isNumeric = /^[-+−–(\s[/]*(?:r )?(?:\d|d\d|dc\b)/i.test(value);
  if (isNearKeyword(title)) return isNumeric || words(value).length < 3;
  return words(value).length < 3 && parse(`${title}: ${value}`).unread.length > 0;
}

/** Splits a title off the front of the text, unless that would take a keyword with it. */
function splitTitle(parse: Parse, text: string): { title: string; rest: string } | undefined {
  const { effects } = parse(text);
  for (const pattern of TITLES) {
    const [head, typed] = pattern.exec(text) ?? [];
    if (!head || !typed) continue;
    const title = typed
      .replaceAll("*", "")
      .replace(/\s+/g, " ")
      .replace(/^ |[ .:–—-]+$/g, "");
    const rest = text.slice(head.length).replace(/^[\s*.:–—]+/, "");
    if (!/\p{L}/u.test(title) || title.length > NAME_LENGTH) continue;
    const after = parse(rest);
    const standsAlone = /^[\s*]*\n/.test(text.slice(text.indexOf(typed) + typed.length)) && !/[:\d]/.test(typed);
    if (!same(after.effects, effects) || (!standsAlone && isLabel(parse, title, rest))) continue;
    if (/[:\d]/.test(title) && parse(title).unread.length) continue;
    return { title, rest };
  }
  return undefined;
}

/** Whether a whole row was pasted into its name. */
const isWholeRow = (parse: Parse, name: string) =>
  /[.!?]\s*$/.test(name) && (name.length > NAME_LENGTH || !!splitTitle(parse, name)?.rest);

/** `isNamed` is false when the row's name is only a placeholder, so that a title in its text is the better name. */
export function readRow(name: string, typed: string, isNamed: boolean, statuses?: readonly KnownStatus[]): Reading {
  const parse: Parse = (text) => parseKeywords(text, statuses);
  if (!typed.trim() && isWholeRow(parse, name)) return readRow("", name, false, statuses);
  // An editor may leave a title as several runs of bold, with spaces that do not break.
  const joined = typed.replaceAll("\u00a0", " ").replace(/(?<=\p{L})\*+ \*+(?=\p{L})/gu, " ");
  const text = joined.trim().replace(NUMBERING, "$1");
  const split = splitTitle(parse, text);
  if (split && (!isNamed || split.title.toLowerCase() === name.trim().toLowerCase())) {
    return { ...parse(split.rest), name: split.title };
  }
  return isNamed ? readNamed(parse, name, typed) : readNamed(parse, "", text, name.trim());
}

/** Keywords may have been typed in the name as well as in the description, and either may be empty. */
function readNamed(parse: Parse, name: string, text: string, placeholder = ""): Reading {
  const inName = parse(name);
  // A name of plain words is only a name, even "Hearing Impaired" or "Trauma".
  const marked = /[:=(.,;\d]/.test(name);
  const nameHasKeywords = marked && !same(inName.effects, noEffects());
  if (nameHasKeywords && text.trim() && inName.description) {
    const { effects, unread } = parse(`${name}\n${text}`);
    return {
      name: inName.description.replace(/\.$/, ""),
      description: parse(text).description,
      effects,
      unread,
    };
  }
  const { effects, description, unread } = parse(nameHasKeywords ? `${name}\n${text}` : text);
  if (marked && !nameHasKeywords) unread.unshift(...inName.unread);
  if (name.trim() && !nameHasKeywords) return { name: name.trim(), description, effects, unread };
  const [, first = "", rest = ""] = /^(.*?)(?:[.!?:](?: |$)|$)(.*)$/.exec(description) ?? [];
  if (first && first.length <= NAME_LENGTH) return { name: first, description: rest, effects, unread };
  const opening = first && `${first.slice(0, OPENING_LENGTH).replace(/[\s,;]+\S*$/, "")}…`;
  return { name: opening || placeholder || t("injuries.unnamed"), description, effects, unread };
}
