/** Makes the rolls of a forecast, each at a chosen point between the worst and the best that its dice can give. */

import { modifier, type Ability } from "../rules/engine/creature.ts";
import { clamp } from "../rules/engine/lists.ts";
import type { RollTag } from "../rules/engine/modifiers.ts";
import type { Rolled, RollRequest } from "../rules/engine/questions.ts";
import type { Subject } from "../rules/engine/subject.ts";
import { LEGACY_DISADVANTAGE_AT } from "./combat-stats.ts";
import { diceOf } from "./dice.ts";
import { Random } from "./random.ts";
import { effectsOn } from "./roll-effects.ts";

/** How often a step is tried. It is a multiple of 20, so that every face of a d20 comes up equally often. */
export const SAMPLES = 200;

/** What a sheet adds to its rolls, without this module's effects. Keys are abilities, skills and tools. */
export interface Bonuses {
  saves: Record<string, number>;
  /** The saves on which the sheet gives advantage. */
  advantage: Ability[];
  checks: Record<string, number>;
  /** Whether the 2014 rules are in use. */
  legacy?: boolean;
}

/** A formula, or a d20 test with all that touches it. `edge` is 1 for advantage and -1 for disadvantage. */
export type Odds = { formula: string } | { type: "save" | "check"; dc: number; bonus: number; edge: number };

/** Works out what would touch a roll if this creature made it now. */
export function oddsOn(subject: Subject, request: RollRequest, bonuses: Bonuses): Odds {
  if (request.type === "dice") return { formula: request.formula };
  const { creature } = subject;
  const { type, ability, dc } = request;
  const { skill, tool } = type === "check" ? request : {};
  const tags: RollTag[] = [type, ability ? `${type}.${ability}` : "save.death"];
  if (skill ?? tool) tags.push(skill ? `skill.${skill}` : `tool.${tool}`);
  const ours = effectsOn(subject.modifierGroups(), tags);
  const trained = type === "save" ? ability && bonuses.saves[ability] : bonuses.checks[skill ?? tool ?? ""];
  const sheet = trained ?? (ability ? modifier(creature, ability) : 0);
  const favoured = request.advantage || (type === "save" && bonuses.advantage.some((each) => each === ability));
  const ownTrack = !!subject.world.config.system.exhaustionLevels;
  const tired = !!bonuses.legacy && !ownTrack && creature.vitals.exhaustion >= LEGACY_DISADVANTAGE_AT[type];
  return {
    type,
    dc,
    bonus: sheet + ours.bonus + (request.bonus ?? 0) - creature.exhaustionPenalty * creature.vitals.exhaustion,
    edge:
      Number(favoured && !ours.noAdvantage && !request.noAdvantage) -
      Number(!!request.disadvantage || ours.disadvantage || tired),
  };
}

/** Dice that all land at the same point of their range. */
class LoadedDice extends Random {
  point = 0;

  override die(faces: number): number {
    return Math.floor(this.point * faces) + 1;
  }
}

/** Makes a roll. `point` is 0 for the worst roll, and just under 1 for the best. */
export function rollAt(odds: Odds, point: number): Rolled {
  if ("formula" in odds) {
    const dice = Object.assign(new LoadedDice(), { point });
    return { total: diceOf(odds.formula).roll(dice, 1), natural: dice.die(20) };
  }
  // The better of two dice is below a point with the square of the chance that one die is.
  const leaning = odds.edge > 0 ? Math.sqrt(point) : odds.edge < 0 ? 1 - Math.sqrt(1 - point) : point;
  const natural = Math.floor(leaning * 20) + 1;
  return { total: natural + odds.bonus, natural };
}

/** Makes a lucky roll. A save or check only just succeeds, as a higher total may earn more. Other dice are average. */
export function hopefully(odds: Odds): Rolled {
  if ("formula" in odds) return rollAt(odds, 0.5);
  const natural = clamp(odds.dc - odds.bonus, 2, 20);
  return { total: natural + odds.bonus, natural };
}

/** By the number of trials, and then by the roll. */
const spreads: number[][][] = [];

/**
 * The point at which a step's nth roll falls in one trial. Over all trials each roll covers its range evenly, and each
 * does so in another order, so that two rolls of one step are independent.
 */
export function sampleAt(nth: number, trial: number, trials = SAMPLES): number {
  return ((spreads[trials] ??= [])[nth] ??= spread(new Random().start(0, nth), trials))[trial] ?? 0;
}

const spread = (random: Random, length: number): number[] =>
  Array.from({ length }, (_, i) => ({ point: (i + 0.5) / length, order: random.die(2 ** 30) }))
    .sort((a, b) => a.order - b.order)
    .map(({ point }) => point);
