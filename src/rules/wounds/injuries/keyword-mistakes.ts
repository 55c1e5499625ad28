/** Spots what was meant as a keyword but is not one, so that it can be named to the GM. */

import { FUNCTIONS, GRADES, SUB_TABLES } from "./effects.ts";
import { DASHES } from "./keyword-values.ts";

const NAMES = ["injury modifier", "bleeding", "weaken", "recovery", "terminal", "surgery", "trauma", "exposed"];
const ALL_NAMES = [...NAMES, ...FUNCTIONS, ...SUB_TABLES];
/** These are everyday words too, so they are suspect only before a colon. */
const LABELS = ["place", "severity", "condition", "disadvantage", "corrode", "drop"];
/** Many tables put `Effect:` before a sentence, so these are suspect only before a few words, a link or a key. */
const TECHNICAL = /^(?:effect|change) ?[:=] ?(?:@|\w+\.\w|(?:\S+ ?){1,3}$)/;
const LOOKS_LIKE_VALUE = new RegExp(String.raw`^[+-]? ?(?:\d|d\d|dc\b|(?:${GRADES.join("|")}|permanent)$)`);
const NAMED = String.raw`\b(?:injury ?mod|${NAMES.join("|")}|bleed)\b`;
/** A keyword with a number at most a word away. Further apart, they are a sentence's own. */
const NUMBERED = new RegExp(
  String.raw`${NAMED}\W+(?:\p{L}+\W+)?(?:dc\W*)?d?\d|\d\w*\W+(?:\p{L}+ )?(?:of )?${NAMED}`,
  "u",
);
const FILLERS = ["is", "on", "the", "a", "roll", "table"];

/**
 * Finds mistaken keywords in prose. In a sentence with commas, a word by itself is suspect only where its capital
 * letter is out of place.
 */
export const mistakesIn = (prose: string): string[] =>
  prose.split(/[;|•·\n]|(?<!\b(?:effect|change) ?[:=] ?\S*)\.(?!\d)|\.(?!\S)/i).flatMap((sentence) => {
    // These keywords take lists, so a comma does not end one.
    if (/^\W*(?:conditions?|disadvantage|loses?|suits) ?[:=]/i.test(sentence)) return sentence.trim();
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
  if (NUMBERED.test(text) || TECHNICAL.test(text)) return true;
  const [, name = "", mark = "", value = ""] =
    /^(\p{L}[\p{L} ]*?) ?([:=([]|- |(?=[+-]?d?\d)|$) ?(.*)$/u.exec(text) ?? [];
  if (mark) {
    const lastWord = name.slice(name.lastIndexOf(" ") + 1);
    const labels = /[:=]/.test(mark) && (ALL_NAMES.includes(lastWord) || LOOKS_LIKE_VALUE.test(value));
    if (labels || isNearKeyword(name) || (/[:=]/.test(mark) && isNearKeyword(name, LABELS))) return true;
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
