/** Works out which dice a GM's table was written for, and whether its keywords show which end is worst. */

import { addDice, diceIn, maximumOf } from "../../engine/dice.ts";
import { sum } from "../../engine/lists.ts";
import { DAY } from "../../engine/units.ts";
import { LIMITS } from "./keywords.ts";
import { D20, type End, type InjuryRow, type Scale } from "./table.ts";

type Dice = Omit<Scale, "worst">;

/** Foundry sizes a formula to the rows unless the GM types one, so only these are sure to be meant. */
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

/** Nothing for a table that is read as the built-in ones are, whose rows may run past 20 for the modifier's sake. */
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

/** A rough measure, good only for comparing one row with another. */
function harmOf({ effects }: InjuryRow): number {
  const { penalty, bleeding, weaken, grades, recovery, terminal, surgery } = effects;
  const days = recovery === "permanent" ? 100 : recovery ? (maximumOf(recovery.amount) * recovery.unit) / DAY : 0;
  const dice = maximumOf(bleeding) + maximumOf(weaken);
  return (
    penalty +
    dice / 4 +
    sum(Object.values(grades), (grade) => grade) +
    days / 10 +
    (terminal ? 10 : 0) +
    (surgery ? 3 : 0)
  );
}

/** The end whose keywords are clearly the harsher. A row of prose may be the worst of all, so one at an end gives no answer. */
export function evidentEnd(rows: InjuryRow[]): End | undefined {
  if (rows[0]?.prose || rows.at(-1)?.prose) return undefined;
  const half = Math.floor(rows.length / 2);
  const [low, high] = [sum(rows.slice(0, half), harmOf), sum(rows.slice(rows.length - half), harmOf)];
  if (low > 1.5 * high) return "low";
  return high > 1.5 * low ? "high" : undefined;
}
