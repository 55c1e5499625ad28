/** How injuries end: by healing in time, by magic, or by the GM's ruling when a deadline has passed. */

import { isKey } from "../../core/profile.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import { without } from "../../engine/lists.ts";
import type { Answer, Context, Due, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DAY } from "../../engine/units.ts";
import { conditionAgenda, endConditionsOf } from "./conditions.ts";
import { pausedAt } from "./infection.ts";
import { addScar } from "./scars.ts";
import { injuryAt, needsSurgery, type Injuries, type Injury } from "./state.ts";
import { SEVERITIES, severityOf } from "./table.ts";

const PROMPTS_ABOUT_AN_INJURY = ["trauma", "exposed", "permanence", "terminal", "surgery-choice"] as const;

/** Lists the next deadline of each injury. One that still needs surgery does not heal, and may become permanent. */
export function agenda(view: View<Injuries>): Due<Injuries>[] {
  if (!view.state.injuries.length || isDead(view.creature)) return conditionAgenda(view);
  return [...conditionAgenda(view), ...view.state.injuries.flatMap((injury) => nextDeadline(view, injury) ?? [])];
}

/** The moment at which an injury kills, or else the one at which it heals or becomes permanent. */
function nextDeadline(view: View, injury: Injury): Due<Injuries> | undefined {
  const { diesAt, overdue } = injury;
  const healsAt = pausedAt(view, injury) === null ? injury.healsAt : null;
  if (overdue) return undefined;
  if (diesAt !== null && diesAt <= (healsAt ?? Infinity)) {
    return { at: diesAt, run: (ctx) => askGm(ctx, injury, "terminal", ["die", "extend", "survive"]) };
  }
  if (healsAt === null) return undefined;
  return {
    at: healsAt,
    run: (ctx) =>
      needsSurgery(injury) ? askGm(ctx, injury, "permanence", ["permanent", "extend", "heal"]) : heal(ctx, injury),
  };
}

/** Whether time alone is mending the injury. While it needs surgery, its Recovery is the deadline for that. */
export const isMending = (injury: Injury): injury is Injury & { healsAt: number } =>
  injury.healsAt !== null && injury.infectedAt === null && !injury.overdue && !needsSurgery(injury);

/** Takes some seconds off the Recovery of an injury that is mending. It never moves a deadline. */
export function hasten(injury: Injury, seconds: number): void {
  if (isMending(injury)) injury.healsAt -= Math.round(seconds);
}

function askGm(ctx: Context<Injuries>, injury: Injury, kind: "terminal" | "permanence", choices: string[]): void {
  injury.overdue = true;
  ctx.note(t(`injuries.overdue.${kind}`, { name: injury.name }), { tone: "warning" });
  ctx.ask(kind, { ref: injury.id, text: t(`injuries.confirm.${kind}`, { name: injury.name }), choices, gm: true });
}

/** Carries out the GM's ruling on an injury whose time has run out. `extend` gives it one more day. */
export function answerDeadline(ctx: Context<Injuries>, { ref, choice }: Answer, deadline: "healsAt" | "diesAt"): void {
  const injury = injuryAt(ctx, ref);
  if (!injury) return;
  injury.overdue = false;
  if (choice === "heal") return heal(ctx, injury);
  injury[deadline] = choice === "extend" ? Math.max(ctx.now, injury[deadline] ?? 0) + DAY : null;
  if (choice === "permanent") injury.permanent = true;
  if (choice === "die") {
    ctx.creature.vitals.hp = 0;
    setStatus(ctx.creature, "dead", true);
  }
  const tone = choice === "permanent" || choice === "die" ? "harm" : "good";
  ctx.note(t(`injuries.ruled.${choice}`, { name: injury.name }), { tone });
}

/** Takes an injury away, together with its prompts, its conditions and its bleeding. */
export function remove(ctx: Context<Injuries>, injury: Injury, text: Text, detail?: Text): void {
  ctx.state.injuries = without(ctx.state.injuries, injury.id);
  endConditionsOf(ctx, injury);
  for (const kind of PROMPTS_ABOUT_AN_INJURY) ctx.withdraw(kind, injury.id);
  ctx.note(text, { detail, tone: "good" });
  ctx.emit("stopBleeding", { source: injury.id });
  ctx.emit("injuryEnded", { id: injury.id });
  if (injury.infectedAt !== null) ctx.emit("infectionEnded", { injury });
}

/** Every injury but a light one or a stump leaves a scar. */
function heal(ctx: Context<Injuries>, injury: Injury): void {
  const { name, roll } = injury;
  const scars = isKey(ctx) && !injury.stump && SEVERITIES[severityOf(roll)] !== "light";
  if (scars) addScar(ctx, injury);
  remove(ctx, injury, t(scars ? "injuries.scarred" : "injuries.healed", { name }));
}

export function removePermanent(ctx: Context<Injuries>, spell: "regenerate" | "wish"): void {
  for (const injury of ctx.state.injuries.filter(({ permanent }) => permanent)) {
    remove(ctx, injury, t("injuries.restored", { name: injury.name }), t(`injuries.by.${spell}`));
  }
}
