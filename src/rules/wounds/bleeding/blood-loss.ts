/** The arithmetic of both kinds of Bleeding. */

import * as v from "valibot";
import { actorFlag } from "../../core/profile.ts";
import { isStanding } from "../../engine/creature.ts";
import { addDice, averageOf } from "../../engine/dice.ts";
import type { Fields } from "../../engine/fields.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration, MINUTE } from "../../engine/units.ts";

export const state = slice(
  {
    /** Under `levels` each is one level. Under `wounds` each adds its dice, which a wound's own has none of. */
    flows: listOf({ source: v.string(), dice: v.string(), fromWound: v.boolean() }),
    /** Minutes bled since the last Hit Die went, under `levels`. */
    minutes: v.number(),
  },
  () => ({ flows: [], minutes: 0 }),
);

// prettier-ignore
const CREATURE_TYPES = [
  "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant", "humanoid",
  "monstrosity", "ooze", "plant", "undead",
];

export const options = {
  bloodless: {
    type: "list",
    default: ["construct", "undead", "elemental", "ooze"] as string[],
    entries: CREATURE_TYPES,
  },
} satisfies Fields;

export type Bleeding = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const MINUTES_PER_HIT_DIE = 10;

export const inLevels = (view: View<Bleeding>): boolean => view.value === "levels";

export function isBloodless(view: View<Bleeding>): boolean {
  const type = view.creature.creatureType.trim().toLowerCase();
  const listed = view.options.bloodless.some((entry) => entry === type || entry === `${type}s`);
  return actorFlag(view, "bloodless", listed);
}

export const openWounds = (view: View): number => view.fact("openWounds") ?? 0;

/** What wounds set flowing counts only while there are wounds, so turning that rule off takes it away too. */
export const flows = (view: View<Bleeding>) =>
  isBloodless(view) ? [] : view.state.flows.filter((flow) => !flow.fromWound || openWounds(view) > 0);

export const isBleeding = (view: View<Bleeding>): boolean => view.state.flows.length > 0 && flows(view).length > 0;

export const losesBlood = (view: View<Bleeding>): boolean => isBleeding(view) && isStanding(view.creature);

const extraDice = (view: View<Bleeding>) => flows(view).map(({ dice }) => dice);

/** What a turn costs. Empty for a first level of Bleeding. */
export function lossPerTurn(view: View<Bleeding>): string {
  if (inLevels(view)) return addDice(`${flows(view).length - 1}d4`);
  return addDice(Math.ceil(openWounds(view) / 2), ...extraDice(view)) || "1";
}

/** What a minute out of combat costs, under `wounds`. */
export const lossPerMinute = (view: View<Bleeding>): string =>
  addDice(`${openWounds(view)}d6`, ...extraDice(view)) || "1d6";

export function describeLoss(view: View<Bleeding>): Text {
  const loss = lossPerTurn(view);
  if (!inLevels(view)) return t("bleeding.perTurn", { loss });
  return t(loss ? "bleeding.levelsPerTurn" : "bleeding.firstLevel", { count: flows(view).length, loss });
}

const lossesLeft = ({ creature }: View, loss: string) => Math.ceil(creature.vitals.hp / averageOf(loss));

/** How long it would stay on its feet out of combat, on average. */
export function secondsLeft(view: View<Bleeding>): number {
  if (!inLevels(view)) return lossesLeft(view, lossPerMinute(view)) * MINUTE;
  const { vitals, hitDie } = view.creature;
  const dice = Math.max(0, vitals.hitDice * MINUTES_PER_HIT_DIE - view.state.minutes);
  return (dice + lossesLeft(view, `1d${hitDie}`)) * MINUTE;
}

/** How long it would last on average, in rounds or out of combat in time. */
export function forecast(view: View<Bleeding>): Text {
  if (!losesBlood(view)) return t("bleeding.paused");
  if (view.creature.moment) {
    const loss = lossPerTurn(view);
    return loss ? t("bleeding.lastsRounds", { count: lossesLeft(view, loss) }) : t("bleeding.noHealing");
  }
  const time = duration(secondsLeft(view));
  return inLevels(view)
    ? t("bleeding.lastsDice", { time })
    : t("bleeding.lastsMinutes", { loss: lossPerMinute(view), time });
}
