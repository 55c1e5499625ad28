import { addDice, diceIn, maximumOf } from "../../engine/dice.ts";
import { Refusal, t } from "../../engine/text.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../engine/units.ts";
import { combine, FUNCTIONS, GRADES, noEffects, SUB_TABLES, type Effects, type Span } from "./effects.ts";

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

const PATTERNS = KEYWORDS.map(({ name, value, read }) => {
  const valued = String.raw`(\s?[:=]\s?| ?(?=\()| - |\s?)(?:\( ?${value} ?\)|${value})`;
  return { read, bare: !value, pattern: new RegExp(`${name}${value ? valued : "()"}(?![\\p{L}\\d]|[.,/]\\d)`, "iuy") };
});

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

export function dice(typed: string): string {
  const formula = typed.replaceAll(" ", "").replace(/(^|\+)d/g, "$11d");
  for (const digits of formula.match(/\d+/g) ?? []) bounded(digits);
  const faces = [...formula.matchAll(/d(\d+)/g)].map(([, size]) => Number(size));
  if (diceIn(formula) > LIMITS.dice || faces.some((size) => size < 1 || size > LIMITS.faces)) {
    throw new Refusal(t("keywords.tooManyDice", { word: typed, dice: LIMITS.dice, faces: LIMITS.faces }));
  }
  return addDice(formula);
}

export function span(typed: string, unitName: string): Span {
  const [amount, unit] = [dice(typed) || "0", Object.entries(UNITS).find(([name]) => unitName.startsWith(name))![1]];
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
    if (!found || SINGLE.some((key) => read![key] && effects[key])) {
      pieces[pieces.length - 1] += text[at++]!;
      continue;
    }
    effects = combine(effects, read!);
    const trailing = upToSeparator(plain, found.end);
    if (trailing && !continues(plain, found.end)) unread.push(text.slice(at, found.end + trailing.length).trim());
    pieces.push("");
    start = at = found.end;
  }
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

function upToSeparator(text: string, from: number): string {
  const rest = text.slice(from).split(SEPARATOR, 1)[0]!;
  return rest.trim() && rest;
}

/** Whether another keyword is next, with no more than a comma or a joining word between. */
function continues(text: string, from: number): boolean {
  const at = from + /^ ?,? ?(?:and |[&/+-] ?|\()?/i.exec(text.slice(from, from + 8))![0].length;
  return PATTERNS.some(({ pattern }) => ((pattern.lastIndex = at), pattern.test(text)));
}

/** `before` is the text since the last keyword, if there was one (`follows`), or since the start. */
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

/** In a sentence with commas, a word by itself is suspect only where its capital letter is out of place. */
const mistakesIn = (prose: string): string[] =>
  prose.split(/[;|•·\n]|\.(?!\d)/).flatMap((sentence) => {
    const parts = sentence.split(/,(?!\d)/).map((part) => part.trim());
    const isProse = (part: string, i: number) => parts.length > 1 && (i ? /^\p{Ll}+$/u : /^\p{L}+$/u).test(part);
    return parts.filter((part, i) => !isProse(part, i) && isMistake(part));
  });

export const isNearKeyword = (word: string, names: readonly string[] = ALL_NAMES): boolean =>
  names.some((known) => distance(word.toLowerCase(), known) <= (known.length > 5 ? 2 : 1));

/** A known keyword with a bad value, a near miss of one, or an unknown word with a keyword's kind of value. */
function isMistake(part: string): boolean {
  const text = part
    .toLowerCase()
    .replace(DASHES, "-")
    .replace(/^[^\p{L}\d]+/u, "");
  if (NUMBERED.test(text)) return true;
  const [, name = "", mark = "", value = ""] =
    /^(\p{L}[\p{L} ]*?) ?([:=([]|- |(?=[+-]?d?\d)|$) ?(.*)$/u.exec(text) ?? [];
  if (mark) {
    const labels = /[:=]/.test(mark) && (ALL_NAMES.includes(name.split(" ").at(-1)!) || LOOKS_LIKE_VALUE.test(value));
    if (labels || isNearKeyword(name)) return true;
  } else if (value) return isNearKeyword(name.replace(/ dc$/, ""));
  else if (isNearKeyword(name, [...NAMES, ...SUB_TABLES]) || name === "permanent") return true;
  const words = text.match(/\p{L}+/gu)?.filter((word) => !FILLERS.includes(word)) ?? [];
  const isGraded = (first: string, second: string) =>
    isNearKeyword(first) && isNearKeyword(second, [...GRADES, "permanent"]);
  if (words.length === 2) return isGraded(words[0]!, words[1]!) || isGraded(words[1]!, words[0]!);
  return words.length === 1 && text.startsWith("roll") && isNearKeyword(words[0]!, SUB_TABLES);
}

function distance(a: string, b: string): number {
  if (Math.abs(a.length - b.length) > 2) return Infinity;
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length]!;
}
