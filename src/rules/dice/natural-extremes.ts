/**
 * Natural extremes: a natural 20 always succeeds, and a natural 1 is pointed out to the GM. This file covers the rolls
 * that the module asks for, and `features/natural-extremes/` covers dnd5e's own.
 */

import { defineRule, onIn } from "../engine/rule.ts";
import { t } from "../engine/text.ts";

export const naturalExtremes = defineRule({
  id: "natural-extremes",
  icon: "dice-d20",
  switch: onIn("old-school"),
  on: {
    tested(ctx, test) {
      const { natural, total, dc } = test;
      if (natural === 1) ctx.note(t("naturals.fumble"), { tone: "warning", gmOnly: true });
      if (natural !== 20 || total >= dc) return;
      test.total = dc;
      ctx.note(t("naturals.twenty"), { detail: t("naturals.countsAs", { total, dc }), tone: "good" });
    },
  },
});
