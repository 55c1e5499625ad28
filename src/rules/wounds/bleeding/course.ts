/** How bleeding starts, runs and stops. */

import { loseHitPoints } from "../../core/damage.ts";
import { joined } from "../../core/results.ts";
import { isDead, isStanding } from "../../engine/creature.ts";
import { diceIn } from "../../engine/dice.ts";
import type { Events } from "../../engine/events.ts";
import type { Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration, MINUTE } from "../../engine/units.ts";
import { describeLoss, lossPerMinute, lossPerTurn, MINUTES_PER_HIT_DIE } from "./blood-loss.ts";
import { activeFlows, inLevels, isBleeding, isBloodless, losesBlood, type Bleeding, type Flow } from "./state.ts";

export function startBleeding(ctx: Context<Bleeding>, event: Events["bleed"]): void {
  const { source, count = 1, fromWound = false, dice = fromWound ? "" : "1d4" } = event;
  if (isBloodless(ctx) || !isStanding(ctx.creature) || !ctx.announce("bleed", { cause: "start", dice })) return;
  // Under `levels`, each die of an injury's bleeding becomes one level.
  const flows = inLevels(ctx) ? count * Math.max(1, diceIn(dice)) : 1;
  for (let i = 0; i < flows; i++) {
    ctx.state.flows.push({ id: ctx.id(), source, fromWound, dice: flows > count ? "1d4" : dice });
  }
  const text = t("rule.bleeding.name");
  ctx.note(text, { detail: describeLoss(ctx), tone: "harm", public: text, follow: "" });
}

/** Stops every flow, or `only` some of them. `detail` says on the card what stopped them. */
export function stopBleeding(
  ctx: Context<Bleeding>,
  { only = () => true, detail }: { only?: (flow: Flow) => boolean; detail?: Text } = {},
): void {
  const { state } = ctx;
  if (!state.flows.some(only)) return;
  state.flows = state.flows.filter((flow) => !only(flow));
  if (isBleeding(ctx)) return ctx.note(t("bleeding.eased", { loss: describeLoss(ctx) }), { detail, tone: "good" });
  state.minutes = 0;
  ctx.note(t("bleeding.stopped"), { detail, tone: "good", public: t("bleeding.stopped") });
}

export function removeLevel(ctx: Context<Bleeding>, detail: Text): void {
  const newest = activeFlows(ctx).at(-1);
  stopBleeding(ctx, { only: ({ id }) => id === newest?.id, detail });
}

export function bleedForTurn(ctx: Context<Bleeding>): void {
  if (!ctx.state.flows.length) return;
  // The turn is stored as handled even if it costs nothing, so that it is not replayed later, when it might.
  ctx.touch();
  const { moment } = ctx.creature;
  if (!moment || !losesBlood(ctx) || !lossPerTurn(ctx)) return;
  ctx.log(moment.combat);
  loseBlood(ctx, lossPerTurn(ctx), t("bleeding.round", { round: Math.floor(moment.phase / 2) }));
}

/** Outside combat, `wounds` costs hit points each minute. `levels` costs Hit Dice first, and then hit points. */
export function bleedForMinutes(ctx: Context<Bleeding>, minutes: number): void {
  if (!inLevels(ctx)) return loseBlood(ctx, lossPerMinute(ctx), duration(MINUTE));
  const { state, creature } = ctx;
  ctx.note(t("bleeding.timePasses", { time: duration(minutes * MINUTE) }), { follow: "" });
  for (let minute = 0; minute < minutes && losesBlood(ctx); minute++) {
    if (!creature.vitals.hitDice) loseBlood(ctx, `1d${creature.hitDie}`, t("bleeding.noHitDice"));
    else if (++state.minutes >= MINUTES_PER_HIT_DIE) {
      state.minutes = 0;
      creature.vitals.hitDice--;
      ctx.note(t("bleeding.hitDie", { left: creature.vitals.hitDice }), { tone: "harm" });
    }
  }
}

function loseBlood(ctx: Context<Bleeding>, formula: string, when: Text): void {
  const rolled = ctx.roll(formula);
  if (!ctx.announce("bleed", { cause: "loss", amount: rolled })) return;
  const count = loseHitPoints(ctx, rolled);
  const detail = formula.includes("d") ? joined(when, t("roll.dice", { formula, total: rolled })) : when;
  ctx.note(t("bleeding.lost", { count }), { detail, tone: "harm", public: t("bleeding.lostPublic"), follow: "" });
  if (!isStanding(ctx.creature) && !isDead(ctx.creature)) ctx.emit("fall", { cause: null });
}
