/**
 * Stacked advantage: each advantage past the first adds 2 to a d20 test, and each disadvantage past the first takes
 * off 2. `vantage.ts` counts the sources, and `features/vantage/` changes the roll.
 */

import { defineRule, onIn } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { circumstance, SIDES, UNLISTED_COUNTS, unlistedId, type Side, type Sources } from "./vantage.ts";

const PER_SOURCE = 2;

export const stackedAdvantage = defineRule({
  id: "stacked-advantage",
  icon: "layer-group",
  switch: onIn("tactical"),
  queries: {
    riders: (_, occasion) =>
      SIDES.flatMap((side) =>
        UNLISTED_COUNTS.map((count) => ({
          id: unlistedId(side, count),
          name: t(`vantage.unlisted.${side}`, { count }),
          hint: t("vantage.adds"),
          ...circumstance(occasion, [side]),
        })),
      ),
  },
});

/** What one side's sources past the first add to the roll. */
export function stackedBonus(sources: Sources, side: Side): number {
  if (sources[side] < 2) return 0;
  return (side === "advantage" ? PER_SOURCE : -PER_SOURCE) * (sources[side] - 1);
}
