/** Death's Door: a creature stays conscious at 0 hit points, and pays for that in Hit Dice and exhaustion. */

import { describeDamage, mainType } from "../../core/damage.ts";
import { failDeathSaves, stabilize } from "../../core/death.ts";
import { exhaust } from "../../core/exhaust.ts";
import { DEATH_SAVE, joined, saveResult } from "../../core/results.ts";
import { ACTS, attackTotal, type Act, type Hit } from "../../engine/events.ts";
import { bonus, status, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Answer, Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { askDeathInjury } from "./death-injuries.ts";
import { wake } from "./stable.ts";
import { isDown, isStable, usesDoor, type Dying } from "./state.ts";

/** The levels of exhaustion that each act costs at Death's Door. */
const ACT_COSTS: Record<Act, number> = { move: 1, action: 3, bonus: 1, reaction: 1 };

/** The creature has just fallen to 0 hit points. A hit of more than half its maximum also leaves an injury. */
export function reachDoor(ctx: Context<Dying>, hit: Hit | null): void {
  Object.assign(ctx.state, { hurt: !!hit, out: false });
  const text = t("dying.atDoor");
  ctx.note(text, { detail: t("dying.doorHint", ACT_COSTS), tone: "harm", public: text, follow: "" });
  if (!hit || 2 * attackTotal(hit) <= ctx.maxHp) return;
  const cause = t("dying.massive", { damage: describeDamage([hit], attackTotal(hit)), max: ctx.maxHp });
  if (ctx.answers("riskInjury")) ctx.emit("riskInjury", { cause, hit, once: true, damageType: mainType([hit]) });
  else askDeathInjury(ctx, cause);
}

export function askDeathSave(ctx: Context<Dying>): void {
  if (!isStable(ctx)) ctx.ask("death-save", { ref: "", text: t("dying.askSave"), roll: DEATH_SAVE });
}

export function resolveDeathSave(ctx: Context<Dying>, answer: Answer): void {
  if (!isDown(ctx) || isStable(ctx)) return ctx.note(t("dying.needless"));
  const { vitals } = ctx.creature;
  const detail = saveResult("death", answer);
  if (answer.natural === 20) {
    ctx.note(t("dying.natural20"), { detail, tone: "good" });
    wake(ctx);
  } else if (answer.natural === 1 || !answer.passed) {
    ctx.note(t("dying.slips"), { detail, tone: "harm", follow: "" });
    failDeathSaves(ctx, answer.natural === 1 ? 2 : 1);
  } else if (++vitals.deathSuccesses >= 3) stabilize(ctx, detail);
  else ctx.note(t("dying.successes", { count: vitals.deathSuccesses }), { detail, tone: "good", follow: "" });
}

export function payToAct(ctx: Context<Dying>, act: Act): void {
  ctx.state.spared += exhaust(ctx, ACT_COSTS[act], t("dying.acted", { act: t(`act.${act}`) }));
}

/** At the end of its turn the creature spends a Hit Die, or two if it was hurt. If it cannot, it falls unconscious. */
export function payToStayConscious(ctx: Context<Dying>): void {
  const { state, creature } = ctx;
  if (state.out) return;
  const count = state.hurt ? 2 : 1;
  state.hurt = false;
  state.out = creature.vitals.hitDice < count;
  if (!state.out) creature.vitals.hitDice -= count;
  const detail = t("note.hitDiceLeft", { count: creature.vitals.hitDice });
  if (!state.out) return ctx.note(t("dying.holdsOn", { count }), { detail, tone: "harm", follow: "" });
  ctx.note(t("dying.passesOut", { count }), { detail, tone: "harm", public: t("status.unconscious"), follow: "" });
}

/** The creature has been healed to 1 hit point or more. */
export function leaveDoor(ctx: Context<Dying>): void {
  ctx.state.hardened = true;
  ctx.note(t("dying.back"), { detail: t("dying.hardenedUntil"), tone: "good", public: t("dying.back") });
  if (ctx.creature.moment) {
    const turns = ctx.roll("1d4");
    ctx.emit("inflict", { status: "owConfused", rule: "dying", turns });
    ctx.note(t("dying.confused", { count: turns }), { tone: "harm" });
  }
  askDeathInjury(ctx);
}

/** How many of the creature's levels of exhaustion do not count against its death saves. */
export const sparedLevels = (view: View<Dying>): number =>
  usesDoor(view) ? Math.min(view.state.spared, view.creature.vitals.exhaustion) : 0;

/** Forgets the spared levels that the creature no longer has. It loses all its other levels before those. */
export function trimSparedLevels({ state, creature }: Context<Dying>): void {
  state.spared = Math.min(state.spared, creature.vitals.exhaustion);
}

/** The modifiers of a creature that is down. */
export const modifiersWhileDown = ({ state }: View<Dying>): ModifierGroup => ({
  id: state.out ? "down" : "door",
  name: t("status.owDoor"),
  icon: "door-open",
  modifiers: state.out
    ? [status("unconscious")]
    : [status("owDoor"), { kind: "price", acts: [...ACTS], text: t("dying.doorCost", ACT_COSTS) }],
});

/** The +1 for having come back, and a bonus that cancels what dnd5e takes off for the spared levels of exhaustion. */
export function deathSaveBonuses(view: View<Dying>): ModifierGroup[] {
  const spared = sparedLevels(view) * view.creature.exhaustionPenalty;
  return Object.entries({ hardened: Number(view.state.hardened), spared }).flatMap(([id, value]) =>
    value ? { id, name: t(`dying.${id}`), icon: "door-open", modifiers: bonus(value, "save.death") } : [],
  );
}

export function outlook({ creature }: View): Text {
  const { deathSuccesses: passed, deathFailures: failed, hitDice } = creature.vitals;
  return joined(t("dying.saves", { passed, failed }), t("note.hitDiceLeft", { count: hitDice }));
}
