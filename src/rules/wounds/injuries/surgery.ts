/**
 * Surgery: a series of Medicine checks, by a helper or a hired surgeon, which needs enough successes before too many
 * misses. Each check is a step of its own, and all the steps of an attempt share one card. It mends the injury, or
 * ends it by amputation.
 */

import { takeTime } from "../../core/care.ts";
import { loseHitPoints } from "../../core/damage.ts";
import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../../core/kits.ts";
import { cannotPay, conSaveResult, joined, medicineResult, save } from "../../core/results.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import { flag, number, oneOf } from "../../engine/fields.ts";
import type { RollRequest } from "../../engine/questions.ts";
import type { Action, Answer, BuiltAction, Context, View } from "../../engine/rule.ts";
import { signed, t, type Text } from "../../engine/text.ts";
import { GOLD, MINUTE, money } from "../../engine/units.ts";
import { rowAction, type RowUse } from "../../engine/row-actions.ts";
import { keepingTimeLeft } from "./infection.ts";
import { injuryAt, needsSurgery, type Injuries, type Injury } from "./state.ts";
import { amputationAt, amputationOf, type Amputation } from "./surgery-amputation.ts";
import { attemptOn, logOn, nextCheck } from "./surgery-attempt.ts";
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

/** What the checks on one injury are for. With a `part`, that is an amputation. */
export interface Operation extends Omit<Amputation, "part"> {
  part?: Amputation["part"];
}

/** Whether this is an amputation that the patient has yet to choose. */
export const isUnchosen = ({ injury, part }: Operation): boolean => !!part && injury.amputation !== part;

/** The surgery that an injury needs, or the amputation that the patient has chosen in its place. */
export function operationAt(view: View<Injuries>, id: string | undefined): Operation | undefined {
  const injury = injuryAt(view, id);
  if (injury?.amputation) return amputationOf(view, injury);
  return injury && needsSurgery(injury) && !isDead(view.creature) ? { injury, ...injury.surgery } : undefined;
}

/** Makes the action with which a helper makes one check of the operation that `row` finds. */
const byHelper = ({ icon, card, row }: Pick<Action, "icon" | "card"> & { row: typeof operationAt }) =>
  rowAction<Injuries, Operation, typeof sharedInputs>({
    icon,
    access: "helper",
    ...(card && { card }),
    window: "surgery",
    row,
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
      attemptOn(use.row.injury).helper = use.helper.uuid;
      judge(ctx, use.row, { total, check, surgeon: helperName(ctx, use) }, cost);
    },
  });

export const surgery: BuiltAction<Injuries> = byHelper({
  icon: "user-doctor",
  card: "each",
  row: (view, id) => (injuryAt(view, id)?.amputation ? undefined : operationAt(view, id)),
});

export const amputate: BuiltAction<Injuries> = byHelper({ icon: "scissors", row: amputationAt });

export const hireSurgeon: BuiltAction<Injuries> = rowAction({
  icon: "coins",
  access: "owner",
  window: "surgery",
  row: operationAt,
  inputs: (view, { injury }) => ({
    surgeon: oneOf(
      SURGEONS.map((id) => ({ id, name: describeTerms(view, id) })),
      injury.attempt?.hired || SURGEONS[0],
    ),
    ...sharedInputs,
  }),
  refusal: (view, use) => cannotOperate(view, use) ?? cannotPay(view, feeDue(view, use.row.injury, use.inputs.surgeon)),
  check: (view, { inputs }) => hiredCheck(view, inputs),
  run(ctx, use, { total }) {
    const { row, inputs } = use;
    const { injury } = row;
    const fee = feeDue(ctx, injury, inputs.surgeon);
    ctx.creature.vitals.copper -= fee;
    const cost = begin(ctx, use, fee ? t("surgery.fee", { fee: money(fee) }) : undefined);
    Object.assign(attemptOn(injury), { hired: inputs.surgeon, helper: "" });
    judge(ctx, row, { total, check: hiredCheck(ctx, inputs), surgeon: t(`surgery.hired.${inputs.surgeon}`) }, cost);
  },
});

type Operating = RowUse<Operation, typeof sharedInputs>;

function cannotOperate({ creature: { name, moment } }: View, { row, inputs }: Operating): Text | undefined {
  const { injury } = row;
  if (isUnchosen(row)) return t("amputation.unchosen", { name });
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

function helperCheck(view: View, use: RowUse<Operation>, isAssisted: boolean): RollRequest {
  return {
    ...medicineCheck(use, use.row.dc, "wound"),
    advantage: isAssisted,
    ...(use.helper.uuid === view.creature.uuid && { disadvantage: true }),
    by: use.helper.uuid,
  };
}

function hiredCheck(view: View<Injuries>, hired: { surgeon: Surgeon; assistant: boolean }): RollRequest {
  return { type: "dice", formula: `${hired.assistant ? "2d20kh" : "1d20"} + ${termsOf(view, hired.surgeon).bonus}` };
}

/** What one check has taken, for its line on the card: the time, and the kit use or the fee. */
interface Cost {
  seconds?: number;
  paid?: Text | undefined;
}

/** Takes the time for one check. The first check also gives the card its heading. */
function begin(ctx: Context<Injuries>, use: Operating, paid: Text | undefined): Cost {
  const { injury } = use.row;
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
function judge(ctx: Context<Injuries>, operation: Operation, made: NonNullable<Injury["miss"]>, cost?: Cost): void {
  const { injury, dc } = operation;
  const result = medicineResult(made.surgeon, made.total, dc);
  const line = lineOf(injury, result, cost);
  if (made.total >= dc) return succeed(ctx, operation, line);
  if (!hasInspiration(ctx)) return miss(ctx, operation, made.total, line);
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
  const operation = operationAt(ctx, ref);
  if (!operation || !injury.attempt) return;
  if (choice === "reroll" && spendInspiration(ctx))
    judge(ctx, operation, { total: ctx.consult("roll", check).total, check, surgeon });
  else miss(ctx, operation, total, lineOf(injury, medicineResult(surgeon, total, operation.dc)));
}

/** Counts a success. The last one completes the operation. */
function succeed(ctx: Context<Injuries>, { injury, part, successes: needed }: Operation, line: Line): void {
  const done = ++attemptOn(injury).successes;
  ctx.note(t("surgery.success", { done, needed }), { ...line, tone: "good" });
  if (done < needed) return;
  if (part) takePart(ctx, injury, part);
  else mend(ctx, injury);
  ctx.emit("tended", { detail: t("action.surgery.name") });
}

/** The injury ends with the part. It stays, with no choice made, only if another module forbids the loss. */
function takePart(ctx: Context<Injuries>, injury: Injury, part: Amputation["part"]): void {
  const { id, name, by } = injury;
  injury.attempt = null;
  delete injury.amputation;
  ctx.emit("amputated", { part, injury: { id, name, by } });
}

/** Surgery eases each grade by one step, though not to nothing, and halves the loss of maximum hit points. */
function mend(ctx: Context<Injuries>, injury: Injury): void {
  const eased = Object.entries(injury.grades).map(([name, grade]) => [name, Math.max(1, grade - 1)]);
  injury.grades = Object.fromEntries(eased);
  injury.weaken -= Math.floor(injury.weaken / 2);
  keepingTimeLeft(ctx, injury, () =>
    Object.assign(injury, { operated: true, attempt: null, miss: null, diesAt: null }),
  );
  const effects = effectsInWords(injury);
  const left = effects.length ? t("surgery.left", { effects }) : undefined;
  ctx.note(t("surgery.done", { name: injury.name }), { detail: left, tone: "good" });
}

/** A miss by 5 or more opens a wound. Too many misses end the attempt, and the patient saves against shock. */
function miss(ctx: Context<Injuries>, operation: Operation, total: number, line: Line): void {
  const { injury } = operation;
  const { surgeryMisses: allowed, surgeryShockDc: dc } = ctx.options;
  const misses = ++attemptOn(injury).misses;
  ctx.note(t("surgery.miss", { misses, allowed }), { ...line, tone: "harm" });
  if (total <= operation.dc - 5) ctx.emit("wound", { bleeds: false });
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

/** A strong enough healing spell counts as a success, once in each attempt that is under way but an amputation. */
export function countSpell(ctx: Context<Injuries>, level: number): void {
  if (level < HELPFUL_SPELL_LEVEL) return;
  for (const injury of ctx.state.injuries) {
    if (!injury.attempt || injury.attempt.spell || injury.overdue || injury.amputation || !needsSurgery(injury))
      continue;
    injury.attempt.spell = true;
    logOn(ctx, injury);
    succeed(ctx, { injury, ...injury.surgery }, lineOf(injury, t("surgery.bySpell")));
    if (injury.operated) ctx.withdraw("surgery-choice", injury.id);
  }
}
