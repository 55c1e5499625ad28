/** Fear, which asks a creature how it reacts, and Terror, which calls for death saves. */

import { faceDeath } from "../../core/death.ts";
import { DEATH_SAVE, saveResult } from "../../core/results.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { held, type Conditions } from "./state.ts";

/** This many failed saves against Terror kill. */
const FATAL_FAILURES = 3;

export function askFear(ctx: Context<Conditions>): void {
  if (ctx.canAct) ctx.ask("fear", { ref: "owFear", text: t("conditions.askFear"), choices: ["flee", "lashOut"] });
}

export function resolveFear(ctx: Context<Conditions>, { ref, choice }: Answer): void {
  const fear = held(ctx, ref);
  if (fear) fear.choice = choice;
  const text = t(`conditions.fear.${choice}`);
  ctx.note(text, { tone: "harm", public: text });
}

export function askTerrorSave(ctx: Context<Conditions>): void {
  const { immunities, feats } = ctx.creature;
  const advantage = immunities.includes("frightened") || feats.includes("brave");
  ctx.ask("terror-save", { ref: "owTerror", text: t("conditions.askTerror"), roll: { ...DEATH_SAVE, advantage } });
}

export function resolveTerrorSave(ctx: Context<Conditions>, answer: Answer): void {
  const terror = held(ctx, answer.ref);
  if (!terror) return;
  const detail = saveResult("death", answer);
  if (answer.passed || answer.natural === 20) return ctx.note(t("conditions.withstands"), { detail, tone: "good" });
  terror.count = Math.min(FATAL_FAILURES, terror.count + (answer.natural === 1 ? 2 : 1));
  ctx.note(t("conditions.terrorFailures", { count: terror.count }), { detail, tone: "harm" });
  if (terror.count === FATAL_FAILURES) faceDeath(ctx, "terror");
}
