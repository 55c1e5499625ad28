/** Exposed injuries, which may become infected at each long rest until they are dressed. Infection pauses recovery. */

import { conSaveResult, save } from "../../core/results.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { injuryAt, isExposed, type Injuries, type Injury } from "./state.ts";

/** Another rule can spare the creature the save by vetoing `worsen`, as Treat Disease does. */
export function askExposedSave(ctx: Context<Injuries>, injury: Injury): void {
  if (!isExposed(injury) || injury.infectedAt !== null || !ctx.emit("worsen", {})) return;
  const { id, name, exposed: dc } = injury;
  ctx.ask("exposed", { ref: id, text: t("injuries.askExposed", { name, dc }), roll: save("con", dc) });
}

export function answerExposedSave(ctx: Context<Injuries>, answer: Answer): void {
  const injury = injuryAt(ctx, answer.ref);
  if (!injury) return;
  const { name } = injury;
  const detail = conSaveResult(answer);
  if (answer.passed) return ctx.note(t("injuries.clean", { name }), { detail, tone: "good" });
  injury.infectedAt = ctx.now;
  // Saves from other rests may still be waiting.
  ctx.withdraw("exposed", injury.id);
  ctx.note(t("injuries.infected", { name }), { detail, tone: "harm" });
}

export function dress(ctx: Context<Injuries>, injuries: Injury[], detail?: Text): void {
  for (const injury of injuries.filter(isExposed)) {
    injury.dressed = true;
    ctx.note(t("injuries.dressed", { name: injury.name }), { detail, tone: "good" });
  }
}

/** Ends the infection of these injuries. Their recovery takes up where it paused. */
export function cure(ctx: Context<Injuries>, injuries: Injury[], detail?: Text): void {
  for (const injury of injuries) {
    if (injury.infectedAt === null) continue;
    if (injury.healsAt !== null) injury.healsAt += Math.max(0, ctx.now - injury.infectedAt);
    injury.infectedAt = null;
    ctx.note(t("injuries.cured", { name: injury.name }), { detail, tone: "good" });
  }
}
