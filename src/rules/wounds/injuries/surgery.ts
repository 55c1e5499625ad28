import { takeTime } from "../../core/care.ts";
import { loseHitPoints } from "../../core/damage.ts";
import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../../core/kits.ts";
import { cannotPay, conSaveResult, joined, medicineResult, save } from "../../core/results.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import { flag } from "../../engine/fields.ts";
import type { RollRequest } from "../../engine/questions.ts";
import type { Action, Answer, Context, Use, View } from "../../engine/rule.ts";
import { signed, t, type Text, type Words } from "../../engine/text.ts";
import { GOLD, MINUTE, money } from "../../engine/units.ts";
import { succeed } from "./operation.ts";
import { injuryAt, needsSurgery, type Injuries, type Injury } from "./state.ts";

const SURGEONS = ["apprentice", "surgeon", "master"] as const;
type Surgeon = (typeof SURGEONS)[number];

const isOperable = (view: View<Injuries>, id?: string) => {
  const injury = injuryAt(view, id);
  return !!injury && needsSurgery(injury) && !isDead(view.creature);
};

export function refusal(view: View<Injuries>, { target }: Use): Text | undefined {
  const { needsRest, overdue, miss } = injuryAt(view, target)!;
  const reason = view.creature.moment
    ? "inCombat"
    : overdue
      ? "overdue"
      : needsRest
        ? "needsRest"
        : miss && "undecided";
  return reason ? t(`surgery.${reason}`, { name: view.creature.name }) : undefined;
}

const terms = ({ options }: View<Injuries>, surgeon: Surgeon) => ({
  bonus: options[`${surgeon}Bonus`],
  fee: options[`${surgeon}Fee`] * GOLD,
});

/** A hired surgeon is paid once for the whole attempt. */
const feeDue = (view: View<Injuries>, { target, inputs }: Use) =>
  injuryAt(view, target)!.attempt?.hired === inputs.surgeon ? 0 : terms(view, inputs.surgeon as Surgeon).fee;

const ownCheck = (view: View<Injuries>, use: Use): RollRequest => ({
  ...medicineCheck(use, injuryAt(view, use.target)!.surgery!.dc, "wound"),
  advantage: use.inputs.assistant as boolean,
  ...(use.helper!.uuid === view.creature.uuid && { disadvantage: true }),
  by: use.helper!.uuid,
});

const hiredCheck = (view: View<Injuries>, { inputs }: Use): RollRequest => ({
  type: "dice",
  formula: `${inputs.assistant ? "2d20kh" : "1d20"} + ${terms(view, inputs.surgeon as Surgeon).bonus}`,
});

export const actions: Record<string, Action<Injuries>> = {
  surgery: {
    icon: "user-doctor",
    access: "helper",
    targeted: true,
    card: "each",
    offered: isOperable,
    inputs: () => ({ assistant: flag(false) }),
    refusal: (view, use) =>
      refusal(view, use) ??
      (use.helper!.proficiencies.includes("med")
        ? helperRefusal(use, "wound")
        : t("surgery.untrained", { name: use.helper!.name })),
    check: ownCheck,
    run(ctx, use, { total }) {
      const check = ownCheck(ctx, use);
      const injury = begin(ctx, use, spendKit(ctx, use, "wound"));
      judge(ctx, injury, total, check, helperName(ctx, use));
    },
  },
  hireSurgeon: {
    icon: "coins",
    access: "owner",
    targeted: true,
    offered: isOperable,
    inputs: (view, id) => ({
      surgeon: {
        type: "choice",
        choices: SURGEONS,
        default: injuryAt(view, id)!.attempt?.hired || SURGEONS[0],
        name(surgeon) {
          const { bonus, fee } = terms(view, surgeon as Surgeon);
          return t("surgery.terms", { surgeon: t(`surgery.hired.${surgeon}`), bonus: signed(bonus), fee: money(fee) });
        },
      },
      assistant: flag(false),
    }),
    refusal: (view, use) => refusal(view, use) ?? cannotPay(view, feeDue(view, use)),
    check: hiredCheck,
    run(ctx, use, { total }) {
      const [fee, surgeon] = [feeDue(ctx, use), use.inputs.surgeon as Surgeon];
      ctx.creature.vitals.copper -= fee;
      const injury = begin(ctx, use, fee ? t("surgery.fee", { fee: money(fee) }) : undefined);
      injury.attempt!.hired = surgeon;
      judge(ctx, injury, total, hiredCheck(ctx, use), t(`surgery.hired.${surgeon}`));
    },
  },
};

function begin(ctx: Context<Injuries>, use: Use, detail: Text | undefined): Injury {
  const injury = injuryAt(ctx, use.target)!;
  injury.attempt ??= { successes: 0, misses: 0, hired: "", spell: false };
  const seconds = takeTime(ctx, ctx.options.surgeryMinutes * MINUTE, use);
  ctx.note(t("surgery.begun", { name: injury.name }), { detail, seconds, follow: injury.id });
  return injury;
}

function judge(ctx: Context<Injuries>, injury: Injury, total: number, check: RollRequest, surgeon: Words): void {
  const detail = medicineResult(surgeon, total, injury.surgery!.dc);
  if (total >= injury.surgery!.dc) return succeed(ctx, injury, detail);
  if (!hasInspiration(ctx)) return miss(ctx, injury, total, detail);
  injury.miss = { total, check, surgeon };
  const text = joined(detail, t("surgery.offer", { points: inspirationOnOffer(ctx) }));
  ctx.ask("surgery-choice", { ref: injury.id, text, choices: ["accept", "reroll"] });
}

export function miss(ctx: Context<Injuries>, injury: Injury, total: number, detail: Text): void {
  const { surgeryMisses: allowed, surgeryShockDc: dc } = ctx.options;
  const misses = ++injury.attempt!.misses;
  ctx.note(t("surgery.miss", { misses, allowed }), { detail, tone: "harm" });
  if (total <= injury.surgery!.dc - 5) ctx.emit("wound", { bleeds: false });
  if (misses < allowed) return;
  Object.assign(injury, { attempt: null, needsRest: true });
  ctx.note(t("surgery.failed"), { tone: "harm" });
  ctx.ask("surgery-shock", { ref: injury.id, text: t("surgery.askShock", { dc }), roll: save("con", dc) });
}

export const prompts: Record<string, (ctx: Context<Injuries>, answer: Answer) => void> = {
  "surgery-choice"(ctx, { ref, choice }) {
    const injury = injuryAt(ctx, ref);
    if (!injury?.miss) return;
    const { total, check, surgeon } = injury.miss;
    injury.miss = null;
    if (!injury.attempt || !isOperable(ctx, ref)) return;
    if (choice === "reroll" && spendInspiration(ctx))
      judge(ctx, injury, ctx.consult("roll", check).total, check, surgeon);
    else miss(ctx, injury, total, medicineResult(surgeon, total, injury.surgery!.dc));
  },
  "surgery-shock"(ctx, answer) {
    const detail = conSaveResult(answer);
    if (answer.passed) return ctx.note(t("surgery.endured"), { detail, tone: "good" });
    ctx.note(t("surgery.shock"), { detail, tone: "harm" });
    setStatus(ctx.creature, "stable", false);
    if (loseHitPoints(ctx, Infinity)) ctx.emit("fall", { cause: null });
  },
};
