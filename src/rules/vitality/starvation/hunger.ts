/** A day with food, and a day without. */

import { gainExhaustion } from "../../core/exhaust.ts";
import { hardshipSave, save } from "../../core/results.ts";
import { isDead, modifier } from "../../engine/creature.ts";
import { without } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { takeRation } from "./rations.ts";
import type { Night, Starvation } from "./state.ts";

const BASE_DC = 12;

export const grace = ({ creature }: View): number => Math.max(1, 3 + modifier(creature, "con"));

/** The DC of the save after this many days without food, if they are past its grace. */
export const hungerDc = (view: View, days: number): number | undefined =>
  days > grace(view) ? BASE_DC + 2 * (days - grace(view) - 1) : undefined;

export const hungerText = (view: View, count: number): Text =>
  t(count > grace(view) ? "starvation.pastGrace" : "starvation.hungry", { count, grace: grace(view) });

export function fedDay(ctx: Context<Starvation>): void {
  Object.assign(ctx.state, { days: 0, fed: false });
  if (!ctx.state.str && !ctx.state.con) return;
  ctx.ask("recovery-save", { ref: "", text: t("starvation.askRecovery", { dc: BASE_DC }), roll: save("con", BASE_DC) });
}

/** Hunger takes back what the rest gave, but never the last hit point. */
export function takeBack(ctx: Context, hp: number): void {
  const { vitals } = ctx.creature;
  const count = Math.max(0, Math.min(hp, vitals.hp - 1));
  vitals.hp -= count;
  if (count) ctx.note(t("starvation.takenBack", { count }));
}

export function endNight(ctx: Context<Starvation>, { id, unsafe }: Night): void {
  ctx.state.nights = without(ctx.state.nights, id);
  ctx.emit("rested", { kind: "long", downtime: false, unsafe });
}

/** `choice` is `ration`, `otherFood` or `hungry`. */
export function settleMeal(ctx: Context<Starvation>, night: Night, choice: string): void {
  if (isDead(ctx.creature)) return endNight(ctx, night);
  const ration = choice === "ration" && takeRation(ctx);
  if (choice === "hungry" || ration === undefined) return hungryDay(ctx, night);
  ctx.note(t("starvation.eats"), ration ? { detail: ration } : {});
  fedDay(ctx);
  endNight(ctx, night);
}

function hungryDay(ctx: Context<Starvation>, night: Night): void {
  const count = ++ctx.state.days;
  ctx.note(hungerText(ctx, count), { tone: "harm" });
  takeBack(ctx, Math.ceil(night.hp / 2));
  night.hp = Math.floor(night.hp / 2);
  if (gainExhaustion(ctx, night.relieved)) ctx.note(t("starvation.stillTired"));
  const dc = hungerDc(ctx, count);
  if (!dc) return endNight(ctx, night);
  ctx.ask("starvation-save", { ref: night.id, text: t("starvation.ask", { dc }), roll: hardshipSave(ctx, "con", dc) });
}
