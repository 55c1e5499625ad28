/** Feints, and grapples that are won. */

import { nameOf } from "../../core/names.ts";
import type { Context, Controls, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { giveMark, markOf } from "../marks/marks.ts";
import type { Attacked } from "../marks/messages.ts";
import { needing, striking, type Strike } from "../marks/strikes.ts";

function feint(ctx: Context, { target: other, total, critical, seenBy }: Attacked): void {
  ctx.emit("acted", { act: "bonus", hands: true });
  const insight = ctx.other(other)?.read("stats").skills.ins?.passive;
  if (insight === undefined) return;
  const works = !markOf(ctx, "seenThrough", other) && (critical || total >= insight);
  const why = t(works ? "feint.works" : "feint.fails", { name: nameOf(ctx, other) });
  giveMark(ctx, !works ? "overreached" : critical || total >= insight + 10 ? "outwitted" : "feinted", {
    other,
    why,
    seenBy,
  });
  if (!works) giveMark(ctx, "seenThrough", { other, seenBy });
  ctx.note(t("feint.insight", { insight, total }), { gmOnly: true });
}

export const FEINT: Strike = {
  bloodless: true,
  needs: [
    needing("fin", ({ properties }) => properties.includes("fin")),
    needing("proficiency", ({ proficient }) => proficient),
    (_, __, target) => !target && t("needs.target"),
    (view, _, target) => {
      // A refusal would tell how a hidden roll went, so such a feint may be tried again, and fails.
      const mark = markOf(view, "seenThrough", target!.creature.uuid);
      return mark && !mark.seenBy && t("needs.unwary");
    },
  ],
  rolled: feint,
};

export const events = {
  ...striking({ feint: FEINT }),
  before: {
    seize(ctx, { by: other, why }) {
      if (ctx.creature.immunities.includes("grappled")) return true;
      giveMark(ctx, "grappled", { other, why });
      return false;
    },
  },
} satisfies Controls<Shape>;
