/** Making a dying creature stable by hand, and how a stable one comes round. */

import { isDying, stabilize } from "../../core/death.ts";
import { taking } from "../../core/economy.ts";
import { helperName, helperRefusal, medicineCheck } from "../../core/kits.ts";
import { medicineResult } from "../../core/results.ts";
import type { BuiltAction, Context, Due, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration, HOUR } from "../../engine/units.ts";
import { isDown, isStable, type Dying } from "./state.ts";

const STABILIZE_DC = 10;

export const stabilizeByCheck: BuiltAction<Dying> = taking("action", {
  icon: "hand-holding-medical",
  access: "helper",
  card: "each",
  offered: (view) => isDying(view),
  refusal: (_, use) => helperRefusal(use),
  check: (_, use) => medicineCheck(use, STABILIZE_DC),
  run(ctx, use, { total }) {
    const detail = medicineResult(helperName(ctx, use), total, STABILIZE_DC);
    if (total >= STABILIZE_DC) stabilize(ctx, detail);
    else ctx.note(t("dying.notStable"), { detail, public: t("dying.notStable"), follow: "" });
  },
});

/** Rolls for how long a stable creature stays down, unless that has been rolled already. */
export function scheduleWaking(ctx: Context<Dying>): void {
  if (ctx.state.wakesAt !== null) return;
  const total = ctx.roll("1d4");
  ctx.state.wakesAt = ctx.now + total * HOUR;
  ctx.note(t("dying.willWake"), { detail: t("roll.dice", { formula: "1d4", total }), follow: "" });
}

export function wakingAgenda(view: View<Dying>): Due<Dying>[] {
  const { wakesAt } = view.state;
  return wakesAt !== null && isDown(view) && isStable(view) ? [{ at: wakesAt, run: wake }] : [];
}

/** Brings the creature round at 1 hit point. That point is set directly, so that no limit on healing can withhold it. */
export function wake(ctx: Context<Dying>): void {
  Object.assign(ctx.creature.vitals, { hp: 1, deathSuccesses: 0, deathFailures: 0 });
  ctx.note(t("dying.wakes"), { tone: "good", public: t("dying.wakesPublic") });
  ctx.emit("healed", { amount: 1, magical: false, spell: null });
}

export const stableOutlook = ({ state: { wakesAt }, now }: View<Dying>): Text =>
  wakesAt === null ? t("death.stable") : t("dying.wakesIn", { time: duration(wakesAt - now) });
