/**
 * Bleeding, in two variants. Under `wounds` a creature loses hit points for its open wounds at the end of each turn.
 * Under `levels` it cannot regain hit points, and each level past the first costs 1d4 at the start of its turn.
 */

import { failDeathSaves } from "../../core/death.ts";
import { taking } from "../../core/economy.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../../core/kits.ts";
import { isKey } from "../../core/profile.ts";
import { joined, medicineResult } from "../../core/results.ts";
import type { NoInputs } from "../../engine/actions.ts";
import { isStanding } from "../../engine/creature.ts";
import { choice } from "../../engine/fields.ts";
import { status } from "../../engine/modifiers.ts";
import type { Row } from "../../engine/panels.ts";
import { defineRule, type Action, type Context, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration, MINUTE } from "../../engine/units.ts";
import { describeLoss, forecast, lossPerTurn, MINUTES_PER_HIT_DIE, secondsLeft } from "./blood-loss.ts";
import { bleedForMinutes, bleedForTurn, removeLevel, startBleeding, stopBleeding } from "./course.ts";
import { inLevels, isBleeding, isBloodless, losesBlood, openWounds, options, state, type Bleeding } from "./state.ts";

export const bleeding = defineRule({
  id: "bleeding",
  icon: "droplet",
  switch: {
    values: ["off", "wounds", "levels"],
    presets: {
      standard: "wounds",
      "wounds-only": "wounds",
      "injuries-only": "wounds",
      grit: "wounds",
      tactical: "levels",
    },
  },
  options,
  state,

  queries: {
    facts: { bleeding: isBleeding, unhealable },
    actorOptions: () => ({ bloodless: choice("default", "yes", "no") }),
    modifiers: (view) =>
      isBleeding(view)
        ? [{ id: "bleeding", name: t("rule.bleeding.name"), icon: "droplet", modifiers: [status("bleeding")] }]
        : [],
    limitHealing(view, { magical }) {
      const reason = unhealable(view);
      // Magical healing ends a level instead, and its card says so, so it needs no reason.
      return reason && { amount: 0, reason: magical ? undefined : reason };
    },
  },

  on: {
    bleed: startBleeding,
    stopBleeding: (ctx, { source }) => stopBleeding(ctx, { only: (flow) => flow.source === source }),
    woundsClosed: (ctx) => stopBleeding(ctx, { only: (flow) => flow.fromWound }),
    tended: (ctx, { detail }) => stopBleeding(ctx, { detail }),
    passDays(ctx) {
      if (losesBlood(ctx)) ctx.note(t("bleeding.wouldDrop", { time: duration(secondsLeft(ctx)) }), { tone: "warning" });
      stopBleeding(ctx);
    },
    turnStart(ctx) {
      if (inLevels(ctx)) bleedForTurn(ctx);
    },
    turnEnd(ctx) {
      if (!inLevels(ctx)) bleedForTurn(ctx);
    },
    combatEnd: remind,
    rest(ctx, { downtime }) {
      if (!downtime) remind(ctx);
    },
    healed(ctx, { magical }) {
      if (!magical || !isBleeding(ctx)) return;
      if (inLevels(ctx)) removeLevel(ctx, t("bleeding.byMagicLevel"));
      else stopBleeding(ctx, { detail: t("bleeding.byMagic") });
    },
    fall(ctx) {
      if (inLevels(ctx) || !isBleeding(ctx)) return;
      ctx.state.flows = [];
      if (!isKey(ctx)) return;
      ctx.note(t("bleeding.fell"), { tone: "harm" });
      failDeathSaves(ctx, 1);
    },
  },

  actions: {
    stopBleeding: taking("action", {
      icon: "hand-holding-medical",
      access: "helper",
      card: "each",
      offered: (view) => isBleeding(view) && !inLevels(view),
      refusal: (_, use) => helperRefusal(use),
      check: (view, use) => medicineCheck(use, stopDc(view)),
      run(ctx, use, { total }) {
        joinCombatLog(ctx);
        const detail = medicineResult(helperName(ctx, use), total, stopDc(ctx));
        if (total >= stopDc(ctx)) stopBleeding(ctx, { detail });
        else ctx.note(t("bleeding.notStopped"), { detail, follow: "", public: t("bleeding.notStopped") });
      },
    }),
    bandage: taking("action", {
      icon: "bandage",
      access: "helper",
      card: "each",
      offered: (view) => isBleeding(view) && inLevels(view),
      refusal: (_, use) => helperRefusal(use, "wound"),
      run(ctx, use) {
        joinCombatLog(ctx);
        removeLevel(ctx, joined(helperName(ctx, use), spendKit(ctx, use, "wound")));
      },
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
      run: (ctx) =>
        startBleeding(ctx, { source: ctx.id(), dice: "", fromWound: !inLevels(ctx) && openWounds(ctx) > 0 }),
    },
    endBleeding: {
      icon: "droplet-slash",
      access: "gm",
      offered: isBleeding,
      run: (ctx) => stopBleeding(ctx, { detail: t("card.byGm") }),
    },
  },

  display: {
    panels(view) {
      const title = t("rule.bleeding.name");
      if (!isBleeding(view)) return [{ title, summary: t(isBloodless(view) ? "bleeding.never" : "bleeding.none") }];
      const row: Row = { name: describeLoss(view), detail: forecast(view), icon: "droplet", tone: "harm" };
      if (losesBlood(view)) row.timeLeft = secondsLeft(view);
      return [{ title, rows: [row], byMap: "beside" }];
    },
    chips(view) {
      if (!isBleeding(view)) return [];
      const [name, loss] = [t("rule.bleeding.name"), describeLoss(view)];
      return [
        {
          label: name,
          icon: "droplet",
          weight: 4,
          title: t("strip.bleeding", { loss }),
          lines: [forecast(view)],
          terms: [name],
        },
      ];
    },
    follow: (view) => (losesBlood(view) ? forecast(view) : undefined),
    reminders(view) {
      if (!losesBlood(view)) return [];
      const text = inLevels(view)
        ? describeLoss(view)
        : t("reminder.bleeding", { loss: lossPerTurn(view), dc: stopDc(view) });
      return [{ text, icon: "droplet", actions: ["stopBleeding", "bandage"] }];
    },
    toggles: { bleeding: { on: "startBleeding", off: "endBleeding" } },
  },
});

/** Why the creature cannot regain hit points, if it cannot. */
function unhealable(view: View<Bleeding>): Text | undefined {
  return inLevels(view) && isBleeding(view) ? t("bleeding.blocksHealing", { name: view.creature.name }) : undefined;
}

function stopDc(view: View): number {
  return 10 + openWounds(view);
}

/** In combat, a treatment of bleeding is told on the card that lists the blood lost. */
function joinCombatLog(ctx: Context<Bleeding>): void {
  if (ctx.creature.moment) ctx.log(ctx.creature.moment.combat);
}

/** Posts a reminder, because no turn ends outside combat and the bleeding would be easy to forget. */
function remind(ctx: Context<Bleeding>): void {
  if (losesBlood(ctx)) ctx.note(t("bleeding.still"), { tone: "harm", follow: "" });
}

/** The GM's button that lets some minutes of bleeding pass outside combat. */
function letBleed(minutes: number): Action<Bleeding, NoInputs> {
  return {
    icon: "hourglass-half",
    access: "gm",
    card: "all",
    advances: minutes * MINUTE,
    offered: (view) => losesBlood(view) && !view.creature.moment && (minutes === 1 || inLevels(view)),
    run: (ctx) => bleedForMinutes(ctx, minutes),
  };
}
