/** Rates how hard a fight is, by comparing the monsters' challenge ratings with a share of the party's levels. */

import { actorFlag, actorSetting } from "../../core/profile.ts";
import { sum } from "../../engine/lists.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";

const LEAST_PARTY = 4;
/** The GM is warned of a monster that is rated more than this above the average level. */
const OUTCLASSED_BY = 5;
/** Health gives its greatest hit points to a monster that is rated at least this far below the average level. */
const OUTGROWN_BY = 2;
const LOWEST_RATING = 1 / 8;
const USUAL_HEALTH = 0.75;

/** The share of the party's levels that makes a fight deadly, from each average level upwards. */
const SHARES = [
  [17, 1],
  [11, 3 / 4],
  [5, 1 / 2],
] as const;
const LOWEST_SHARE = 1 / 4;

export interface Monster {
  view: View;
  name: string;
  defeated: boolean;
  /** This is 0 for a monster that casts no spells. */
  casterLevel: number;
  legendaryActions: number;
  lairActions: number;
}

export interface Encounter {
  /** The level of each character. */
  levels: number[];
  /** How many NPCs on the party's side are still in the fight. */
  allies: number;
  monsters: Monster[];
}

export const averageLevel = (levels: number[]): number => sum(levels, (level) => level) / (levels.length || 1);

export const shareOf = (levels: number[]): number =>
  SHARES.find(([from]) => averageLevel(levels) >= from)?.[1] ?? LOWEST_SHARE;

/** The total challenge rating at which a fight is deadly. It is undefined for a party too small to be rated. */
export const deadlyBudget = (levels: number[]): number | undefined =>
  levels.length < LEAST_PARTY ? undefined : Math.floor(sum(levels, (level) => level) * shareOf(levels));

/** Lowers a challenge rating by steps, which are whole numbers down to 1 and then halves. */
function steppedDown(rating: number, steps: number): number {
  if (!steps || rating <= LOWEST_RATING) return rating;
  return steppedDown(rating > 1 ? rating - 1 : rating / 2, steps - 1);
}

const hasUpperHand = ({ view }: Monster): boolean => actorSetting(view, "upperHand") === true;

/** The challenge rating at which a monster counts, allowing for minions and spellcasters. */
export function countedRating(monster: Monster): number {
  const { view, casterLevel } = monster;
  const rating = steppedDown(view.creature.level, view.fact("ratingSteps") ?? 0);
  if (!casterLevel) return rating;
  return hasUpperHand(monster) ? casterLevel : (rating + casterLevel) / 2;
}

/** Writes a challenge rating with a fraction, as in `3 1/4`. */
export function ratingText(rating: number): string {
  const [whole, part] = [Math.floor(rating), rating % 1];
  const below = [2, 4, 8, 16].find((each) => Number.isInteger(part * each));
  if (!part || !below) return String(Math.round(rating * 100) / 100);
  return `${whole || ""} ${part * below}/${below}`.trim();
}

export function assess({ levels, allies, monsters }: Encounter) {
  const fighting = monsters.filter(({ defeated }) => !defeated);
  const [total, budget] = [sum(fighting, countedRating), deadlyBudget(levels)];
  const actions = {
    monsters: sum(fighting, ({ legendaryActions, lairActions }) => 1 + legendaryActions + lairActions),
    party: levels.length + allies,
  };
  const towering = fighting.filter((each) => countedRating(each) > averageLevel(levels) + OUTCLASSED_BY);
  const warnings: Text[] = [
    ...towering.map((each) => t("encounter.towering", { name: each.name, rating: ratingText(countedRating(each)) })),
    ...(actions.monsters > actions.party ? [t("encounter.outnumbered", actions)] : []),
  ];
  return {
    total,
    budget,
    deadly: budget !== undefined && total >= budget,
    actions,
    warnings: levels.length ? warnings : [],
  };
}

export const isBoss = ({ view, legendaryActions }: Monster): boolean =>
  actorFlag(view, "encounterBoss", legendaryActions > 0);

/** The share of a monster's greatest possible hit points that the Health tool gives it. */
export function healthOf(monster: Monster, { levels, monsters }: Encounter): number {
  const outgrown = monster.view.creature.level <= averageLevel(levels) - OUTGROWN_BY;
  return isBoss(monster) || monsters.length === 1 || outgrown ? 1 : USUAL_HEALTH;
}
