/**
 * Surgery: a series of Medicine checks, by a helper or a hired surgeon, which needs enough successes before too many
 * misses.
 */

import { takeTime } from "../../core/care.ts";
import { loseHitPoints } from "../../core/damage.ts";
import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../../core/kits.ts";
import { cannotPay, conSaveResult, joined, medicineResult, save } from "../../core/results.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import { flag, oneOf } from "../../engine/fields.ts";
import type { RollRequest } from "../../engine/questions.ts";
import type { Answer, BuiltAction, Context, View } from "../../engine/rule.ts";
import { signed, t, type Text, type Words } from "../../engine/text.ts";
import { GOLD, MINUTE, money } from "../../engine/units.ts";
import { rowAction, type RowUse } from "../../engine/row-actions.ts";
import { injuryAt, needsSurgery, type Injuries, type Injury, type Operable } from "./state.ts";
import { effectsInWords } from "./words.ts";

const SURGEONS = ["apprentice", "surgeon", "master"] as const;
type Surgeon = (typeof SURGEONS)[number];

/** The lowest level of healing spell that helps an operation. */
const HELPFUL_SPELL_LEVEL = 3;

export const surgery: BuiltAction<Injuries> = rowAction({
  icon: "user-doctor",
  access: "helper",
  card: "each",
  row: operableAt,
  inputs: () => ({ assistant: flag(false) }),
  refusal(view, use) {
    const { name, proficiencies } = use.helper;
    const unfit = proficiencies.includes("med") ? helperRefusal(use, "wound") : t("surgery.untrained", { name });
    return cannotOperate(view, use.row) ?? unfit;
  },
  check: (view, use) => helperCheck(view, use, use.inputs.assistant),
  run(ctx, use, { total }) {
    const check = helperCheck(ctx, use, use.inputs.assistant);
    begin(ctx, use, spendKit(ctx, use, "wound"));
    judge(ctx, use.row, total, check, helperName(ctx, use));
  },
});

export const hireSurgeon: BuiltAction<Injuries> = rowAction({
  icon: "coins",
  access: "owner",
  row: operableAt,
  inputs: (view, injury) => ({
    surgeon: oneOf(
      SURGEONS.map((id) => ({ id, name: describeTerms(view, id) })),
      injury.attempt?.hired || SURGEONS[0],
    ),
    assistant: flag(false),
  }),
  refusal: (view, { row, inputs }) => cannotOperate(view, row) ?? cannotPay(view, feeDue(view, row, inputs.surgeon)),
  check: (view, { inputs }) => hiredCheck(view, inputs),
  run(ctx, use, { total }) {
    const { row: injury, inputs } = use;
    const fee = feeDue(ctx, injury, inputs.surgeon);
    ctx.creature.vitals.copper -= fee;
    begin(ctx, use, fee ? t("surgery.fee", { fee: money(fee) }) : undefined);
    attemptOn(injury).hired = inputs.surgeon;
    judge(ctx, injury, total, hiredCheck(ctx, inputs), t(`surgery.hired.${inputs.surgeon}`));
  },
});

function operableAt(view: View<Injuries>, id: string | undefined): Operable | undefined {
  const injury = injuryAt(view, id);
  return injury && needsSurgery(injury) && !isDead(view.creature) ? injury : undefined;
}

function cannotOperate({ creature: { name, moment } }: View, injury: Injury): Text | undefined {
  if (moment) return t("surgery.inCombat", { name });
  if (injury.overdue) return t("surgery.overdue", { name });
  if (injury.needsRest) return t("surgery.needsRest", { name });
  return injury.miss ? t("surgery.undecided", { name }) : undefined;
}

function termsOf({ options }: View<Injuries>, surgeon: Surgeon) {
  return { bonus: options[`${surgeon}Bonus`], fee: options[`${surgeon}Fee`] * GOLD };
}

function describeTerms(view: View<Injuries>, surgeon: Surgeon): Text {
  const { bonus, fee } = termsOf(view, surgeon);
  return t("surgery.terms", { surgeon: t(`surgery.hired.${surgeon}`), bonus: signed(bonus), fee: money(fee) });
}

/** A hired surgeon is paid once for the whole attempt. */
function feeDue(view: View<Injuries>, injury: Injury, surgeon: Surgeon): number {
  return injury.attempt?.hired === surgeon ? 0 : termsOf(view, surgeon).fee;
}

function helperCheck(view: View, use: RowUse<Operable>, isAssisted: boolean): RollRequest {
  return {
    ...medicineCheck(use, use.row.surgery.dc, "wound"),
    advantage: isAssisted,
    ...(use.helper.uuid === view.creature.uuid && { disadvantage: true }),
    by: use.helper.uuid,
  };
}

function hiredCheck(view: View<Injuries>, hired: { surgeon: Surgeon; assistant: boolean }): RollRequest {
  return { type: "dice", formula: `${hired.assistant ? "2d20kh" : "1d20"} + ${termsOf(view, hired.surgeon).bonus}` };
}

/** The attempt that is under way on this injury. The first check starts one. */
function attemptOn(injury: Injury) {
  return (injury.attempt ??= { successes: 0, misses: 0, hired: "", spell: false });
}

/** Takes the time for one check, and opens its card. */
function begin(ctx: Context<Injuries>, use: RowUse<Injury>, detail: Text | undefined): void {
  const { row: injury } = use;
  attemptOn(injury);
  const seconds = takeTime(ctx, ctx.options.surgeryMinutes * MINUTE, use);
  ctx.note(t("surgery.begun", { name: injury.name }), { detail, seconds, follow: injury.id });
}

/** Counts a check as a success or a miss. A miss waits while the patient could spend Inspiration on a reroll. */
function judge(ctx: Context<Injuries>, injury: Operable, total: number, check: RollRequest, surgeon: Words): void {
  const detail = medicineResult(surgeon, total, injury.surgery.dc);
  if (total >= injury.surgery.dc) return succeed(ctx, injury, detail);
  if (!hasInspiration(ctx)) return miss(ctx, injury, total, detail);
  injury.miss = { total, check, surgeon };
  const text = joined(detail, t("surgery.offer", { points: inspirationOnOffer(ctx) }));
  ctx.ask("surgery-choice", { ref: injury.id, text, choices: ["accept", "reroll"] });
}

export function answerMiss(ctx: Context<Injuries>, { ref, choice }: Answer): void {
  const injury = injuryAt(ctx, ref);
  if (!injury?.miss) return;
  const { total, check, surgeon } = injury.miss;
  injury.miss = null;
  const operable = operableAt(ctx, ref);
  if (!operable?.attempt) return;
  if (choice === "reroll" && spendInspiration(ctx))
    judge(ctx, operable, ctx.consult("roll", check).total, check, surgeon);
  else miss(ctx, operable, total, medicineResult(surgeon, total, operable.surgery.dc));
}

/** The last success eases each grade by one step, though not to nothing, and halves the loss of maximum hit points. */
function succeed(ctx: Context<Injuries>, injury: Operable, detail: Text): void {
  const done = ++attemptOn(injury).successes;
  const needed = injury.surgery.successes;
  ctx.note(t("surgery.success", { done, needed }), { detail, tone: "good" });
  if (done < needed) return;
  const eased = Object.entries(injury.grades).map(([name, grade]) => [name, Math.max(1, grade - 1)]);
  injury.grades = Object.fromEntries(eased);
  injury.weaken -= Math.floor(injury.weaken / 2);
  Object.assign(injury, { operated: true, attempt: null, miss: null, diesAt: null });
  const effects = effectsInWords(injury);
  const left = effects.length ? t("surgery.left", { effects }) : undefined;
  ctx.note(t("surgery.done", { name: injury.name }), { detail: left, tone: "good" });
  ctx.emit("tended", { detail: t("action.surgery.name") });
}

/** A miss by 5 or more opens a wound. Too many misses end the attempt, and the patient saves against shock. */
function miss(ctx: Context<Injuries>, injury: Operable, total: number, detail: Text): void {
  const { surgeryMisses: allowed, surgeryShockDc: dc } = ctx.options;
  const misses = ++attemptOn(injury).misses;
  ctx.note(t("surgery.miss", { misses, allowed }), { detail, tone: "harm" });
  if (total <= injury.surgery.dc - 5) ctx.emit("wound", { bleeds: false });
  if (misses < allowed) return;
  injury.attempt = null;
  injury.needsRest = true;
  ctx.note(t("surgery.failed"), { tone: "harm" });
  ctx.ask("surgery-shock", { ref: injury.id, text: t("surgery.askShock", { dc }), roll: save("con", dc) });
}

export function answerShockSave(ctx: Context<Injuries>, answer: Answer): void {
  const detail = conSaveResult(answer);
  if (answer.passed) return ctx.note(t("surgery.endured"), { detail, tone: "good" });
  ctx.note(t("surgery.shock"), { detail, tone: "harm" });
  setStatus(ctx.creature, "stable", false);
  if (loseHitPoints(ctx, Infinity)) ctx.emit("fall", { cause: null });
}

/** A strong enough healing spell counts as a success, once in each attempt that is under way. */
export function countSpell(ctx: Context<Injuries>, level: number): void {
  if (level < HELPFUL_SPELL_LEVEL) return;
  for (const injury of ctx.state.injuries) {
    if (!injury.attempt || injury.attempt.spell || injury.overdue || !needsSurgery(injury)) continue;
    injury.attempt.spell = true;
    succeed(ctx, injury, t("surgery.bySpell"));
    if (injury.operated) ctx.withdraw("surgery-choice", injury.id);
  }
}
