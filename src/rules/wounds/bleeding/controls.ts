import { taking } from "../../core/economy.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../../core/kits.ts";
import { joined, medicineResult } from "../../core/results.ts";
import { isStanding } from "../../engine/creature.ts";
import type { Row } from "../../engine/panels.ts";
import type { Action, Context, Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { duration, MINUTE } from "../../engine/units.ts";
import { events, lose, removeLevel, start, staunch } from "./events.ts";
import {
  describeLoss,
  forecast,
  inLevels,
  isBleeding,
  isBloodless,
  losesBlood,
  lossPerMinute,
  MINUTES_PER_HIT_DIE,
  openWounds,
  secondsLeft,
  type Bleeding,
} from "./blood-loss.ts";

const stopDc = (view: View<Bleeding>) => 10 + openWounds(view);

const letBleed = (minutes: number): Action<Bleeding> => ({
  icon: "hourglass-half",
  access: "gm",
  card: "all",
  advances: minutes * MINUTE,
  offered: (view) => losesBlood(view) && !view.creature.moment && (minutes === 1 || inLevels(view)),
  run: (ctx) => (inLevels(ctx) ? bleedHitDice(ctx, minutes) : lose(ctx, lossPerMinute(ctx), duration(MINUTE))),
});

export const controls: Controls<Bleeding> = {
  ...events,
  actions: {
    stopBleeding: taking("action", {
      icon: "hand-holding-medical",
      access: "helper",
      card: "each",
      offered: (view) => isBleeding(view) && !inLevels(view),
      refusal: (_, use) => helperRefusal(use),
      check: (view, use) => medicineCheck(use, stopDc(view)),
      run(ctx, use, { total }) {
        const detail = medicineResult(helperName(ctx, use), total, stopDc(ctx));
        if (total >= stopDc(ctx)) staunch(ctx, () => true, detail);
        else ctx.note(t("bleeding.notStopped"), { detail, follow: "", public: t("bleeding.notStopped") });
      },
    }),
    bandage: taking("action", {
      icon: "bandage",
      access: "helper",
      card: "each",
      offered: (view) => isBleeding(view) && inLevels(view),
      refusal: (_, use) => helperRefusal(use, "wound"),
      run: (ctx, use) => removeLevel(ctx, joined(helperName(ctx, use), spendKit(ctx, use, "wound"))),
    }),
    bleedMinute: letBleed(1),
    bleedTenMinutes: letBleed(MINUTES_PER_HIT_DIE),
    startBleeding: {
      icon: "droplet",
      access: "gm",
      offered: (view) => inLevels(view) || !isBleeding(view),
      refusal(view) {
        const { creature } = view;
        if (isBloodless(view)) return t("bleeding.bloodless", { name: creature.name });
        return isStanding(creature) ? undefined : t("bleeding.down", { name: creature.name });
      },
      run: (ctx) => start(ctx, { source: ctx.id(), dice: "", fromWound: !inLevels(ctx) && openWounds(ctx) > 0 }),
    },
    endBleeding: {
      icon: "droplet-slash",
      access: "gm",
      offered: isBleeding,
      run: (ctx) => staunch(ctx, () => true, t("card.byGm")),
    },
  },
  follow: (view) => (losesBlood(view) ? forecast(view) : undefined),
  panels(view) {
    const title = t("rule.bleeding.name");
    if (!isBleeding(view)) return [{ title, summary: t(isBloodless(view) ? "bleeding.never" : "bleeding.none") }];
    const row: Row = { name: describeLoss(view), detail: forecast(view), icon: "droplet", tone: "harm" };
    return [{ title, rows: [{ ...row, ...(losesBlood(view) && { timeLeft: secondsLeft(view) }) }] }];
  },
};

function bleedHitDice(ctx: Context<Bleeding>, minutes: number): void {
  const { state, creature } = ctx;
  ctx.note(t("bleeding.timePasses", { time: duration(minutes * MINUTE) }), { follow: "" });
  for (let minute = 0; minute < minutes && losesBlood(ctx); minute++) {
    if (!creature.vitals.hitDice) lose(ctx, `1d${creature.hitDie}`, t("bleeding.noHitDice"));
    else if (++state.minutes >= MINUTES_PER_HIT_DIE) {
      state.minutes = 0;
      ctx.note(t("bleeding.hitDie", { left: --creature.vitals.hitDice }), { tone: "harm" });
    }
  }
}
