/** Exposed injuries, which may become infected at each long rest until they are dressed. Infection pauses recovery. */

import { conSaveResult, save } from "../../core/results.ts";
import type { Answer, Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { injuryAt, isExposed, type Injuries, type Injury } from "./state.ts";

/** The stages of an infection. The third is gangrene on a limb, and blood poisoning anywhere else. */
export type Stage = "infected" | "fever" | "gangrene" | "bloodPoisoning";

declare module "../../engine/facts.ts" {
  interface Facts {
    /** The stage of each infected injury, by its id. It is undefined where infections have no stages. */
    infectionStages: Record<string, Stage>;
  }
}

/** The stage of an injury's infection, if it has one. */
export const stageOf = (view: View, injury: Injury): Stage | undefined =>
  injury.infectedAt === null ? undefined : (view.fact("infectionStages")?.[injury.id] ?? "infected");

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
