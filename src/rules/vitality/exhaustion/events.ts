/** What gaining levels and resting do on each track. */

import { loseHitPoints } from "../../core/damage.ts";
import { failDeathSaves } from "../../core/death.ts";
import { relieve } from "../../core/exhaust.ts";
import { isDead, modifier } from "../../engine/creature.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { LAST_LEVEL } from "./exhaustion.ts";
import { isTenStep, type Exhaustion } from "./tracks.ts";

export const events: Controls<Exhaustion> = {
  before: {
    exhaust(ctx, event) {
      const { vitals } = ctx.creature;
      const beyond = event.levels - Math.max(0, ctx.options.lightLevels - vitals.exhaustion);
      const count = event.light && !isTenStep(ctx) ? Math.min(beyond, vitals.hitDice) : 0;
      if (count <= 0) return;
      vitals.hitDice -= count;
      event.levels -= count;
      const detail = t("note.hitDiceLeft", { count: vitals.hitDice });
      ctx.note(t("exhaustion.paidInDice", { count }), { detail, tone: "harm" });
    },
    exhausted(ctx, { excess }) {
      if (isTenStep(ctx)) return true;
      collapse(ctx, excess > 0);
      if (excess) failDeathSaves(ctx, 2 * excess);
      return false;
    },
  },
  on: {
    rest(ctx, rest) {
      const { creature } = ctx;
      if (!rest.prolonged || !isTenStep(ctx) || !creature.vitals.exhaustion) return;
      rest.relieved = (rest.relieved ?? 0) + relieve(ctx, modifier(creature, "con"), t("exhaustion.byProlonged"));
    },
    /** A level may also be set on the sheet. */
    settle: (ctx) => isTenStep(ctx) || collapse(ctx),
  },
};

function collapse(ctx: Context<Exhaustion>, again = false): void {
  const { state, creature } = ctx;
  const spent = creature.vitals.exhaustion >= LAST_LEVEL && !creature.immunities.includes("exhaustion");
  if (spent === state.collapsed && !again) return;
  state.collapsed = spent;
  ctx.touch();
  if (!spent || isDead(creature) || !loseHitPoints(ctx, Infinity)) return;
  ctx.note(t("exhaustion.collapses"), { tone: "harm", public: t("exhaustion.collapses") });
  ctx.emit("fall", { cause: null });
}
