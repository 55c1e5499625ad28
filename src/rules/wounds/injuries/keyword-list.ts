/** Every keyword: how it is spelt, what value it takes, and what effects that gives. */

import { AILMENTS } from "../../core/ailments.ts";
import { ABILITIES } from "../../engine/creature.ts";
import {
  CHANGE_MODES,
  FUNCTIONS,
  GEAR_KINDS,
  GRADES,
  HINDERED_ROLLS,
  INSTANT_STATUSES,
  SEVERITIES,
  SUB_TABLES,
  type Change,
  type Condition,
  type Effects,
  type HinderedRoll,
} from "./effects.ts";
import { LOST, readLost, readSuited, SUITED } from "./keyword-body.ts";
import { AMOUNT, AND, bounded, DC, dice, span, TIME } from "./keyword-values.ts";
import { readSite, SITE } from "./sites.ts";

/** A status that `Condition` may name, by its id or by its name. */
export interface KnownStatus {
  id: string;
  name: string;
}

/** The statuses of every world, for where there is no world to ask. The built-in tables use only these. */
// prettier-ignore
export const USUAL_STATUSES: readonly KnownStatus[] = [
  "blinded", "charmed", "dead", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible", "paralyzed",
  "petrified", "poisoned", "prone", "restrained", "silenced", "stunned", "unconscious", ...Object.keys(AILMENTS),
].map((id) => ({ id, name: id.replace(/^ow/, "") }));

interface Keyword {
  name: string;
  /** The pattern of its value, if it takes one. */
  value?: string;
  /** Whether its value is a list, which must be understood to its end. */
  isList?: boolean;
  keepsCase?: boolean;
  /** Whether it counts only with its colon or bracket, because sentences such as "Lose an eye" are common in prose. */
  needsMark?: boolean;
  read(...groups: string[]): Partial<Effects>;
}

const ABILITY = "(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)";
const SAVES = "sav(?:es?|ing throws?)";
const SKILLS = HINDERED_ROLLS.filter(({ tag }) => tag.startsWith("skill."));
const SKILL = `(?:${SKILLS.map(({ name }) => name.replaceAll(" ", "[ -]?")).join("|")})`;
const ABILITY_ROLLS = `${ABILITY}(?:${AND}${ABILITY})* (?:${SAVES}|checks?)(?: and (?:${SAVES}|checks?))?`;
const ROLL = String.raw`(?:${SKILL}|${ABILITY} \(${SKILL}\))(?: checks?)?|${ABILITY_ROLLS}|(?:death|all) ${SAVES}|concentration(?: ${SAVES})?`;

const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** Reads a list such as `stealth, dex and wisdom saves`. */
function readRolls(typed: string): HinderedRoll[] {
  return [...typed.matchAll(new RegExp(ROLL, "gi"))].flatMap(([roll]): HinderedRoll[] => {
    const skill = SKILLS.find(({ name }) => letters(roll).includes(letters(name)));
    if (skill) return [skill.tag];
    if (roll.startsWith("concentration")) return ["concentration"];
    const abilities = ABILITIES.filter((ability) => new RegExp(`\\b${ability}`).test(roll));
    if (!abilities.length) return [roll.startsWith("death") ? "save.death" : "save"];
    const kinds = (["save", "check"] as const).filter((kind) => roll.includes(kind.slice(0, 3)));
    return kinds.flatMap((kind) => abilities.map((ability) => `${kind}.${ability}` as const));
  });
}

/** One of Foundry's links with its label, or a bare UUID. */
const LINK = String.raw`@UUID\[([^\]\s]+)\](?:\{([^{}]*)\})?|((?:Compendium|Actor|Item|Scene|ActiveEffect)(?:\.[\w-]+)+)`;

/** A key, a mode, a value and perhaps a priority. A value that holds a space or a separator is in quotes. */
const QUOTED = String.raw`"(?:[^"\\\n]|\\.)*"|“[^”\n]*”`;
const CHANGE = String.raw`([^\s,;"()]+),? (${CHANGE_MODES.join("|")}),? (${QUOTED}|[^\s,;"“()]*[^\s,;"“().])(?:,? priority (-?\d+))?`;

/** Matches what must reach its keyword exactly as it was typed, asterisks and underscores included. */
export const VERBATIM = new RegExp(
  String.raw`(@UUID\[[^\]\s]+\]|(?<=\bchange[*_]*[:= (]{1,3}[*_]* ?)[^\s,;"()*]+,? \w+,? (?:${QUOTED}|[^\s,;"“()]*[^\s,;"“().*]))`,
  "iu",
);

function readChange(key = "", typedMode = "", typed = "", priority?: string): Change {
  const mode = CHANGE_MODES.find((each) => each === typedMode.toLowerCase()) ?? "add";
  const unescape = (_: string, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : letter;
  const value = /^["“]/.test(typed) ? typed.slice(1, -1).replace(/\\(?:u([\da-f]{4})|(["\\]))/gi, unescape) : typed;
  return { key, mode, value, ...(priority && { priority: Number(priority) }) };
}

/** `Condition` takes a list of statuses. A time is for all those since the time before it. */
function conditionKeyword(known: readonly KnownStatus[]): Keyword {
  // An id comes last, so that it wins over another status's name.
  const spellings = [...known.map(({ id, name }) => [name, id] as const), ...known.map(({ id }) => [id, id] as const)];
  const ids = new Map(spellings.map(([spelling, id]) => [letters(spelling), id]));
  const status = spellings
    .map(([spelling]) =>
      spelling
        .toLowerCase()
        .trim()
        .replace(/[ _-]+/g, " "),
    )
    // Two ways to match one word would make a long list slow to reject.
    .filter((spelling, i, all) => letters(spelling) && all.indexOf(spelling) === i)
    .toSorted((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&").replaceAll(" ", "[ _-]?"))
    .join("|");
  const timed = (time: string) => String.raw`(?:,? (?:for )?${time}|,${time}| ?\( ?${time} ?\))?`;
  const one = `(?:${status})${timed(TIME.replace(/\((?!\?)/g, "(?:"))}`;
  const each = new RegExp(String.raw`(${status})(?![\p{L}\d])${timed(TIME)}`, "giu");
  return {
    name: "conditions?",
    value: `(${one}(?:${AND}${one}){0,7})`,
    isList: true,
    read(typed) {
      const conditions: Condition[] = [];
      let time: Condition["time"];
      for (const [, name = "", ...groups] of [...typed.matchAll(each)].toReversed()) {
        const [amount, unit] = groups.filter(Boolean);
        if (amount && unit) time = span(amount, unit);
        const id = ids.get(letters(name)) ?? name;
        conditions.unshift({ status: id, ...(time && !INSTANT_STATUSES.includes(id) && { time }) });
      }
      return { conditions };
    },
  };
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
  {
    name: "severity",
    value: `(${SEVERITIES.join("|")})`,
    read: (typed) => ({ severity: SEVERITIES.find((each) => each === typed) }),
  },
  { name: "place", value: SITE, read: (typed) => ({ site: readSite(typed) }) },
  { name: "loses?", value: LOST, isList: true, needsMark: true, read: (typed) => ({ loses: readLost(typed) }) },
  { name: "suits", value: SUITED, isList: true, needsMark: true, read: (typed) => ({ suits: readSuited(typed) }) },
  { name: "drop", read: () => ({ drop: true }) },
  {
    name: "corrodes?",
    value: "(armou?r|shield|weapon)",
    read: (typed) => ({ corrodes: GEAR_KINDS.filter((kind) => kind === typed.replace("our", "or")) }),
  },
  {
    name: "disadvantage(?: on)?",
    value: `((?:${ROLL})(?:${AND}(?:${ROLL}))*)`,
    isList: true,
    read: (typed) => ({ disadvantage: readRolls(typed) }),
  },
  {
    name: "effect",
    value: LINK,
    keepsCase: true,
    read: (uuid, name = "") => ({ links: [{ uuid, name }] }),
  },
  { name: "change", value: CHANGE, keepsCase: true, read: (...parts) => ({ changes: [readChange(...parts)] }) },
  ...FUNCTIONS.map((name) => ({
    name,
    value: `(${GRADES.join("|")})`,
    read: (grade: string) => ({ grades: { [name]: GRADES.findIndex((each) => each === grade) + 1 } }),
  })),
  ...SUB_TABLES.map((name) => ({ name: `${name}s?`, read: () => ({ subTables: [name] }) })),
];

/** A value follows a colon, an equals sign, a dash or a space, or is in brackets. */
function withPattern(keyword: Keyword) {
  const { name, value } = keyword;
  const valued = String.raw`(\s?[:=]\s?| ?(?=\()| - |\s?)(?:\( ?(?:${value}) ?\)|(?:${value}))`;
  return { ...keyword, pattern: new RegExp(`${name}${value ? valued : "()"}(?![\\p{L}\\d]|[.,/]\\d)`, "iuy") };
}

export type Pattern = ReturnType<typeof withPattern>;

const FIXED = KEYWORDS.map(withPattern);
const built = new WeakMap<readonly KnownStatus[], Pattern[]>();

/** Each keyword with its regular expression, in a world that has these statuses. */
export function patternsFor(known: readonly KnownStatus[]): Pattern[] {
  const patterns = built.get(known) ?? [...FIXED, withPattern(conditionKeyword(known))];
  built.set(known, patterns);
  return patterns;
}
