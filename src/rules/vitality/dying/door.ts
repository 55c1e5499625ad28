/** Death's Door: conscious at 0 hit points, at a price. */

import { describeDamage, mainType } from "../../core/damage.ts";
import { exhaust } from "../../core/exhaust.ts";
import { DEATH_SAVE } from "../../core/results.ts";
import { attackTotal, type Act, type Hit } from "../../engine/events.ts";
import type { Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { EXHAUSTION } from "./conditions.ts";
import { isStable, type Dying } from "./state.ts";

function askInjury(ctx: Context<Dying>, detail?: Text): void {
  ctx.note(t("deathInjury.risk"), { detail });
  ctx.ask("death-injury", { ref: "", text: t("deathInjury.ask"), roll: { type: "dice", formula: "1d12" } });
}

export function reachDoor(ctx: Context<Dying>, hit: Hit | null): void {
  Object.assign(ctx.state, { hurt: !!hit, out: false });
  const text = t("dying.atDoor");
  ctx.note(text, { detail: t("dying.doorHint", EXHAUSTION), tone: "harm", public: text, follow: "" });
  if (!hit || 2 * attackTotal(hit) <= ctx.maxHp) return;
  const cause = t("dying.massive", { damage: describeDamage([hit], attackTotal(hit)), max: ctx.maxHp });
  if (ctx.answers("riskInjury")) ctx.emit("riskInjury", { cause, hit, once: true, damageType: mainType([hit]) });
  else askInjury(ctx, cause);
}

export function askDeathSave(ctx: Context<Dying>): void {
  if (!isStable(ctx)) ctx.ask("death-save", { ref: "", text: t("dying.askSave"), roll: DEATH_SAVE });
}

export function payToAct(ctx: Context<Dying>, act: Act): void {
  ctx.state.spared += exhaust(ctx, EXHAUSTION[act], t("dying.acted", { act: t(`act.${act}`) }));
}

export function holdOn(ctx: Context<Dying>): void {
  const { state, creature } = ctx;
  if (state.out) return;
  const count = state.hurt ? 2 : 1;
  state.hurt = false;
  state.out = creature.vitals.hitDice < count;
  if (!state.out) creature.vitals.hitDice -= count;
  const [left, shown] = [t("note.hitDiceLeft", { count: creature.vitals.hitDice }), t("status.unconscious")];
  if (state.out) ctx.note(t("dying.passesOut", { count }), { detail: left, tone: "harm", public: shown, follow: "" });
  else ctx.note(t("dying.holdsOn", { count }), { detail: left, tone: "harm", follow: "" });
}

export function comeBack(ctx: Context<Dying>): void {
  ctx.state.hardened = true;
  ctx.note(t("dying.back"), { detail: t("dying.hardenedUntil"), tone: "good", public: t("dying.back") });
  if (ctx.creature.moment) {
    const turns = ctx.roll("1d4");
    ctx.emit("inflict", { status: "owConfused", rule: "dying", turns });
    ctx.note(t("dying.confused", { count: turns }), { tone: "harm" });
  }
  askInjury(ctx);
}
