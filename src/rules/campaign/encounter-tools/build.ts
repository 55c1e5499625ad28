/** The Health and Scale up tools, which work out a monster's new numbers from those that it began with. */

import * as v from "valibot";
import { same, sum } from "../../engine/lists.ts";
import { slice } from "../../engine/slices.ts";
import { Refusal, t } from "../../engine/text.ts";

const DICE_PER_RATING = 3;
const HIGHEST_RATING = 30;

const numbers = { max: v.number(), formula: v.string(), cr: v.nullable(v.number()) };

/** A monster's maximum hit points, Hit Dice formula and challenge rating, as its sheet stores them. */
export type Build = v.InferOutput<v.ObjectSchema<typeof numbers, undefined>>;

const BLANK: Build = { max: 0, formula: "", cr: null };

/**
 * What the tools have done to a monster. `share` is the share of its greatest hit points that Health gave it, or 0, and
 * `added` is the challenge rating that Scale up added. `original` and `written` are its numbers before and after.
 */
export const tuningSlice = slice(
  { share: v.number(), added: v.number(), original: v.object(numbers), written: v.object(numbers) },
  () => ({ share: 0, added: 0, original: BLANK, written: BLANK }),
);
export type Tuning = ReturnType<typeof tuningSlice.initial>;

export const isTuned = ({ share, added }: Tuning): boolean => share > 0 || added > 0;

interface HitDice {
  /** The first entry is the monster's Hit Dice. */
  dice: { count: number; faces: number }[];
  bonus: number;
}

/** Reads a formula such as `4d8 + 8`. The result is undefined unless it is a sum of dice and whole numbers. */
function readHitDice(formula: string): HitDice | undefined {
  const text = formula
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s/g, "")
    .replace(/^\((.*)\)$/, "$1")
    .replace(/\+-/g, "-");
  if (!/^\d*d\d+(\+\d*d\d+|[+-]\d+)*$/.test(text)) return undefined;
  const terms = text.split(/(?=[+-])/).map((term) => term.replace("+", "").split("d"));
  return {
    dice: terms.flatMap(([count, faces]) => (faces ? { count: Number(count || 1), faces: Number(faces) } : [])),
    bonus: sum(terms, ([count, faces]) => (faces ? 0 : Number(count))),
  };
}

const formulaOf = ({ dice, bonus }: HitDice) =>
  dice.map(({ count, faces }) => `${count}d${faces}`).join(" + ") +
  (bonus ? ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : "");

interface Monster {
  name: string;
  build: Build;
  conModifier: number;
}

function rebuilt({ name, conModifier }: Monster, original: Build, share: number, added: number): Build {
  const hitDice = readHitDice(original.formula);
  const own = hitDice?.dice[0];
  if (!hitDice || !own) throw new Refusal(t("encounter.noFormula", { name, formula: original.formula }));
  const raised = Math.floor(original.cr ?? 0) + added;
  if (added && raised > HIGHEST_RATING) throw new Refusal(t("encounter.tooHigh", { name, most: HIGHEST_RATING }));
  const count = DICE_PER_RATING * added;
  const bonus = count * Math.max(0, conModifier);
  own.count += count;
  hitDice.bonus += bonus;
  const greatest = sum(hitDice.dice, (die) => die.count * die.faces) + hitDice.bonus;
  const max = share ? Math.ceil(greatest * share) : original.max + Math.floor((count * (own.faces + 1)) / 2) + bonus;
  return {
    max: Math.max(1, max),
    formula: added ? formulaOf(hitDice) : original.formula,
    cr: added ? raised : original.cr,
  };
}

/** A monster's numbers with the tools' changes taken back. A number that has been edited since stays as it is. */
export function untuned(build: Build, tuning: Tuning): Build {
  const back = <K extends keyof Build>(key: K) =>
    isTuned(tuning) && build[key] === tuning.written[key] ? tuning.original[key] : build[key];
  return { max: back("max"), formula: back("formula"), cr: back("cr") };
}

/**
 * Sets Health's `share`, or adds `by` to the challenge rating. Numbers that were edited by hand become the original.
 */
export function tuned(monster: Monster, stored: Tuning, change: { share?: number; by?: number }): Tuning {
  const intact = isTuned(stored) && same(monster.build, stored.written);
  const { original, ...before } = intact ? stored : { original: monster.build, share: 0, added: 0 };
  const [share, added] = [change.share ?? before.share, Math.max(0, before.added + (change.by ?? 0))];
  return { share, added, original, written: share || added ? rebuilt(monster, original, share, added) : original };
}

/** A monster keeps the damage that it has taken, but a new maximum neither drops it nor revives it. */
export const hitPointsAfter = (hp: number, from: Build, to: Build): number => hp && Math.max(1, hp + to.max - from.max);
