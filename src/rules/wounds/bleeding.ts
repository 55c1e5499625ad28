import { loseHitPoints } from "../core/damage.ts";
import { failDeathSaves } from "../core/death.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../core/kits.ts";
import { isKey } from "../core/profile.ts";
import { joined, medicineResult } from "../core/results.ts";
import { isDead, isStanding } from "../engine/creature.ts";
import { diceIn } from "../engine/dice.ts";
import type { Events } from "../engine/events.ts";
import { choice } from "../engine/fields.ts";
import { without } from "../engine/lists.ts";
import type { Action, Context, Rule, View } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";
import { duration, MINUTE } from "../engine/units.ts";
import {
  describeLoss,
  flows,
  forecast,
  inLevels,
  isBleeding,
  isBloodless,
  losesBlood,
  lossPerMinute,
  lossPerTurn,
  MINUTES_PER_HIT_DIE,
  openWounds,
  options,
  state,
  type Bleeding,
} from "./blood-loss.ts";

const stopDc = (view: View<Bleeding>) => 10 + openWounds(view);

const unhealable = (view: View<Bleeding>) =>
  inLevels(view) && isBleeding(view) ? t("bleeding.blocksHealing", { name: view.creature.name }) : undefined;

const letBleed = (minutes: number): Action<Bleeding> => ({
  icon: "hourglass-half",
  access: "gm",
  card: "all",
  advances: minutes * MINUTE,
  offered: (view) => losesBlood(view) && !view.creature.moment && (minutes === 1 || inLevels(view)),
  run: (ctx) => (inLevels(ctx) ? bleedHitDice(ctx, minutes) : lose(ctx, lossPerMinute(ctx), duration(MINUTE))),
});

export const bleeding: Rule<Bleeding> = {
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
  slice: state,
  actorOptions: () => ({ bloodless: choice("default", "yes", "no") }),
  facts: { bleeding: isBleeding, unhealable },
  on: {
    bleed: start,
    stopBleeding: (ctx, { source }) => staunch(ctx, (flow) => flow.source === source),
    woundsClosed: (ctx) => staunch(ctx, (flow) => flow.fromWound),
    turnStart: (ctx) => inLevels(ctx) && tick(ctx),
    turnEnd: (ctx) => inLevels(ctx) || tick(ctx),
    combatEnd: remind,
    rest: (ctx, { downtime }) => downtime || remind(ctx),
    healed(ctx, { magical }) {
      if (!magical || !isBleeding(ctx)) return;
      if (inLevels(ctx)) removeLevel(ctx, t("bleeding.byMagicLevel"));
      else staunch(ctx, () => true, t("bleeding.byMagic"));
    },
    fall(ctx) {
      if (inLevels(ctx) || !isBleeding(ctx)) return;
      ctx.state.flows = [];
      if (!isKey(ctx)) return;
      ctx.note(t("bleeding.fell"), { tone: "harm" });
      failDeathSaves(ctx, 1);
    },
  },
  limitHealing(view, { magical }) {
    const reason = unhealable(view);
    // Magic ends a level instead, and its card says so.
    return reason && { amount: 0, reason: magical ? undefined : reason };
  },
  actions: {
    stopBleeding: {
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
    },
    bandage: {
      icon: "bandage",
      access: "helper",
      card: "each",
      offered: (view) => isBleeding(view) && inLevels(view),
      refusal: (_, use) => helperRefusal(use, "wound"),
      run: (ctx, use) => removeLevel(ctx, joined(helperName(ctx, use), spendKit(ctx, use, "wound"))),
    },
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
  toggles: { bleeding: { on: "startBleeding", off: "endBleeding" } },
  conditions: (view) =>
    isBleeding(view)
      ? [
          {
            id: "bleeding",
            name: t("rule.bleeding.name"),
            icon: "droplet",
            modifiers: [{ kind: "status", id: "bleeding" }],
          },
        ]
      : [],
  follow: (view) => (losesBlood(view) ? forecast(view) : undefined),
  panels(view) {
    const title = t("rule.bleeding.name");
    if (!isBleeding(view)) return [{ title, summary: t(isBloodless(view) ? "bleeding.never" : "bleeding.none") }];
    return [{ title, rows: [{ name: describeLoss(view), detail: forecast(view), icon: "droplet", tone: "harm" }] }];
  },
};

function start(ctx: Context<Bleeding>, { source, fromWound = false, dice = fromWound ? "" : "1d4" }: Events["bleed"]) {
  if (isBloodless(ctx) || !isStanding(ctx.creature) || !ctx.announce("bleed", { cause: "start", dice })) return;
  const levels = inLevels(ctx) ? Math.max(1, diceIn(dice)) : 1;
  for (let i = 0; i < levels; i++) {
    ctx.state.flows.push({ id: ctx.id(), source, fromWound, dice: levels > 1 ? "1d4" : dice });
  }
  const shown = t("rule.bleeding.name");
  ctx.note(shown, { detail: describeLoss(ctx), tone: "harm", public: shown, follow: "" });
}

/** Out of combat no turn ends, so it would be easy to forget. */
function remind(ctx: Context<Bleeding>): void {
  if (losesBlood(ctx)) ctx.note(t("bleeding.still"), { tone: "harm", follow: "" });
}

function staunch(ctx: Context<Bleeding>, stops: (flow: Bleeding["state"]["flows"][0]) => boolean, detail?: Text) {
  const { state } = ctx;
  if (!state.flows.some(stops)) return;
  state.flows = state.flows.filter((flow) => !stops(flow));
  if (isBleeding(ctx)) return ctx.note(t("bleeding.eased", { loss: describeLoss(ctx) }), { detail, tone: "good" });
  state.minutes = 0;
  ctx.note(t("bleeding.stopped"), { detail, tone: "good", public: t("bleeding.stopped") });
}

function removeLevel(ctx: Context<Bleeding>, detail: Text): void {
  const kept = without(ctx.state.flows, flows(ctx).at(-1)!.id);
  staunch(ctx, (flow) => !kept.includes(flow), detail);
}

function tick(ctx: Context<Bleeding>): void {
  if (!ctx.state.flows.length) return;
  ctx.touch();
  const { combat, phase } = ctx.creature.moment!;
  if (!losesBlood(ctx) || !lossPerTurn(ctx)) return;
  ctx.log(combat);
  lose(ctx, lossPerTurn(ctx), t("bleeding.round", { round: Math.floor(phase / 2) }));
}

function lose(ctx: Context<Bleeding>, formula: string, when: Text): void {
  const rolled = ctx.roll(formula);
  if (!ctx.announce("bleed", { cause: "loss", amount: rolled })) return;
  const count = loseHitPoints(ctx, rolled);
  const detail = formula.includes("d") ? joined(when, t("roll.dice", { formula, total: rolled })) : when;
  ctx.note(t("bleeding.lost", { count }), { detail, tone: "harm", public: t("bleeding.lostPublic"), follow: "" });
  if (!isStanding(ctx.creature) && !isDead(ctx.creature)) ctx.emit("fall", { cause: null });
}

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
