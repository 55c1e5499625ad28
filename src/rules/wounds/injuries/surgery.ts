/**
 * Surgery: a series of Medicine checks, by a helper or a hired surgeon, which needs enough successes before too many
 * misses. Each check is a step of its own, and all the steps of an attempt share one card.
 */

import { takeTime } from "../../core/care.ts";
import { loseHitPoints } from "../../core/damage.ts";
import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../../core/kits.ts";
import { cannotPay, conSaveResult, joined, medicineResult, save } from "../../core/results.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import { flag, number, oneOf } from "../../engine/fields.ts";
import type { RollRequest } from "../../engine/questions.ts";
import type { Answer, BuiltAction, Context, View } from "../../engine/rule.ts";
import { signed, t, type Text } from "../../engine/text.ts";
import { GOLD, MINUTE, money } from "../../engine/units.ts";
import { rowAction, type RowUse } from "../../engine/row-actions.ts";
import { injuryAt, needsSurgery, type Injuries, type Injury, type Operable } from "./state.ts";
import { effectsInWords } from "./words.ts";

export const SURGEONS = ["apprentice", "surgeon", "master"] as const;
type Surgeon = (typeof SURGEONS)[number];

/** The lowest level of healing spell that helps an operation. */
const HELPFUL_SPELL_LEVEL = 3;

/**
 * The inputs that both kinds of surgeon have. `checkNumber` says which check of the attempt is meant, so that two users
 * who press at once make one check. At 0 it is whichever comes next.
 */
const sharedInputs = { assistant: flag(false), checkNumber: number(0, 0, 99) };

export const surgery: BuiltAction<Injuries> = rowAction({
  icon: "user-doctor",
  access: "helper",
  card: "each",
  window: "surgery",
  row: operableAt,
  inputs: () => sharedInputs,
  refusal(view, use) {
    const { name, proficiencies, moment } = use.helper;
    const unfit = proficiencies.includes("med") ? helperRefusal(use, "wound") : t("surgery.untrained", { name });
    return cannotOperate(view, use) ?? (moment ? t("surgery.inCombat", { name }) : unfit);
  },
  check: (view, use) => helperCheck(view, use, use.inputs.assistant),
  run(ctx, use, { total }) {
    const check = helperCheck(ctx, use, use.inputs.assistant);
    const cost = begin(ctx, use, spendKit(ctx, use, "wound"));
    attemptOn(use.row).helper = use.helper.uuid;
    judge(ctx, use.row, { total, check, surgeon: helperName(ctx, use) }, cost);
  },
});

export const hireSurgeon: BuiltAction<Injuries> = rowAction({
  icon: "coins",
  access: "owner",
  window: "surgery",
  row: operableAt,
  inputs: (view, injury) => ({
    surgeon: oneOf(
      SURGEONS.map((id) => ({ id, name: describeTerms(view, id) })),
      injury.attempt?.hired || SURGEONS[0],
    ),
    ...sharedInputs,
  }),
  refusal: (view, use) => cannotOperate(view, use) ?? cannotPay(view, feeDue(view, use.row, use.inputs.surgeon)),
  check: (view, { inputs }) => hiredCheck(view, inputs),
  run(ctx, use, { total }) {
    const { row: injury, inputs } = use;
    const fee = feeDue(ctx, injury, inputs.surgeon);
    ctx.creature.vitals.copper -= fee;
    const cost = begin(ctx, use, fee ? t("surgery.fee", { fee: money(fee) }) : undefined);
    Object.assign(attemptOn(injury), { hired: inputs.surgeon, helper: "" });
    judge(ctx, injury, { total, check: hiredCheck(ctx, inputs), surgeon: t(`surgery.hired.${inputs.surgeon}`) }, cost);
  },
});

function operableAt(view: View<Injuries>, id: string | undefined): Operable | undefined {
  const injury = injuryAt(view, id);
  return injury && needsSurgery(injury) && !isDead(view.creature) ? injury : undefined;
}

/** The number of the attempt's next check. A spell that has helped counts as one. */
export const nextCheck = ({ attempt }: Injury): number => (attempt ? attempt.successes + attempt.misses : 0) + 1;

type Operating = RowUse<Injury, typeof sharedInputs>;

function cannotOperate({ creature: { name, moment } }: View, { row: injury, inputs }: Operating): Text | undefined {
  if (moment) return t("surgery.inCombat", { name });
  if (injury.overdue) return t("surgery.overdue", { name });
  if (injury.needsRest) return t("surgery.needsRest", { name });
  if (injury.miss) return t("surgery.undecided", { name });
  return inputs.checkNumber && inputs.checkNumber !== nextCheck(injury) ? t("surgery.overtaken") : undefined;
}

function termsOf({ options }: View<Injuries>, surgeon: Surgeon) {
  return { bonus: options[`${surgeon}Bonus`], fee: options[`${surgeon}Fee`] * GOLD };
}

export function describeTerms(view: View<Injuries>, surgeon: Surgeon): Text {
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

/** Puts this step on the attempt's card. */
function logOn(ctx: Context<Injuries>, injury: Injury): void {
  ctx.log(`surgery.${ctx.creature.uuid}.${(attemptOn(injury).card ??= ctx.id())}`);
}

/** What one check has taken, for its line on the card: the time, and the kit use or the fee. */
interface Cost {
  seconds?: number;
  paid?: Text | undefined;
}

/** Takes the time for one check. The first check also gives the card its heading. */
function begin(ctx: Context<Injuries>, use: Operating, paid: Text | undefined): Cost {
  const { row: injury } = use;
  if (!injury.attempt?.card) ctx.note(t("surgery.begun", { name: injury.name }));
  logOn(ctx, injury);
  attemptOn(injury).assisted = use.inputs.assistant;
  return { seconds: takeTime(ctx, ctx.options.surgeryMinutes * MINUTE, use), paid };
}

/** What a check's line on the card has besides its text. */
function lineOf(injury: Injury, result: Text, { seconds, paid }: Cost = {}) {
  return { detail: paid ? joined(result, paid) : result, follow: injury.id, ...(seconds && { seconds }) };
}
type Line = ReturnType<typeof lineOf>;

/** Counts a check as a success or a miss. A miss waits while the patient could spend Inspiration on a reroll. */
function judge(ctx: Context<Injuries>, injury: Operable, made: NonNullable<Injury["miss"]>, cost?: Cost): void {
  const result = medicineResult(made.surgeon, made.total, injury.surgery.dc);
  const line = lineOf(injury, result, cost);
  if (made.total >= injury.surgery.dc) return succeed(ctx, injury, line);
  if (!hasInspiration(ctx)) return miss(ctx, injury, made.total, line);
  injury.miss = made;
  ctx.note(t("surgery.short"), line);
  const text = joined(result, t("surgery.offer", { points: inspirationOnOffer(ctx) }));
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
    judge(ctx, operable, { total: ctx.consult("roll", check).total, check, surgeon });
  else miss(ctx, operable, total, lineOf(injury, medicineResult(surgeon, total, operable.surgery.dc)));
}

/** The last success eases each grade by one step, though not to nothing, and halves the loss of maximum hit points. */
function succeed(ctx: Context<Injuries>, injury: Operable, line: Line): void {
  const done = ++attemptOn(injury).successes;
  const needed = injury.surgery.successes;
  ctx.note(t("surgery.success", { done, needed }), { ...line, tone: "good" });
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
function miss(ctx: Context<Injuries>, injury: Operable, total: number, line: Line): void {
  const { surgeryMisses: allowed, surgeryShockDc: dc } = ctx.options;
  const misses = ++attemptOn(injury).misses;
  ctx.note(t("surgery.miss", { misses, allowed }), { ...line, tone: "harm" });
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
    logOn(ctx, injury);
    succeed(ctx, injury, lineOf(injury, t("surgery.bySpell")));
    if (injury.operated) ctx.withdraw("surgery-choice", injury.id);
  }
}
