import { isAffected } from "../../core/profile.ts";
import { isStanding } from "../../engine/creature.ts";
import type { Context, Controls, Shape } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { giveMark } from "../marks/marks.ts";
import { isFresh } from "../marks/strikes.ts";

const EFFECTS: Record<string, (ctx: Context, why: Text) => void> = {
  bludgeoning(ctx, why) {
    if (!ctx.creature.immunities.includes("owConfused")) giveMark(ctx, "dazed", { turns: ctx.roll("1d4"), why });
  },
  piercing(ctx, why) {
    if (!ctx.creature.immunities.includes("stunned")) giveMark(ctx, "stunned", { why });
  },
  slashing(ctx, detail) {
    if (ctx.answers("bleed")) ctx.emit("bleed", { source: "critical" });
    else ctx.note(t("criticalEffects.noBleeding"), { detail, gmOnly: true });
  },
};

export const controls: Controls<Shape> = {
  on: {
    hit(ctx, hit) {
      const type = hit.parts.find((part) => Object.hasOwn(EFFECTS, part.type))?.type;
      if (!hit.critical || !hit.weapon || !type || !isStanding(ctx.creature) || !isAffected(ctx)) return;
      if (isFresh(ctx, "critical", hit)) EFFECTS[type]!(ctx, t("criticalEffects.cause", { type: t(`damage.${type}`) }));
    },
  },
};
