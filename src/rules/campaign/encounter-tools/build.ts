/** Health and Scale up: a monster's numbers, from those that it began with. */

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

/** `share` is Health's, or 0. `added` is the challenge rating that Scale up has added. */
export const tuningSlice = slice(
  { share: v.number(), added: v.number(), original: v.object(numbers), written: v.object(numbers) },
  () => ({ share: 0, added: 0, original: BLANK, written: BLANK }),
);
export type Tuning = ReturnType<typeof tuningSlice.initial>;

export const isTuned = ({ share, added }: Tuning): boolean => share > 0 || added > 0;

interface HitDice {
  /** The first are its Hit Dice. */
  dice: { count: number; faces: number }[];
  bonus: number;
}

/** Nothing unless it is a sum of dice and whole numbers. */
export function readHitDice(formula: string): HitDice | undefined {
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

export interface Specimen {
  name: string;
  build: Build;
  conModifier: number;
}

function rebuilt({ name, conModifier }: Specimen, original: Build, share: number, added: number): Build {
  const hitDice = readHitDice(original.formula);
  if (!hitDice) throw new Refusal(t("encounter.noFormula", { name, formula: original.formula }));
  const cr = added ? Math.floor(original.cr ?? 0) + added : original.cr;
  if (added && cr! > HIGHEST_RATING) throw new Refusal(t("encounter.tooHigh", { name, most: HIGHEST_RATING }));
  const [own, count] = [hitDice.dice[0]!, DICE_PER_RATING * added];
  const bonus = count * Math.max(0, conModifier);
  own.count += count;
  hitDice.bonus += bonus;
  const greatest = sum(hitDice.dice, (die) => die.count * die.faces) + hitDice.bonus;
  const max = share ? Math.ceil(greatest * share) : original.max + Math.floor((count * (own.faces + 1)) / 2) + bonus;
  return { max: Math.max(1, max), formula: added ? formulaOf(hitDice) : original.formula, cr };
}

/** Its numbers with the tools' work taken back. Whatever has been edited since stays as it is. */
export function untuned(build: Build, tuning: Tuning): Build {
  const back = <K extends keyof Build>(key: K) =>
    isTuned(tuning) && build[key] === tuning.written[key] ? tuning.original[key] : build[key];
  return { max: back("max"), formula: back("formula"), cr: back("cr") };
}

/** Sets Health's `share`, or adds `by` to the challenge rating. Numbers edited by hand are a fresh start. */
export function tuned(specimen: Specimen, stored: Tuning, change: { share?: number; by?: number }): Tuning {
  const intact = isTuned(stored) && same(specimen.build, stored.written);
  const { original, ...before } = intact ? stored : { original: specimen.build, share: 0, added: 0 };
  const [share, added] = [change.share ?? before.share, Math.max(0, before.added + (change.by ?? 0))];
  return { share, added, original, written: share || added ? rebuilt(specimen, original, share, added) : original };
}

/** It keeps the damage that it has taken, and neither falls nor gets up. */
export const hitPointsAfter = (hp: number, from: Build, to: Build): number => hp && Math.max(1, hp + to.max - from.max);
