/**
 * Mid-vantage: a d20 test with both advantage and disadvantage rolls three dice and keeps the middle one.
 * `vantage.ts` counts the sources, and `features/vantage/` changes the roll.
 */

import { defineRule, onIn } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { AS_PRESSED, BOTH_SIDES, circumstance, SIDES, type Sources } from "./vantage.ts";

export const midVantage = defineRule({
  id: "mid-vantage",
  icon: "scale-balanced",
  switch: onIn("tactical"),
  queries: {
    riders: (_, occasion) => [
      { id: BOTH_SIDES, name: t("vantage.both"), hint: t("vantage.middle"), ...circumstance(occasion, SIDES) },
      { id: AS_PRESSED, name: t("vantage.asPressed"), hint: t("vantage.ignores"), ...circumstance(occasion, []) },
    ],
  },
});

export const isMid = ({ advantage, disadvantage }: Sources): boolean => advantage > 0 && disadvantage > 0;
