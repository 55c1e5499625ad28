/** Works out which dice a GM's table was written for, and whether its keywords show which end is worst. */

import { addDice, diceIn, maximumOf } from "../../engine/dice.ts";
import { sum } from "../../engine/lists.ts";
import { DAY } from "../../engine/units.ts";
import { LIMITS } from "./keywords.ts";
import { D20, type End, type InjuryRow, type Scale } from "./table.ts";

type Dice = Omit<Scale, "worst">;

/**
 * Foundry makes up a formula to fit the rows unless the GM types one, so only real dice are sure to be the GM's choice.
 */
const REAL_DICE = /^1d(?:4|6|8|10|12|24|30|100)$/;

/** The table's own formula, if it is a plain sum of dice. */
function readFormula(typed: string): Dice | undefined {
  const sum = typed
    .toLowerCase()
    .replace(/\s/g, "")
    .replaceAll("d%", "d100")
    .replace(/(^|\+)d/g, "$11d");
  if (!/^\d+d[1-9]\d*(?:\+\d+(?:d[1-9]\d*)?)*$/.test(sum) || diceIn(sum) > LIMITS.dice) return undefined;
  return { formula: addDice(sum), least: maximumOf(sum.replace(/d\d+/g, "")), most: maximumOf(sum) };
}

/** One die with a side for each result. */
function evenDice(least: number, most: number): Dice {
  const shift = least === 1 ? "" : ` ${least > 1 ? "+" : "-"} ${Math.abs(least - 1)}`;
  return { formula: `1d${most - least + 1}${shift}`, least, most };
}

/**
 * Returns nothing for a table that is rolled like the built-in ones, whose rows may run past 20 because of the
 * modifier.
 */
export function scaleOf(rows: InjuryRow[], typed: string, worst: End): Scale | undefined {
  const [first, last, most] = [rows[0], rows.at(-1), Math.max(...rows.map(({ max }) => max))];
  if (!first || !last || first === last) return undefined;
  const dice = readFormula(typed);
  const fits = dice && dice.least >= first.min && dice.least <= first.max && dice.most >= last.min && dice.most <= most;
  const isMeant = fits && (REAL_DICE.test(dice.formula) || diceIn(dice.formula) > 1);
  const isForD20 = !isMeant && most >= 15 && last.min <= (dice?.formula === D20 ? 30 : 26);
  if (isForD20 && worst === "low") return undefined;
  return { ...(fits ? dice : evenDice(first.min, most)), worst };
}

/** A rough measure of a row's harm, which is good only for comparing it with another. */
function harmOf({ effects }: InjuryRow): number {
  const { penalty, bleeding, weaken, grades, recovery, terminal, surgery, conditions = [] } = effects;
  const days = recovery === "permanent" ? 100 : recovery ? (maximumOf(recovery.amount) * recovery.unit) / DAY : 0;
  const dice = maximumOf(bleeding) + maximumOf(weaken);
  return (
    penalty +
    conditions.length +
    dice / 4 +
    sum(Object.values(grades), (grade) => grade) +
    days / 10 +
    (terminal ? 10 : 0) +
    (surgery ? 3 : 0)
  );
}

/**
 * Finds the end of the table whose keywords are clearly the harsher. A row without keywords may be the worst of all, so
 * there is no answer if such a row is at either end.
 */
export function evidentEnd(rows: InjuryRow[]): End | undefined {
  if (rows[0]?.prose || rows.at(-1)?.prose) return undefined;
  const half = Math.floor(rows.length / 2);
  const [low, high] = [sum(rows.slice(0, half), harmOf), sum(rows.slice(rows.length - half), harmOf)];
  if (low > 1.5 * high) return "low";
  return high > 1.5 * low ? "high" : undefined;
}
