/** What a row of an injury table does, and how the effects of two rows combine. */

import { addDice } from "../../engine/dice.ts";
import { same, unique } from "../../engine/lists.ts";
import type { Change as EffectChange } from "../../engine/modifiers.ts";
import { FUNCTIONS, type Grades } from "../body/grades.ts";
import type { Site } from "../body/parts.ts";
import { PLANS, type Plan } from "../body/plans.ts";
import { refined } from "./sites.ts";

export { FUNCTIONS, GRADES, type BodyFunction, type Grades } from "../body/grades.ts";

/** From mildest to worst. */
export const SEVERITIES = ["scar", "light", "moderate", "severe", "crippling", "mortal"] as const;

/** The tables that a row can call for a further roll on. */
export const SUB_TABLES = ["location", "organ", "complication"] as const;
export type SubTable = (typeof SUB_TABLES)[number];

/** A length of time. `amount` is a number or dice, and `unit` is in seconds. */
export interface Span {
  amount: string;
  unit: number;
}

/** A status. Without a `time` it lasts as long as the injury. */
export interface Condition {
  status: string;
  time?: Span;
}

/** These happen once and take no time: the creature is knocked down, gains a level of exhaustion, or dies. */
export const INSTANT_STATUSES = ["prone", "exhaustion", "dead"];

/** The kinds of gear that an injury can eat into. */
export const GEAR_KINDS = ["armor", "shield", "weapon"] as const;
export type GearKind = (typeof GEAR_KINDS)[number];

// prettier-ignore
const ROLL_NAMES = {
  "skill.acr": "Acrobatics", "skill.ani": "Animal Handling", "skill.arc": "Arcana", "skill.ath": "Athletics",
  "skill.dec": "Deception", "skill.his": "History", "skill.ins": "Insight", "skill.itm": "Intimidation",
  "skill.inv": "Investigation", "skill.med": "Medicine", "skill.nat": "Nature", "skill.prc": "Perception",
  "skill.prf": "Performance", "skill.per": "Persuasion", "skill.rel": "Religion", "skill.slt": "Sleight of Hand",
  "skill.ste": "Stealth", "skill.sur": "Survival",
  "save.str": "Strength saves", "save.dex": "Dexterity saves", "save.con": "Constitution saves",
  "save.int": "Intelligence saves", "save.wis": "Wisdom saves", "save.cha": "Charisma saves",
  "save.death": "death saves", concentration: "concentration", save: "all saves",
  "check.str": "Strength checks", "check.dex": "Dexterity checks", "check.con": "Constitution checks",
  "check.int": "Intelligence checks", "check.wis": "Wisdom checks", "check.cha": "Charisma checks",
};
export type HinderedRoll = keyof typeof ROLL_NAMES;

/** The rolls that `Disadvantage` may name, each with its spelling in a keyword line. */
export const HINDERED_ROLLS = Object.entries(ROLL_NAMES).map(([tag, name]) => ({ tag: tag as HinderedRoll, name }));

export const CHANGE_MODES = ["add", "subtract", "multiply", "override", "upgrade", "downgrade", "custom"] as const;

export interface Change extends EffectChange {
  /** The name of the effect or the item that it was read from. */
  from?: string | undefined;
}

/** What a row's keywords say. A list that would be empty is left out. */
export interface Effects {
  /** How far the Injury Modifier falls. */
  penalty: number;
  /** The dice that it bleeds for. */
  bleeding: string;
  /** The dice that it takes off maximum hit points. */
  weaken: string;
  grades: Grades;
  subTables: SubTable[];
  recovery?: Span | "permanent";
  /** How long the creature lives without surgery. */
  terminal?: Span;
  surgery?: { dc: number; successes: number };
  /** The DC of a save against being stunned. */
  trauma?: number;
  /** The DC of the saves against infection. */
  exposed?: number;
  /** How severe the injury counts as, if its result on the table is not to decide that. */
  severity?: (typeof SEVERITIES)[number];
  site?: Site;
  /** The plans of body that it can be rolled for. Without any, it suits each body that has its parts. */
  suits?: Plan[];
  /** The parts that it takes away, where the maiming rule is on. */
  loses?: Site[];
  conditions?: Condition[];
  /** Whether the creature drops what it holds. */
  drop?: true;
  corrodes?: GearKind[];
  disadvantage?: HinderedRoll[];
  changes?: Change[];
  /** The active effects and items that `Effect` names. The host turns them into `changes` and `conditions`. */
  links?: { uuid: string; name: string }[];
}

export const noEffects = (): Effects => ({ penalty: 0, bleeding: "", weaken: "", grades: {}, subTables: [] });

/** Whether these effects say nothing but where the injury is, how severe it is and whom it suits. */
export const isProse = ({ site: _site, severity: _severity, suits: _suits, ...rest }: Effects): boolean =>
  same(rest, noEffects());

const distinct = <T>(items: T[]) => items.filter((item, i) => items.findIndex((other) => same(other, item)) === i);

function worstGrades(all: Grades[]): Grades {
  const worst = FUNCTIONS.map((name) => [name, Math.max(0, ...all.map((grades) => grades[name] ?? 0))] as const);
  return Object.fromEntries(worst.filter(([, grade]) => grade > 0));
}

/**
 * Dice, modifiers and lists add up, the worse grade and the higher DC win, and a time or a surgery replaces the earlier.
 * The first place stands, though the second may name its part or its side.
 */
export function combine(first: Effects, second: Partial<Effects>): Effects {
  const result = { ...first, ...second };
  result.penalty = first.penalty + (second.penalty ?? 0);
  result.bleeding = addDice(first.bleeding, second.bleeding ?? "");
  result.weaken = addDice(first.weaken, second.weaken ?? "");
  result.grades = worstGrades([first.grades, second.grades ?? {}]);
  result.subTables = [...new Set([...first.subTables, ...(second.subTables ?? [])])];
  for (const key of ["trauma", "exposed"] as const) {
    if (key in result) result[key] = Math.max(first[key] ?? 0, second[key] ?? 0);
  }
  if (first.site) result.site = refined(first.site, second.site);
  if (first.conditions && second.conditions) result.conditions = [...first.conditions, ...second.conditions];
  if (result.conditions) result.conditions = distinct(result.conditions);
  if (second.suits) result.suits = PLANS.filter((plan) => [first, second].some(({ suits }) => suits?.includes(plan)));
  if (result.loses) result.loses = distinct([...(first.loses ?? []), ...result.loses]);
  if (result.corrodes) result.corrodes = unique([...(first.corrodes ?? []), ...result.corrodes]);
  if (result.disadvantage) result.disadvantage = unique([...(first.disadvantage ?? []), ...result.disadvantage]);
  if (first.changes && second.changes) result.changes = [...first.changes, ...second.changes];
  if (first.links && second.links) result.links = [...first.links, ...second.links];
  return result;
}
