/** Works out exactly how likely a d20 test is to succeed, from its formula as dnd5e writes it. */

import { clamp, sum } from "../rules/engine/lists.ts";
import type { Rolled } from "../rules/engine/questions.ts";
import { Refusal } from "../rules/engine/text.ts";
import { diceOf } from "./dice.ts";
import { Random } from "./random.ts";

/** The most ways for the dice to fall that are counted. Three d20s and a reroll need about 30,000. */
const OUTCOME_LIMIT = 50_000;

const D20_TEST = /^\s*(\d*)d20(\S*)(.*)$/s;
const MODIFIER = /r1=1|(adv|dis|kh|kl|dh|dl|min|max)(\d*)/g;

/** Dice that fall in each possible way in turn, as the wheels of an odometer do. */
class EveryFall extends Random {
  readonly #wheels: { face: number; faces: number }[] = [];
  #next = 0;

  override die(faces: number): number {
    return (this.#wheels[this.#next++] ??= { face: 1, faces }).face;
  }

  /** The chance of the fall that was just rolled. */
  get chance(): number {
    return this.#wheels.reduce((chance, { faces }) => chance / faces, 1);
  }

  /** Moves on to the next fall, or returns false after the last. */
  advance(): boolean {
    this.#next = 0;
    this.#wheels.length = this.#wheels.findLastIndex(({ face, faces }) => face < faces) + 1;
    const last = this.#wheels.at(-1);
    return !!last && ++last.face > 0;
  }
}

/** Each result of a roll with its chance, or nothing if there are too many ways to count. */
function spreadOf(roll: (dice: Random) => number): [result: number, chance: number][] | undefined {
  const [dice, spread] = [new EveryFall(), new Map<number, number>()];
  for (let counted = 0; counted < OUTCOME_LIMIT; counted++) {
    const result = roll(dice);
    spread.set(result, (spread.get(result) ?? 0) + dice.chance);
    if (!dice.advance()) return [...spread];
  }
  return undefined;
}

/** Rolls d20s with advantage, a halfling's luck, a least face and the like. */
function d20Roller(count: number, modifiers: string): (dice: Random) => number {
  const found = new Map([...modifiers.matchAll(MODIFIER)].map(([all, name = all, n]) => [name, Number(n || 1)]));
  const rolled = count + (found.get("adv") ?? found.get("dis") ?? 0);
  const kept = found.has("adv") || found.has("kh") ? -1 : (found.get("dl") ?? 0);
  return (dice) => {
    const faces = Array.from({ length: rolled }, () => dice.die(20));
    if (found.has("r1=1") && faces.includes(1)) faces[faces.indexOf(1)] = dice.die(20);
    return clamp(faces.sort((a, b) => a - b).at(kept) ?? 0, found.get("min") ?? 1, found.get("max") ?? 20);
  };
}

/**
 * The chance, from 0 to 1, that a roll passes. There is none for a formula that cannot be read or counted.
 *
 * @example
 * chanceOf("1d20adv + 5 + 1d4", ({ total }) => total >= 15);
 */
export function chanceOf(formula: string, passes: (rolled: Rolled) => boolean): number | undefined {
  const [isTest, count, modifiers = "", rest] = D20_TEST.exec(formula) ?? [];
  if (!isTest || modifiers.replace(MODIFIER, "")) return undefined;
  try {
    const added = diceOf(`0 ${rest}`);
    const [naturals, bonuses] = [d20Roller(Number(count || 1), modifiers), (dice: Random) => added.roll(dice, 1)].map(
      spreadOf,
    );
    if (!naturals || !bonuses) return undefined;
    return sum(naturals, ([natural, first]) =>
      sum(bonuses, ([bonus, second]) => (passes({ total: natural + bonus, natural }) ? first * second : 0)),
    );
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The chance of getting so many successes before so many misses, where each check has this chance. */
export function chanceOfSeries(chance: number, successes: number, misses: number): number {
  let [total, term] = [0, chance ** successes];
  for (let missed = 0; missed < misses; missed++) {
    total += term;
    term *= ((1 - chance) * (successes + missed)) / (missed + 1);
  }
  return total;
}
