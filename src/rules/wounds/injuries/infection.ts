/**
 * Exposed injuries, which may become infected at each long rest until they are dressed. Infection pauses recovery.
 * Another rule may give infections stages, and follows them by the events that are declared here.
 */

import { conSaveResult } from "../../core/results.ts";
import type { Answer, Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { injuryAt, isExposed, needsSurgery, type Injuries, type Injury } from "./state.ts";

/** The stages of an infection. The third is gangrene on a limb, and blood poisoning anywhere else. */
export type Stage = "infected" | "fever" | "gangrene" | "bloodPoisoning";

declare module "../../engine/facts.ts" {
  interface Facts {
    /** The stage of each infection that has one, by its injury's id. */
    infectionStages: Record<string, Stage>;
    /** How much harder Treat Disease is against gangrene and blood poisoning. */
    graveInfectionDc: number;
  }
}

declare module "../../engine/events.ts" {
  interface Derived {
    /** An undressed injury is about to ask for its save. A rule may give it `advantage`, or veto it. */
    exposure: { advantage: boolean };
    infectionBegan: { injury: Injury };
    /** An infected injury has lasted to a long rest. */
    festers: { injury: Injury; downtime: boolean };
    /** An injury's infection has been cured, or has gone with the injury. */
    infectionEnded: { injury: Injury };
    /** No infection of the creature's is to be fatal any longer. */
    endInfectionTerminal: { detail?: Text | undefined };
  }
}

/** The stage of an injury's infection, if it has one. */
export const stageOf = (view: View, injury: Injury): Stage | undefined =>
  injury.infectedAt === null ? undefined : (view.fact("infectionStages")?.[injury.id] ?? "infected");

export const isGrave = (stage: Stage | undefined): boolean => stage === "gangrene" || stage === "bloodPoisoning";

/** The DC at which Treat Disease cures an injury's infection, or 0 if it has none. */
export function diseaseDcOf(view: View, injury: Injury): number {
  if (injury.infectedAt === null) return 0;
  return (injury.exposed ?? 0) + (isGrave(stageOf(view, injury)) ? (view.fact("graveInfectionDc") ?? 0) : 0);
}

/** The world time at which an injury's Recovery stopped, if it has. An infection with stages stops no deadline. */
export function pausedAt(view: View, injury: Injury): number | null {
  if (injury.infectedAt === null) return null;
  return needsSurgery(injury) && view.fact("infectionStages")?.[injury.id] ? null : injury.infectedAt;
}

/** Makes a change that may stop or restart an injury's Recovery, and leaves it with the time that it had left. */
export function keepingTimeLeft(view: View, injury: Injury, change: () => void): void {
  const before = pausedAt(view, injury) ?? view.now;
  change();
  if (injury.healsAt !== null) injury.healsAt += (pausedAt(view, injury) ?? view.now) - before;
}

/** Whether dressing the injury now would keep an infection from starting. */
export const awaitsDressing = (injury: Injury): boolean => isExposed(injury) && injury.infectedAt === null;

/** Another rule can spare the creature the save by vetoing `worsen`, as Treat Disease does. */
export function riskInfection(ctx: Context<Injuries>, injury: Injury, downtime: boolean): void {
  if (injury.infectedAt !== null) return void ctx.emit("festers", { injury, downtime });
  const exposure = { advantage: false };
  if (!isExposed(injury) || !ctx.emit("worsen", {}) || !ctx.emit("exposure", exposure)) return;
  const { id, name, exposed: dc } = injury;
  const roll = { type: "save", ability: "con", dc, ...(exposure.advantage && exposure) } as const;
  ctx.ask("exposed", { ref: id, text: t("injuries.askExposed", { name, dc }), roll });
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
  ctx.emit("infectionBegan", { injury });
  const text = pausedAt(ctx, injury) === null ? "injuries.infectedBeforeSurgery" : "injuries.infected";
  ctx.note(t(text, { name }), { detail, tone: "harm" });
}

export function dress(ctx: Context<Injuries>, injuries: Injury[], detail?: Text): void {
  for (const injury of injuries.filter(isExposed)) {
    injury.dressed = true;
    ctx.note(t("injuries.dressed", { name: injury.name }), { detail, tone: "good" });
  }
}

/** Ends the infection of these injuries. Their recovery takes up where it paused. */
export function cure(ctx: Context, injuries: Injury[], detail?: Text): void {
  for (const injury of injuries) {
    if (injury.infectedAt === null) continue;
    if (injury.healsAt !== null) injury.healsAt += Math.max(0, ctx.now - (pausedAt(ctx, injury) ?? ctx.now));
    injury.infectedAt = null;
    ctx.note(t("injuries.cured", { name: injury.name }), { detail, tone: "good" });
    ctx.emit("infectionEnded", { injury });
  }
}
