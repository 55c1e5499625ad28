/** How much a bleeding creature loses, and how long it can last. */

import { addDice, averageOf } from "../../engine/dice.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration, MINUTE } from "../../engine/units.ts";
import { activeFlows, inLevels, losesBlood, openWounds, type Bleeding } from "./state.ts";

/** Under `levels`, this many minutes of bleeding outside combat cost one Hit Die. */
export const MINUTES_PER_HIT_DIE = 10;

const extraDice = (view: View<Bleeding>) => activeFlows(view).map(({ dice }) => dice);

/** The formula for what a turn costs. It is empty at the first level of Bleeding, which costs nothing. */
export function lossPerTurn(view: View<Bleeding>): string {
  if (inLevels(view)) return addDice(`${activeFlows(view).length - 1}d4`);
  return addDice(Math.ceil(openWounds(view) / 2), ...extraDice(view)) || "1";
}

/** The formula for what a minute outside combat costs, under `wounds`. */
export const lossPerMinute = (view: View<Bleeding>): string =>
  addDice(`${openWounds(view)}d6`, ...extraDice(view)) || "1d6";

export function describeLoss(view: View<Bleeding>): Text {
  const loss = lossPerTurn(view);
  if (!inLevels(view)) return t("bleeding.perTurn", { loss });
  return t(loss ? "bleeding.levelsPerTurn" : "bleeding.firstLevel", { count: activeFlows(view).length, loss });
}

/** How many losses of this size it takes, on average, to bring the creature to 0 hit points. */
const lossesLeft = ({ creature }: View, loss: string) => Math.ceil(creature.vitals.hp / averageOf(loss));

/** How long the creature would stay on its feet outside combat, on average. */
export function secondsLeft(view: View<Bleeding>): number {
  if (!inLevels(view)) return lossesLeft(view, lossPerMinute(view)) * MINUTE;
  const { vitals, hitDie } = view.creature;
  const minutesOnHitDice = Math.max(0, vitals.hitDice * MINUTES_PER_HIT_DIE - view.state.minutes);
  return (minutesOnHitDice + lossesLeft(view, `1d${hitDie}`)) * MINUTE;
}

/** Says how long the creature would last on average: in rounds during combat, and in minutes outside it. */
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
