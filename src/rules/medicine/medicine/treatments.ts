import { takeTime } from "../../core/care.ts";
import { gainExhaustion } from "../../core/exhaust.ts";
import { healByHitDie } from "../../core/hit-dice.ts";
import { bestKit, helperName, helperRefusal, medicineCheck, spendKit, type Purpose } from "../../core/kits.ts";
import { conSaveResult, DEATH_SAVE, joined, medicineResult, noteAttempt, saveResult } from "../../core/results.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import { number } from "../../engine/fields.ts";
import type { Rolled } from "../../engine/questions.ts";
import type { Action, Answer, Context, Use, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { MINUTE, ROUND } from "../../engine/units.ts";
import { alreadyHad, markHad, type Medicine } from "./state.ts";

interface Treatment extends Pick<Action<Medicine>, "icon" | "offered" | "inputs" | "refusal" | "card"> {
  purpose: Purpose;
  minutes: number;
  dc(view: View<Medicine>, use: Use): number;
  vantage?(view: View<Medicine>, use: Use): { advantage: boolean; disadvantage: boolean };
  succeed(ctx: Context<Medicine>, rolled: Rolled, dc: number): void;
}

/** A Medicine check that takes time and a kit use, pass or fail, and can be tried once between rests. */
function treatment(id: string, { purpose, minutes, dc, vantage, succeed, refusal, ...rest }: Treatment) {
  const action: Action<Medicine> = {
    ...rest,
    access: "helper",
    refusal(view, use) {
      const busy = minutes > 1 && view.creature.moment ? t("error.inCombat", { name: view.creature.name }) : undefined;
      return alreadyHad(view, id) ?? refusal?.(view, use) ?? busy ?? helperRefusal(use, purpose);
    },
    check: (view, use) => ({ ...medicineCheck(use, dc(view, use), purpose), ...vantage?.(view, use) }),
    run(ctx, use, rolled) {
      const target = dc(ctx, use);
      const passed = rolled.total >= target;
      const detail = joined(medicineResult(helperName(ctx, use), rolled.total, target), spendKit(ctx, use, purpose));
      markHad(ctx, id);
      noteAttempt(ctx, id, passed, detail, takeTime(ctx, minutes * MINUTE, use));
      if (passed) succeed(ctx, rolled, target);
    },
  };
  return { [id]: action };
}

const openWounds = (view: View) => view.fact("openWounds") ?? 0;
const isAlive = (view: View) => !isDead(view.creature);

/** Treat Poison and Treat Disease: a ward until a long rest, and the patient's save over again. */
function remedy(ctx: Context<Medicine>, ward: "poison" | "disease", total: number, dc: number): void {
  ctx.state.wards.push({ id: ward });
  ctx.note(t(`medicine.ward.${ward}`), { tone: "good" });
  const status = ward === "poison" ? "poisoned" : "diseased";
  if (ward === "disease") {
    const infected = !!ctx.fact("diseaseDc");
    ctx.emit("cureDisease", { dc: total });
    if (infected && !ctx.creature.statuses.includes(status)) return;
  }
  const roll = { type: "save", ability: "con", dc, advantage: total >= dc + 5 } as const;
  ctx.ask("repeat-save", { ref: status, text: t(`medicine.ask.${ward}`, { dc }), roll });
}

const askDeathSave = (ctx: Context<Medicine>) =>
  ctx.ask("resuscitation", {
    ref: "",
    text: t("medicine.ask.death", { passed: ctx.state.passedSaves }),
    roll: { ...DEATH_SAVE, advantage: true },
  });

export const treatments: Record<string, Action<Medicine>> = {
  ...treatment("firstAid", {
    icon: "kit-medical",
    purpose: "firstAid",
    minutes: 10,
    offered: (view) => isAlive(view) && (openWounds(view) > 0 || !!view.fact("exposed") || !!view.fact("bleeding")),
    dc: (view) => view.options.firstAidDc + view.options.firstAidDcPerWound * openWounds(view),
    vantage: ({ creature }, { helper }) => ({
      advantage: bestKit(helper!, "firstAid")?.type === "surgeons",
      disadvantage: helper!.uuid === creature.uuid,
    }),
    succeed(ctx, { total, natural }, dc) {
      ctx.emit("tended", { detail: t("action.firstAid.name") });
      ctx.emit("closeWounds", { count: total >= dc + 10 || natural === 20 ? 2 : 1 });
      ctx.emit("dress", {});
    },
  }),
  ...treatment("heal", {
    icon: "mortar-pestle",
    purpose: "remedy",
    minutes: 10,
    offered: (view) => view.options.lowMagicHeal && isAlive(view) && view.creature.vitals.hp < view.maxHp,
    refusal: (view) => view.fact("unhealable"),
    dc: (view) => view.options.healDc,
    succeed: (ctx) => healByHitDie(ctx, "medicine"),
  }),
  ...treatment("resuscitate", {
    icon: "heart-pulse",
    purpose: "wound",
    minutes: 1,
    card: "each",
    offered: (view) => !isAlive(view) && view.state.diedAt !== null,
    refusal: (view) => (roundsLeft(view) < 0 ? t("medicine.tooLate", { name: view.creature.name }) : undefined),
    dc: resuscitationDc,
    succeed: askDeathSave,
  }),
  ...treatment("treatPoison", {
    icon: "flask",
    purpose: "remedy",
    minutes: 10,
    offered: isAlive,
    inputs: () => ({ dc: number(12, 1, 40) }),
    dc: (_, { inputs }) => inputs.dc as number,
    succeed: (ctx, { total }, dc) => remedy(ctx, "poison", total, dc),
  }),
  ...treatment("treatDisease", {
    icon: "disease",
    purpose: "remedy",
    minutes: 10,
    offered: isAlive,
    inputs: (view) => ({ dc: number(view.fact("diseaseDc") || 12, 1, 999) }),
    dc: (_, { inputs }) => inputs.dc as number,
    succeed: (ctx, { total }, dc) => remedy(ctx, "disease", total, dc),
  }),
};

export function resuscitationDc({ state }: View<Medicine>): number {
  return 27 - 5 * state.passedSaves;
}

/** Whole rounds in which resuscitation may still be begun. Negative once it is too late. */
export function roundsLeft({ state, now }: View<Medicine>): number {
  return 1 + state.passedSaves - Math.ceil((now - state.diedAt!) / ROUND);
}

export const prompts: Record<string, (ctx: Context<Medicine>, answer: Answer) => void> = {
  "repeat-save"(ctx, answer) {
    const [detail, status] = [conSaveResult(answer), t(`status.${answer.ref}`)];
    if (!answer.passed) return ctx.note(t("medicine.persists"), { detail });
    const had = ctx.creature.statuses.includes(answer.ref);
    setStatus(ctx.creature, answer.ref, false);
    ctx.note(t(had ? "medicine.shakenOff" : "medicine.resisted", { status }), { detail, tone: "good" });
  },
  resuscitation(ctx, { total, dc, passed }) {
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
  },
};
