/** The table of what each spell or item cures, and the text in which an option stores it. */

import { matchName, squash } from "../../../engine/fields.ts";
import { Refusal, t, type Text } from "../../../engine/text.ts";

/** Each of these cures the injuries that are no worse than it, unless they are permanent. */
export const UP_TO = ["light", "moderate", "severe", "crippling", "mortal"] as const;

/** All that can be cured, in the order in which a caster is offered it. */
export const CURES = ["terminal", "infection", "parts", ...UP_TO, "permanent", "senses", "weaken", "wounds"] as const;
export type Cure = (typeof CURES)[number];

/**
 * How an entry works. It cures `all` that it lists at once, or the `one` thing that its caster picks, or all once its
 * caster has been `ask`ed, or each thing after some days of being `worn`.
 */
export const MODES = ["all", "one", "ask", "worn"] as const;

export interface Entry {
  identifier: string;
  mode: (typeof MODES)[number];
  cures: Cure[];
  /** Whether it works on a creature that is dead. */
  dead: boolean;
}

export const TABLE_LIMIT = 20_000;
export const ENTRY_LIMIT = 100;
const IDENTIFIER_LIMIT = 80;

export const DEFAULT_TABLE = [
  "lesser-restoration: one infection, light",
  "greater-restoration: one severe, weaken",
  "heal: infection, severe, senses",
  "mass-heal: infection, severe, senses",
  "power-word-heal: mortal",
  "raise-dead: terminal, wounds, dead",
  "regenerate: everything",
  "wish: ask everything, dead",
  "resurrection: everything, dead",
  "true-resurrection: everything, dead",
  "reincarnate: everything, dead",
  "ring-of-regeneration: worn parts",
].join("; ");

/** Puts cures in order, and keeps only the highest severity, which includes the others. */
export function tidied(cures: readonly string[]): Cure[] {
  const highest = UP_TO.findLast((severity) => cures.includes(severity));
  return CURES.filter((cure) => (UP_TO.some((each) => each === cure) ? cure === highest : cures.includes(cure)));
}

const EVERYTHING = tidied(CURES);
const WORDS = [...MODES, ...CURES, "everything", "nothing", "dead"] as const;
const FILLERS = ["", "of", "and", "or", "up", "to"];

/** Turns a name as people type it, such as `Keoghtom's Ointment`, into an identifier. */
export function parseIdentifier(typed: string): string {
  const identifier = typed
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  if (!identifier) throw new Refusal(t("cures.error.noIdentifier"));
  if (identifier.length > IDENTIFIER_LIMIT) throw new Refusal(t("cures.error.long", { limit: IDENTIFIER_LIMIT }));
  return identifier;
}

function parseWord(typed: string, identifier: string) {
  const word = [typed, typed.replace(/s$/, ""), `${typed}s`].map((each) => matchName(WORDS, each)).find(Boolean);
  if (word) return word;
  throw new Refusal(t("cures.error.word", { identifier, word: typed.slice(0, 40), known: WORDS.join(", ") }));
}

function parseEntry(line: string): Entry {
  const [, name, rest = ""] = /^([^:=]*)[:=](.*)$/.exec(line) ?? [];
  if (name === undefined) throw new Refusal(t("cures.error.noColon", { line: line.slice(0, 40) }));
  const identifier = parseIdentifier(name);
  const typed = rest.toLowerCase().split(/[\s,.:+&/]+/);
  const words = typed.filter((word) => !FILLERS.includes(word)).map((word) => parseWord(word, identifier));
  // In "one of infection or all weaken", the word "all" is not meant as a mode.
  const [mode = "all", other] = MODES.filter((each) => each !== "all" && words.includes(each));
  if (other) throw new Refusal(t("cures.error.twoModes", { identifier, mode, other }));
  const cures = words.includes("everything") ? EVERYTHING : tidied(words);
  return { identifier, mode, cures, dead: words.includes("dead") };
}

/** Finds an identifier whatever its hyphens. */
export const entryIn = (table: readonly Entry[], identifier: string): Entry | undefined =>
  table.find((entry) => squash(entry.identifier) === squash(identifier));

/** Reads the option's text, or refuses it with the reason. Entries are separated by semicolons or line breaks. */
export function parseTable(text: string): Entry[] {
  const lines = text.split(/[;\r\n]/).flatMap((line) => line.trim() || []);
  if (lines.length > ENTRY_LIMIT) throw new Refusal(t("cures.error.tooMany", { limit: ENTRY_LIMIT }));
  const table = lines.map(parseEntry);
  const twice = table.find((entry) => entryIn(table, entry.identifier) !== entry);
  if (twice) throw new Refusal(t("cures.error.twice", { identifier: twice.identifier }));
  return table;
}

const curesEverything = ({ cures }: Entry) => EVERYTHING.every((cure) => cures.includes(cure));

function writeEntry(entry: Entry): string {
  const { identifier, mode, cures, dead } = entry;
  const listed = curesEverything(entry) ? ["everything"] : cures.length ? cures : ["nothing"];
  return `${identifier}: ${mode === "all" ? "" : `${mode} `}${[...listed, ...(dead ? ["dead"] : [])].join(", ")}`;
}

export const writeTable = (table: readonly Entry[]): string => table.map(writeEntry).join("; ");

let latest = { text: "", table: [] as readonly Entry[] };

/** The table in force. The latest is kept, since every cast and every decision about a hurt creature asks for it. */
export function tableOf(text: string): readonly Entry[] {
  if (latest.text !== text) latest = { text, table: parseTable(text) };
  return latest.table;
}

/** A sentence that says what an entry cures. */
export function entryInWords(entry: Entry): Text {
  if (!entry.cures.length) return t("cures.doesNothing");
  const cures = curesEverything(entry) ? [t("cures.everything")] : entry.cures.map((cure) => t(`cures.kind.${cure}`));
  return t(`cures.does.${entry.mode}.text`, { cures });
}
