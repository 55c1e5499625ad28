/** Says who is fit to march, work and learn. */

import { isDead } from "../engine/creature.ts";
import type { View } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";

/** A creature that stays conscious at 0 hit points can act for a turn, but cannot keep anything up for hours. */
export const isAble = (view: View): boolean => view.canAct && view.creature.vitals.hp > 0;

/** Whether the creature is down for days, and not just for the few rounds of a fight. */
export const isLaidUp = (view: View): boolean => isDead(view.creature) || (!isAble(view) && !view.creature.moment);

/** The refusal of an action that takes an able creature. */
export const unable = (view: View): Text | undefined =>
  isAble(view) ? undefined : t("kits.cannotAct", { name: view.creature.name });

/** The refusal of an action that also takes longer than a fight allows. */
export const unableOrBusy = (view: View): Text | undefined =>
  view.creature.moment ? t("error.inCombat", { name: view.creature.name }) : unable(view);
