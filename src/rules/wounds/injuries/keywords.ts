/**
 * Reads the keywords in the text of an injury table's row, such as `Bleeding: 1d4`, and reports those that look
 * mistyped.
 */

import { addDice, diceIn, maximumOf } from "../../engine/dice.ts";
import { Refusal, t } from "../../engine/text.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../engine/units.ts";
import { combine, FUNCTIONS, GRADES, noEffects, SUB_TABLES, type Effects, type Span } from "./effects.ts";

/** The most that a table, a row's text and the values of its keywords may hold. */
export const LIMITS = { rows: 200, text: 2000, dice: 20, faces: 100, number: 999, days: 3650 };

const UNITS = { round: ROUND, min: MINUTE, h: HOUR, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY };

const DICE = String.raw`(?:\d+ ?)?d ?\d+(?: ?\+ ?\d+(?! ?d ?\d))?`;
/** Dice or a number, bare or as one of Foundry's inline rolls. */
const AMOUNT = String.raw`(?:\[\[(?:/[a-z]+ )?)?((?:${DICE})(?: ?\+ ?(?:${DICE}))*|\d+)(?:\]\])?`;
const TIME = String.raw`${AMOUNT} ?(round|min(?:ute)?|h(?:ou)?r|day|week|month|year)s?`;
const DC = String.raw`(?:dc ?)?(\d+)`;

interface Keyword {
  name: string;
  /** The pattern of its value, if it takes one. */
  value?: string;
  read(...groups: string[]): Partial<Effects>;
}

const KEYWORDS: Keyword[] = [
  {
    name: "injury ?mod(?:ifier)?",
    value: String.raw`([+-]?) ?(\d+)`,
    read: (sign, size) => ({ penalty: sign === "+" ? 0 - bounded(size) : bounded(size) }),
  },
  { name: "bleed(?:ing)?", value: AMOUNT, read: (amount) => ({ bleeding: dice(amount) }) },
  { name: "weaken(?:ed)?", value: AMOUNT, read: (amount) => ({ weaken: dice(amount) }) },
  {
    name: "recovery(?: time)?",
    value: `(?:${TIME}|permanent)`,
    read: (amount, unit) => ({ recovery: amount ? span(amount, unit) : "permanent" }),
  },
  { name: "terminal", value: TIME, read: (amount, unit) => ({ terminal: span(amount, unit) }) },
  {
    name: "surgery",
    value: String.raw`${DC} ?[/,] ?(\d+)(?: ?success(?:es)?)?`,
    read: (dc, successes) => ({ surgery: { dc: bounded(dc), successes: Math.max(1, bounded(successes)) } }),
  },
  { name: "trauma", value: DC, read: (dc) => ({ trauma: bounded(dc) }) },
  { name: "exposed", value: DC, read: (dc) => ({ exposed: bounded(dc) }) },
  ...FUNCTIONS.map((name) => ({
    name,
    value: `(${GRADES.join("|")})`,
    read: (grade: string) => ({ grades: { [name]: GRADES.findIndex((each) => each === grade) + 1 } }),
  })),
  ...SUB_TABLES.map((name) => ({ name: `${name}s?`, read: () => ({ subTables: [name] }) })),
];

/** Each keyword's regular expression. A value follows a colon, an equals sign, a dash or a space, or is in brackets. */
const PATTERNS = KEYWORDS.map(({ name, value, read }) => {
  const valued = String.raw`(\s?[:=]\s?| ?(?=\()| - |\s?)(?:\( ?${value} ?\)|${value})`;
  return { read, bare: !value, pattern: new RegExp(`${name}${value ? valued : "()"}(?![\\p{L}\\d]|[.,/]\\d)`, "iuy") };
});

/** The names and patterns from here to `FILLERS` serve only to spot what was meant as a keyword but is not one. */
const NAMES = ["injury modifier", "bleeding", "weaken", "recovery", "terminal", "surgery", "trauma", "exposed"];
const ALL_NAMES = [...NAMES, ...FUNCTIONS, ...SUB_TABLES];
const LOOKS_LIKE_VALUE = new RegExp(String.raw`^[+-]? ?(?:\d|d\d|dc\b|(?:${GRADES.join("|")}|permanent)$)`);
const NAMED = String.raw`\b(?:injury ?mod|${NAMES.join("|")}|bleed)\b`;
/** A keyword with a number at most a word away. Further apart, they are a sentence's own. */
const NUMBERED = new RegExp(
  String.raw`${NAMED}\W+(?:\p{L}+\W+)?(?:dc\W*)?d?\d|\d\w*\W+(?:\p{L}+ )?(?:of )?${NAMED}`,
  "u",
);
const FILLERS = ["is", "on", "the", "a", "roll", "table"];
const SEPARATOR = /[.,;|•·\n)\]!]/;
const DASHES = /[\u2010-\u2015\u2212]/g;
/** The bullet, bracket or separator that led up to a keyword. */
const LEAD_IN = /(?<![\s,;|•·([–—-])[\s,;|•·([–—-]+$/;

/** These cannot add up, so a second one is left in the description and named. */
const SINGLE = ["recovery", "terminal", "surgery"] as const;

function bounded(digits: string): number {
  if (Number(digits) > LIMITS.number) throw new Refusal(t("keywords.tooBig", { word: digits, limit: LIMITS.number }));
  return Number(digits);
}

/** Tidies typed dice into a formula, or refuses them if they are past a limit. */
function dice(typed: string): string {
  const formula = typed.replaceAll(" ", "").replace(/(^|\+)d/g, "$11d");
  for (const digits of formula.match(/\d+/g) ?? []) bounded(digits);
  const faces = [...formula.matchAll(/d(\d+)/g)].map(([, size]) => Number(size));
  if (diceIn(formula) > LIMITS.dice || faces.some((size) => size < 1 || size > LIMITS.faces)) {
    throw new Refusal(t("keywords.tooManyDice", { word: typed, dice: LIMITS.dice, faces: LIMITS.faces }));
  }
  return addDice(formula);
}

function span(typed: string, unitName: string): Span {
  const amount = dice(typed) || "0";
  const [, unit] = Object.entries(UNITS).find(([name]) => unitName.startsWith(name)) ?? [];
  if (!unit) throw new Error(`The pattern for times let through the unit "${unitName}".`);
  if (maximumOf(amount) * unit > LIMITS.days * DAY) {
    throw new Refusal(t("keywords.tooLong", { word: `${typed} ${unitName}`, limit: LIMITS.days }));
  }
  return { amount, unit };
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
 * Throws a Refusal past a limit.
 */
export function parseKeywords(typed: string): Parsed {
  if (typed.length > LIMITS.text) throw new Refusal(t("keywords.tooMuchText", { limit: LIMITS.text }));
  const text = tidy(typed);
  const plain = text.replace(DASHES, "-");
  const pieces = [""];
  const unread: string[] = [];
  let effects = noEffects();
  let start = 0;
  for (let at = 0; at < text.length;) {
    const found = keywordAt(plain, at, plain.slice(start, at), start > 0);
    const read = found?.read();
    if (!found || !read || SINGLE.some((key) => read[key] && effects[key])) {
      pieces[pieces.length - 1] += text.charAt(at++);
      continue;
    }
    effects = combine(effects, read);
    const trailing = upToSeparator(plain, found.end);
    if (trailing && !continues(plain, found.end)) unread.push(text.slice(at, found.end + trailing.length).trim());
    pieces.push("");
    start = at = found.end;
  }
  // Dice that are each within the limits may add up to more, in which case this throws.
  for (const total of [effects.bleeding, effects.weaken]) dice(total);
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
    .replace(/\s+/g, (space) => (/[\r\n\t\u2028\u2029]/.test(space) ? "\n" : " "))
    .trim();

/** The text from here to the next separator. It is empty if that holds only spaces. */
function upToSeparator(text: string, from: number): string {
  const [rest = ""] = text.slice(from).split(SEPARATOR, 1);
  return rest.trim() && rest;
}

/** Whether another keyword is next, with no more than a comma or a joining word between. */
function continues(text: string, from: number): boolean {
  const [joiner = ""] = /^ ?,? ?(?:and |[&/+-] ?|\()?/i.exec(text.slice(from, from + 8)) ?? [];
  const at = from + joiner.length;
  return PATTERNS.some(({ pattern }) => ((pattern.lastIndex = at), pattern.test(text)));
}

/**
 * Finds the keyword that starts here. `before` is the text since the last keyword if this `follows` one, or else all of
 * it.
 */
function keywordAt(text: string, at: number, before: string, follows: boolean) {
  const near = before.slice(-8);
  if (/[\p{L}\d]$/u.test(near)) return undefined;
  for (const { pattern, read, bare } of PATTERNS) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    const end = at + match[0].length;
    const listed = follows && /^[ ,]*(?:and |[&/+-] ?)?$/i.test(before);
    const opens = listed || /(?:^|[.,;:|•·\n!?([]|(?:^|\s)-) ?$/.test(near);
    const closes = !upToSeparator(text, end) || continues(text, end);
    // One word between commas may as well be prose: "It crushes skin, bone, organs."
    const inList = bare && !listed && !continues(text, end) && (/, ?$/.test(near) || /^ ?,/.test(text.slice(end)));
    if (!/[:=(]/.test(match[0]) && (!opens || !closes || inList)) continue;
    const groups = match.slice(2).flatMap((group) => group?.toLowerCase() ?? []);
    return { end, read: () => read(...groups) };
  }
  return undefined;
}

/**
 * Finds mistaken keywords in prose. In a sentence with commas, a word by itself is suspect only where its capital
 * letter is out of place.
 */
const mistakesIn = (prose: string): string[] =>
  prose.split(/[;|•·\n]|\.(?!\d)/).flatMap((sentence) => {
    const parts = sentence.split(/,(?!\d)/).map((part) => part.trim());
    const isProse = (part: string, i: number) => parts.length > 1 && (i ? /^\p{Ll}+$/u : /^\p{L}+$/u).test(part);
    return parts.filter((part, i) => !isProse(part, i) && isMistake(part));
  });

/** Whether a word is one of these names, give or take a typing mistake. */
export const isNearKeyword = (word: string, names: readonly string[] = ALL_NAMES): boolean =>
  names.some((known) => distance(word.toLowerCase(), known) <= (known.length > 5 ? 2 : 1));

/**
 * Whether this is a keyword with a bad value, a misspelt keyword, or an unknown word with a keyword's kind of value.
 */
function isMistake(part: string): boolean {
  const text = part
    .toLowerCase()
    .replace(DASHES, "-")
    .replace(/^[^\p{L}\d]+/u, "");
  if (NUMBERED.test(text)) return true;
  const [, name = "", mark = "", value = ""] =
    /^(\p{L}[\p{L} ]*?) ?([:=([]|- |(?=[+-]?d?\d)|$) ?(.*)$/u.exec(text) ?? [];
  if (mark) {
    const lastWord = name.slice(name.lastIndexOf(" ") + 1);
    const labels = /[:=]/.test(mark) && (ALL_NAMES.includes(lastWord) || LOOKS_LIKE_VALUE.test(value));
    if (labels || isNearKeyword(name)) return true;
  } else if (value) return isNearKeyword(name.replace(/ dc$/, ""));
  else if (isNearKeyword(name, [...NAMES, ...SUB_TABLES]) || name === "permanent") return true;
  const words = text.match(/\p{L}+/gu)?.filter((word) => !FILLERS.includes(word)) ?? [];
  const isGraded = (keyword: string, grade: string) =>
    isNearKeyword(keyword) && isNearKeyword(grade, [...GRADES, "permanent"]);
  const [first, second] = words;
  if (!first || words.length > 2) return false;
  if (second) return isGraded(first, second) || isGraded(second, first);
  return text.startsWith("roll") && isNearKeyword(first, SUB_TABLES);
}

/** The Levenshtein distance between two words, or Infinity where their lengths alone put it past 2. */
function distance(a: string, b: string): number {
  if (Math.abs(a.length - b.length) > 2) return Infinity;
  // `row[j]` is the distance between the letters of `a` so far and the first `j + 1` letters of `b`.
  let row = Array.from({ length: b.length }, (_, j) => j + 1);
  for (let i = 0; i < a.length; i++) {
    let [diagonal, left] = [i, i + 1];
    row = row.map((above, j) => {
      left = Math.min(left + 1, above + 1, diagonal + Number(a[i] !== b[j]));
      diagonal = above;
      return left;
    });
  }
  return row.at(-1) ?? a.length;
}
