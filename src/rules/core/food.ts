/** Rations, and the one meal a day that every rule shares. */

import type { Gear } from "../engine/creature.ts";
import { sum } from "../engine/lists.ts";
import { message } from "../engine/messages.ts";
import type { View } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";

declare module "../engine/facts.ts" {
  interface Facts {
    /** Whether the creature has eaten since its last long rest, where a rule counts meals. */
    fed: boolean;
  }
}

/** A rule that feeds a creature sends it this message. */
export const ATE = message("ate", {});

/** NPCs see to their own food, and the petrified need none. */
export const needsFood = ({ creature }: View): boolean => !creature.npc && !creature.statuses.includes("petrified");

export const rationOf = ({ creature }: View): Gear | undefined =>
  creature.gear.find(({ kind, quantity }) => kind === "food" && quantity > 0);

export const countRations = ({ creature }: View): number =>
  sum(creature.gear, ({ kind, quantity }) => (kind === "food" ? quantity : 0));

export function eatRation(ration: Gear): Text {
  return t("starvation.ration", { item: ration.name, count: --ration.quantity });
}
