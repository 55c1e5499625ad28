/** The patterns, readers and limits of the numbers, dice and times that keywords take. */

import { addDice, diceIn, maximumOf } from "../../engine/dice.ts";
import { Refusal, t } from "../../engine/text.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../engine/units.ts";
import type { Span } from "./effects.ts";

/** The most that a table, a row's text and the values of its keywords may hold. */
export const LIMITS = { rows: 200, text: 2000, dice: 20, faces: 100, number: 999, days: 3650, changes: 20 };

/** The units of time in seconds, from the shortest. */
// prettier-ignore
export const UNITS = {
  round: ROUND, minute: MINUTE, hour: HOUR, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY,
};

const DICE = String.raw`(?:\d+ ?)?d ?\d+(?: ?\+ ?\d+(?! ?d ?\d))?`;
/** Dice or a number, bare or as one of Foundry's inline rolls. */
export const AMOUNT = String.raw`(?:\[\[(?:/[a-z]+ )?)?((?:${DICE})(?: ?\+ ?(?:${DICE}))*|\d+)(?:\]\])?`;
export const TIME = String.raw`${AMOUNT} ?(round|min(?:ute)?|h(?:ou)?r|day|week|month|year)s?`;
export const DC = String.raw`(?:dc ?)?(\d+)`;
/** What stands between the items of a list. */
export const AND = String.raw`(?:,? and |,? or | ?[,&/] ?)`;

export const DASHES = /[\u2010-\u2015\u2212]/g;

export function bounded(digits: string): number {
  if (Number(digits) > LIMITS.number) throw new Refusal(t("keywords.tooBig", { word: digits, limit: LIMITS.number }));
  return Number(digits);
}

/** Tidies typed dice into a formula, or refuses them if they are past a limit. */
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
  const amount = dice(typed) || "0";
  const [, unit] = Object.entries(UNITS).find(([name]) => name.startsWith(unitName.replace(/^hr$/, "hour"))) ?? [];
  if (!unit) throw new Error(`The pattern for times let through the unit "${unitName}".`);
  if (maximumOf(amount) * unit > LIMITS.days * DAY) {
    throw new Refusal(t("keywords.tooLong", { word: `${typed} ${unitName}`, limit: LIMITS.days }));
  }
  return { amount, unit };
}
