/** What play does to injuries. */

import type { Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import * as course from "./course.ts";
import { onHealed } from "./operation.ts";
import * as rolling from "./rolling.ts";
import type { Injuries } from "./state.ts";
import { onFall, onHit } from "./triggers.ts";

export const events: Controls<Injuries> = {
  // What was held lands before any rule passes the days, so that they cover its Bleeding too.
  before: {
    passDays(ctx) {
      if (!ctx.creature.moment) rolling.landHeld(ctx);
    },
  },
  on: {
    hit: onHit,
    fall: onFall,
    riskInjury: rolling.onRisk,
    combatEnd: rolling.landHeld,
    rest(ctx, rest) {
      // In case the end of the combat was undone, or came while this rule was off.
      if (!ctx.creature.moment) rolling.landHeld(ctx);
      course.onRest(ctx, rest);
    },
    dress: (ctx) => course.dress(ctx, ctx.state.injuries),
    cureDisease: (ctx, { dc }) =>
      course.cure(
        ctx,
        ctx.state.injuries.filter(({ exposed }) => (exposed ?? 0) <= dc),
      ),
    healed(ctx, healing) {
      if (healing.spell?.identifier === "regenerate") course.removePermanent(ctx, "regenerate");
      onHealed(ctx, healing);
    },
    spellReceived(ctx, { identifier }) {
      if (identifier === "lesser-restoration") course.cure(ctx, ctx.state.injuries, t("injuries.by.restoration"));
      if (identifier === "wish" && ctx.state.injuries.some(({ permanent }) => permanent)) {
        ctx.ask("wish", { ref: "", text: t("injuries.confirm.wish"), choices: ["restore", "decline"], gm: true });
      }
    },
  },
  agenda: course.agenda,
};
