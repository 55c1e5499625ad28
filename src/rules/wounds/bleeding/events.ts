/** How bleeding starts, runs and stops. */

import { loseHitPoints } from "../../core/damage.ts";
import { failDeathSaves } from "../../core/death.ts";
import { isKey } from "../../core/profile.ts";
import { joined } from "../../core/results.ts";
import { isDead, isStanding } from "../../engine/creature.ts";
import { diceIn } from "../../engine/dice.ts";
import type { Events } from "../../engine/events.ts";
import { without } from "../../engine/lists.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration } from "../../engine/units.ts";
import {
  describeLoss,
  flows,
  inLevels,
  isBleeding,
  isBloodless,
  losesBlood,
  lossPerTurn,
  secondsLeft,
  type Bleeding,
} from "./blood-loss.ts";

export const events: Controls<Bleeding> = {
  on: {
    bleed: start,
    stopBleeding: (ctx, { source }) => staunch(ctx, (flow) => flow.source === source),
    woundsClosed: (ctx) => staunch(ctx, (flow) => flow.fromWound),
    tended: (ctx, { detail }) => staunch(ctx, () => true, detail),
    passDays(ctx) {
      if (losesBlood(ctx)) ctx.note(t("bleeding.wouldDrop", { time: duration(secondsLeft(ctx)) }), { tone: "warning" });
      staunch(ctx, () => true);
    },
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
};

export function start(
  ctx: Context<Bleeding>,
  { source, count = 1, fromWound = false, dice = fromWound ? "" : "1d4" }: Events["bleed"],
) {
  if (isBloodless(ctx) || !isStanding(ctx.creature) || !ctx.announce("bleed", { cause: "start", dice })) return;
  const levels = inLevels(ctx) ? count * Math.max(1, diceIn(dice)) : 1;
  for (let i = 0; i < levels; i++) {
    ctx.state.flows.push({ id: ctx.id(), source, fromWound, dice: levels > count ? "1d4" : dice });
  }
  const shown = t("rule.bleeding.name");
  ctx.note(shown, { detail: describeLoss(ctx), tone: "harm", public: shown, follow: "" });
}

/** Out of combat no turn ends, so it would be easy to forget. */
function remind(ctx: Context<Bleeding>): void {
  if (losesBlood(ctx)) ctx.note(t("bleeding.still"), { tone: "harm", follow: "" });
}

export function staunch(
  ctx: Context<Bleeding>,
  stops: (flow: Bleeding["state"]["flows"][0]) => boolean,
  detail?: Text,
) {
  const { state } = ctx;
  if (!state.flows.some(stops)) return;
  state.flows = state.flows.filter((flow) => !stops(flow));
  if (isBleeding(ctx)) return ctx.note(t("bleeding.eased", { loss: describeLoss(ctx) }), { detail, tone: "good" });
  state.minutes = 0;
  ctx.note(t("bleeding.stopped"), { detail, tone: "good", public: t("bleeding.stopped") });
}

export function removeLevel(ctx: Context<Bleeding>, detail: Text): void {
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

export function lose(ctx: Context<Bleeding>, formula: string, when: Text): void {
  const rolled = ctx.roll(formula);
  if (!ctx.announce("bleed", { cause: "loss", amount: rolled })) return;
  const count = loseHitPoints(ctx, rolled);
  const detail = formula.includes("d") ? joined(when, t("roll.dice", { formula, total: rolled })) : when;
  ctx.note(t("bleeding.lost", { count }), { detail, tone: "harm", public: t("bleeding.lostPublic"), follow: "" });
  if (!isStanding(ctx.creature) && !isDead(ctx.creature)) ctx.emit("fall", { cause: null });
}
