/**
 * Reads the keywords in the text of an injury table's row, such as `Bleeding: 1d4`, and reports those that look
 * mistyped.
 */

import { Refusal, t } from "../../engine/text.ts";
import { combine, noEffects, type Effects } from "./effects.ts";
import { patternsFor, USUAL_STATUSES, VERBATIM, type KnownStatus, type Pattern } from "./keyword-list.ts";
import { mistakesIn } from "./keyword-mistakes.ts";
import { DASHES, dice, LIMITS } from "./keyword-values.ts";

export { LIMITS };

const SEPARATOR = /[.,;|•·\n)\]!]/;
/** The bullet, bracket or separator that led up to a keyword. */
const LEAD_IN = /(?<![\s,;|•·([–—-])[\s,;|•·([–—-]+$/;

/** These cannot add up, so a second one is left in the description and named. */
const SINGLE = ["recovery", "terminal", "surgery", "site", "severity"] as const;

export function checkChangeCount({ changes = [], links = [] }: Effects): void {
  if (changes.length + links.length > LIMITS.changes) {
    throw new Refusal(t("keywords.tooManyChanges", { limit: LIMITS.changes }));
  }
}

export interface Parsed {
  effects: Effects;
  /** All that is not a keyword, including what is listed in `unread`. */
  description: string;
  /** What looks meant as a keyword but is not one. */
  unread: string[];
}

/**
 * Separates a row's plain text into keywords and description. With its colon or bracket a keyword counts anywhere.
 * Without, it must stand between separators or other keywords, so that "the attack damaged a rib" stays prose.
 * `statuses` are those that `Condition` may name. Throws a Refusal past a limit.
 */
export function parseKeywords(typed: string, statuses: readonly KnownStatus[] = USUAL_STATUSES): Parsed {
  if (typed.length > LIMITS.text) throw new Refusal(t("keywords.tooMuchText", { limit: LIMITS.text }));
  const patterns = patternsFor(statuses);
  const text = typed
    .split(VERBATIM)
    .map((piece, i) => (i % 2 ? piece : tidy(piece)))
    .join("")
    .trim();
  const plain = text.replace(DASHES, "-");
  const pieces = [""];
  const unread: string[] = [];
  let effects = noEffects();
  let start = 0;
  for (let at = 0; at < text.length;) {
    const found = keywordAt(patterns, plain, at, plain.slice(start, at), start > 0);
    const read = found?.read();
    if (!found || !read || SINGLE.some((key) => read[key] && effects[key])) {
      pieces[pieces.length - 1] += text.charAt(at++);
      continue;
    }
    effects = combine(effects, read);
    const trailing = upToSeparator(plain, found.end);
    if (trailing && !continues(patterns, plain, found.end))
      unread.push(text.slice(at, found.end + trailing.length).trim());
    pieces.push("");
    start = at = found.end;
  }
  // Dice that are each within the limits may add up to more, in which case this throws.
  for (const total of [effects.bleeding, effects.weaken]) dice(total);
  checkChangeCount(effects);
  // A row that takes a part away is at that part, unless it names another place or rolls for one.
  const [lost] = effects.loses ?? [];
  if (lost && effects.subTables.every((id) => id === "complication")) effects.site ??= lost;
  const prose = pieces
    .map((piece, i) => (i ? piece.replace(/^[\s.,;|•·)\]!]+/, "") : piece))
    .map((piece, i) => (i < pieces.length - 1 ? piece.replace(LEAD_IN, "") : piece))
    .filter((piece, i) => /[\p{L}\d]/u.test(piece) && !(i && /^(?:and|&)$/i.test(piece)));
  unread.push(...prose.flatMap(mistakesIn));
  return { effects, description: prose.join(" ").replaceAll("\n", " "), unread };
}

/** Undoes what editors and pasting do to text. A tab parts a spreadsheet's cells, as a line break does. */
const tidy = (text: string) =>
  text
    .replace(/[\p{Cf}*`]|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, "")
    .replace(/[：；，（）／＋－]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, (space) => (/[\r\n\t\u2028\u2029]/.test(space) ? "\n" : " "));

/** The text from here to the next separator. It is empty if that holds only spaces. */
function upToSeparator(text: string, from: number): string {
  const [rest = ""] = text.slice(from).split(SEPARATOR, 1);
  return rest.trim() && rest;
}

/** Whether another keyword is next, with no more than a comma or a joining word between. */
function continues(patterns: Pattern[], text: string, from: number): boolean {
  const [joiner = ""] = /^ ?,? ?(?:and |[&/+-] ?|\()?/i.exec(text.slice(from, from + 8)) ?? [];
  const at = from + joiner.length;
  return patterns.some(({ pattern }) => ((pattern.lastIndex = at), pattern.test(text)));
}

/**
 * Finds the keyword that starts here. `before` is the text since the last keyword if this `follows` one, or else all of
 * it.
 */
function keywordAt(patterns: Pattern[], text: string, at: number, before: string, follows: boolean) {
  const near = before.slice(-8);
  if (/[\p{L}\d]$/u.test(near)) return undefined;
  for (const { pattern, read, value, isList, keepsCase, needsMark } of patterns) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    const end = at + match[0].length;
    const listed = follows && /^[ ,]*(?:and |[&/+-] ?)?$/i.test(before);
    const opens = listed || /(?:^|[.,;:|•·\n!?([]|(?:^|\s)-) ?$/.test(near);
    const closes = !upToSeparator(text, end) || continues(patterns, text, end);
    // One word between commas may as well be prose: "It crushes skin, bone, organs."
    const inList =
      !value && !listed && !continues(patterns, text, end) && (/, ?$/.test(near) || /^ ?,/.test(text.slice(end)));
    if (!/[:=(]/.test(match[0]) && (needsMark || !opens || !closes || inList)) continue;
    // Half a list would mislead: without its mistyped time, a condition would last as long as the injury.
    const goesOn = !closes || (/^ ?, ?[\p{L}\d]/u.test(text.slice(end)) && !continues(patterns, text, end));
    if (isList && goesOn) continue;
    const groups = match.slice(2).flatMap((group) => (keepsCase ? group : group?.toLowerCase()) ?? []);
    return { end, read: () => read(...groups) };
  }
  return undefined;
}
