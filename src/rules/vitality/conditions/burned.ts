/** Burned: fire damage in each round, until the creature saves, is doused, or has burned for a minute. */

import { describeDamage, takeDamage } from "../../core/damage.ts";
import { isLiving } from "../../core/profile.ts";
import { conSaveResult, save } from "../../core/results.ts";
import type { Answer, Context, Due, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { MINUTE, ROUND } from "../../engine/units.ts";
import { endCondition } from "./lifecycle.ts";
import { has, held, type Conditions } from "./state.ts";

export const BURN_ROUNDS = MINUTE / ROUND;

/** The reason why a Burned creature gains no hit points, if it is Burned. */
export const burnBlocksHealing = (view: View<Conditions>): Text | undefined =>
  has(view, "owBurned") ? t("conditions.blocksHealing", { name: view.creature.name }) : undefined;

/** Deals one round's damage to a Burned creature, and asks for its save. */
export function burn(ctx: Context<Conditions>): void {
  const fire = held(ctx, "owBurned");
  if (!fire || !isLiving(ctx)) return;
  const { id, dc } = fire;
  const hit = takeDamage(ctx, [{ type: "fire", value: ctx.roll("1d10") }], null);
  const text = t("conditions.burns", { damage: describeDamage([hit]) });
  ctx.note(text, { tone: "harm", public: t("conditions.stillBurning"), follow: id });
  if (hit.amount) ctx.emit("hit", hit);
  if (++fire.count >= BURN_ROUNDS) return burnOut(ctx);
  ctx.withdraw("burn-save", id);
  if (isLiving(ctx)) ctx.ask("burn-save", { ref: id, text: t("conditions.askBurn", { dc }), roll: save("con", dc) });
}

export function resolveBurnSave(ctx: Context<Conditions>, answer: Answer): void {
  if (!held(ctx, answer.ref)) return;
  const detail = conSaveResult(answer);
  if (answer.passed) endCondition(ctx, answer.ref, detail);
  else ctx.note(t("conditions.stillBurning"), { detail, tone: "harm", follow: answer.ref });
}

/** Outside combat the fire ends by the clock. In combat the clock moves by whole rounds, so `burn` counts those. */
export function burnAgenda(view: View<Conditions>): Due<Conditions>[] {
  const fire = held(view, "owBurned");
  return fire && !view.creature.moment ? [{ at: fire.since + MINUTE, run: burnOut }] : [];
}

function burnOut(ctx: Context<Conditions>): void {
  endCondition(ctx, "owBurned", t("conditions.burnsOut"));
}
