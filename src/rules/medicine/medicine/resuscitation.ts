/** Resuscitation, which lets a character who has just died of failed death saves go on making them. */

import { gainExhaustion } from "../../core/exhaust.ts";
import { DEATH_SAVE, saveResult } from "../../core/results.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import type { Answer, Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { ROUND } from "../../engine/units.ts";
import type { Medicine } from "./state.ts";
import { treatment } from "./treatments.ts";

export const resuscitationDc = ({ state }: View<Medicine>): number => 27 - 5 * state.passedSaves;

/** The whole rounds in which resuscitation may still be begun. The number is negative when it may not. */
export function roundsLeft({ state, now }: View<Medicine>): number {
  return state.diedAt === null ? -1 : 1 + state.passedSaves - Math.ceil((now - state.diedAt) / ROUND);
}

export const resuscitate = treatment("resuscitate", {
  icon: "heart-pulse",
  purpose: "wound",
  minutes: 1,
  card: "each",
  offered: (view) => isDead(view.creature) && view.state.diedAt !== null,
  refusal: (view) => (roundsLeft(view) < 0 ? t("medicine.tooLate", { name: view.creature.name }) : undefined),
  dc: resuscitationDc,
  succeed: askDeathSave,
});

function askDeathSave(ctx: Context<Medicine>): void {
  const text = t("medicine.ask.death", { passed: ctx.state.passedSaves });
  ctx.ask("resuscitation", { ref: "", text, roll: { ...DEATH_SAVE, advantage: true } });
}

/** A third success in all revives the patient, and one failure ends the attempt for good. */
export function answerDeathSave(ctx: Context<Medicine>, { total, dc, passed }: Answer): void {
  const { state, creature } = ctx;
  const detail = saveResult("death", { total, dc });
  if (!isDead(creature)) return ctx.note(t("medicine.alreadyAlive"));
  if (passed && ++state.passedSaves < 3) {
    ctx.note(t("medicine.stirs", { passed: state.passedSaves }), { detail });
    return askDeathSave(ctx);
  }
  state.diedAt = null;
  if (!passed) return ctx.note(t("medicine.gone"), { detail, tone: "harm" });
  Object.assign(creature.vitals, { deathFailures: 0, deathSuccesses: 0 });
  setStatus(creature, "dead", false);
  setStatus(creature, "stable", true);
  ctx.note(t("medicine.revived", { count: gainExhaustion(ctx, 2) }), { detail, tone: "good" });
  ctx.emit("stabilized", {});
}
