/** Critical effects: a weapon's critical hit dazes, stuns or starts bleeding, according to its type of damage. */

import { isAffected } from "../core/profile.ts";
import { isStanding } from "../engine/creature.ts";
import { defineRule, onIn, type Context } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";
import { giveMark } from "./marks/marking.ts";
import { marks } from "./marks/marks.ts";
import { takeOnce } from "./marks/special-attacks.ts";

const EFFECTS: Record<string, (ctx: Context, why: Text) => void> = {
  bludgeoning(ctx, why) {
    if (!ctx.creature.immunities.includes("owConfused")) giveMark(ctx, "dazed", { turns: ctx.roll("1d4"), why });
  },
  piercing(ctx, why) {
    if (!ctx.creature.immunities.includes("stunned")) giveMark(ctx, "stunned", { why });
  },
  slashing(ctx, why) {
    if (ctx.answers("bleed")) ctx.emit("bleed", { source: "critical" });
    else ctx.note(t("criticalEffects.noBleeding"), { detail: why, gmOnly: true });
  },
};

export const criticalEffects = defineRule({
  id: "critical-effects",
  icon: "burst",
  switch: onIn("tactical"),
  needs: [marks],
  system: () => ({ statusesCount: true, ailments: ["owConfused"] }),
  on: {
    hit(ctx, hit) {
      const type = hit.parts.find((part) => Object.hasOwn(EFFECTS, part.type))?.type;
      if (!hit.critical || !hit.weapon || !type || !isStanding(ctx.creature) || !isAffected(ctx)) return;
      if (!takeOnce(ctx, "critical", hit)) return;
      EFFECTS[type]?.(ctx, t("criticalEffects.cause", { type: t(`damage.${type}`) }));
    },
  },
  display: { page: "tactics" },
});
