/** Finds a character's next ration: its own, or else one from a group that it belongs to. */

import { eatRation, rationOf } from "../../core/food.ts";
import { PARTY } from "../../engine/events.ts";
import { sum } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";

declare module "../../engine/readings.ts" {
  interface Readings {
    /** The stacks of rations that its groups hold, by the UUID of each item. None is empty. */
    groupRations: { item: string; quantity: number }[];
  }
}

export const countGroupRations = (view: View): number => sum(view.read("groupRations"), ({ quantity }) => quantity);

export const hasRation = (view: View): boolean => !!rationOf(view) || countGroupRations(view) > 0;

/** Uses up a ration, and returns the words for that. Returns nothing if there is none. */
export function takeRation(ctx: Context): Text | undefined {
  const own = rationOf(ctx);
  if (own) return eatRation(own);
  const [stack] = ctx.read("groupRations");
  if (!stack) return undefined;
  const take = (count: number) => ({ type: "rations", item: stack.item, count }) as const;
  ctx.send(PARTY, take(1), take(-1));
  return t("starvation.groupRation", { count: countGroupRations(ctx) - 1 });
}
