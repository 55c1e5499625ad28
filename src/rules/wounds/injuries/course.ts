/** An injury's course in time: infection, recovery, and what the GM must confirm when time runs out. */

import { isKey } from "../../core/profile.ts";
import { save } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import type { Events } from "../../engine/events.ts";
import { without } from "../../engine/lists.ts";
import type { Context, Due, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { isExposed, needsSurgery, type Injuries, type Injury } from "./state.ts";
import { SEVERITIES, severityOf } from "./table.ts";

const SCAR_LIMIT = 50;
const PROMPTS_ABOUT_AN_INJURY = ["trauma", "exposed", "permanence", "terminal", "surgery-choice"];

export function agenda(view: View<Injuries>): Due<Injuries>[] {
  if (isDead(view.creature)) return [];
  return view.state.injuries.flatMap((injury) => {
    const { diesAt, overdue } = injury;
    const healsAt = injury.infectedAt === null ? injury.healsAt : null;
    if (overdue) return [];
    if (diesAt !== null && diesAt <= (healsAt ?? Infinity)) {
      return { at: diesAt, run: (ctx) => askGm(ctx, injury, "terminal", ["die", "extend", "survive"]) };
    }
    if (healsAt === null) return [];
    return {
      at: healsAt,
      run: (ctx) =>
        needsSurgery(injury) ? askGm(ctx, injury, "permanence", ["permanent", "extend", "heal"]) : heal(ctx, injury),
    };
  });
}

function askGm(ctx: Context<Injuries>, injury: Injury, kind: "terminal" | "permanence", choices: string[]): void {
  injury.overdue = true;
  ctx.note(t(`injuries.overdue.${kind}`, { name: injury.name }), { tone: "warning" });
  ctx.ask(kind, { ref: injury.id, text: t(`injuries.confirm.${kind}`, { name: injury.name }), choices, gm: true });
}

export function remove(ctx: Context<Injuries>, injury: Injury, text: Text, detail?: Text): void {
  ctx.state.injuries = without(ctx.state.injuries, injury.id);
  for (const kind of PROMPTS_ABOUT_AN_INJURY) ctx.withdraw(kind, injury.id);
  ctx.note(text, { detail, tone: "good" });
  ctx.emit("stopBleeding", { source: injury.id });
}

/** Every injury but a light one leaves a scar. */
export function heal(ctx: Context<Injuries>, injury: Injury): void {
  const { id, name, place, side, roll } = injury;
  const scars = isKey(ctx) && SEVERITIES[severityOf(roll)] !== "light";
  if (scars) ctx.state.scars = [...ctx.state.scars.slice(1 - SCAR_LIMIT), { id, name, place, side }];
  remove(ctx, injury, t(scars ? "injuries.scarred" : "injuries.healed", { name }));
}

export function removePermanent(ctx: Context<Injuries>, spell: "regenerate" | "wish"): void {
  for (const injury of ctx.state.injuries.filter(({ permanent }) => permanent)) {
    remove(ctx, injury, t("injuries.restored", { name: injury.name }), t(`injuries.by.${spell}`));
  }
}

export function onRest(ctx: Context<Injuries>, { kind }: Events["rest"]): void {
  ctx.state.penalties = [];
  if (kind !== "long" || isDead(ctx.creature)) return;
  for (const injury of ctx.state.injuries) {
    injury.needsRest = false;
    if (!isExposed(injury) || injury.infectedAt !== null || !ctx.emit("worsen", {})) continue;
    const { id, name, exposed } = injury;
    ctx.ask("exposed", {
      ref: id,
      text: t("injuries.askExposed", { name, dc: exposed! }),
      roll: save("con", exposed!),
    });
  }
}

export function dress(ctx: Context<Injuries>, injuries: Injury[], detail?: Text): void {
  for (const injury of injuries.filter(isExposed)) {
    injury.dressed = true;
    ctx.note(t("injuries.dressed", { name: injury.name }), { detail, tone: "good" });
  }
}

/** Recovery takes up where it paused. */
export function cure(ctx: Context<Injuries>, injuries: Injury[], detail?: Text): void {
  for (const injury of injuries) {
    if (injury.infectedAt === null) continue;
    if (injury.healsAt !== null) injury.healsAt += Math.max(0, ctx.now - injury.infectedAt);
    injury.infectedAt = null;
    ctx.note(t("injuries.cured", { name: injury.name }), { detail, tone: "good" });
  }
}
