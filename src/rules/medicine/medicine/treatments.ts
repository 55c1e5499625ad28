/** The treatments that take a Medicine check: First Aid, Heal, Treat Poison and Treat Disease. */

import { takeTime } from "../../core/care.ts";
import { healByHitDie } from "../../core/hit-dice.ts";
import { bestKit, helperName, helperRefusal, medicineCheck, spendKit, type Purpose } from "../../core/kits.ts";
import { conSaveResult, joined, medicineResult, noteAttempt } from "../../core/results.ts";
import type { NoInputs } from "../../engine/actions.ts";
import { isDead, setStatus } from "../../engine/creature.ts";
import { number, type Fields } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { Rolled } from "../../engine/questions.ts";
import {
  withInputs,
  type Action,
  type Answer,
  type BuiltAction,
  type Context,
  type Use,
  type View,
} from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { MINUTE } from "../../engine/units.ts";
import type { Medicine } from "./state.ts";

interface Treatment<Inputs extends Fields> extends Pick<
  Action<Medicine, Inputs>,
  "icon" | "offered" | "inputs" | "refusal" | "card"
> {
  /** Decides which kits will do. */
  purpose: Purpose;
  /** A treatment of more than one minute cannot be given in combat. */
  minutes: number;
  dc: (view: View<Medicine>, use: Use<Inputs>) => number;
  vantage?: (view: View<Medicine>, use: Use<Inputs>) => { advantage: boolean; disadvantage: boolean };
  succeed: (ctx: Context<Medicine>, rolled: Rolled, dc: number) => void;
}

/**
 * Makes the action with this id. Pass or fail, it takes time and a use of a kit, and can be tried once between rests.
 */
export function treatment<Inputs extends Fields = NoInputs>(
  id: string,
  { purpose, minutes, dc, vantage, succeed, refusal, ...rest }: Treatment<Inputs>,
): BuiltAction<Medicine> {
  return withInputs<Medicine, Inputs>({
    ...rest,
    access: "helper",
    refusal(view, use) {
      const { name } = view.creature;
      if (byId(view.state.treated, id)) {
        return t(id === "heal" ? "medicine.untilShortRest" : "medicine.untilLongRest", { name });
      }
      const fighter = [view.creature, use.helper].find(({ moment }) => moment);
      const busy = minutes > 1 && fighter ? t("error.inCombat", { name: fighter.name }) : undefined;
      return refusal?.(view, use) ?? busy ?? helperRefusal(use, purpose);
    },
    check: (view, use) => ({ ...medicineCheck(use, dc(view, use), purpose), ...vantage?.(view, use) }),
    run(ctx, use, rolled) {
      const needed = dc(ctx, use);
      const passed = rolled.total >= needed;
      const detail = joined(medicineResult(helperName(ctx, use), rolled.total, needed), spendKit(ctx, use, purpose));
      ctx.state.treated.push({ id });
      noteAttempt(ctx, id, passed, detail, takeTime(ctx, minutes * MINUTE, use));
      if (passed) succeed(ctx, rolled, needed);
    },
  });
}

const openWounds = (view: View) => view.fact("openWounds") ?? 0;
const isAlive = (view: View) => !isDead(view.creature);

export const firstAid = treatment("firstAid", {
  icon: "kit-medical",
  purpose: "firstAid",
  minutes: 10,
  offered: (view) => isAlive(view) && (openWounds(view) > 0 || !!view.fact("exposed") || !!view.fact("bleeding")),
  dc: (view) => view.options.firstAidDc + view.options.firstAidDcPerWound * openWounds(view),
  vantage: ({ creature }, { helper }) => ({
    advantage: bestKit(helper, "firstAid")?.type === "surgeons",
    disadvantage: helper.uuid === creature.uuid,
  }),
  succeed(ctx, { total, natural }, dc) {
    ctx.emit("tended", { detail: t("action.firstAid.name") });
    ctx.emit("closeWounds", { count: total >= dc + 10 || natural === 20 ? 2 : 1 });
    ctx.emit("dress", {});
  },
});

export const heal = treatment("heal", {
  icon: "mortar-pestle",
  purpose: "remedy",
  minutes: 10,
  offered: (view) => view.options.lowMagicHeal && isAlive(view) && view.creature.vitals.hp < view.maxHp,
  refusal: (view) => view.fact("unhealable"),
  dc: (view) => view.options.healDc,
  succeed: (ctx) => healByHitDie(ctx, "medicine"),
});

export const treatPoison = treatment("treatPoison", {
  icon: "flask",
  purpose: "remedy",
  minutes: 10,
  offered: isAlive,
  inputs: () => ({ dc: number(12, 1, 40) }),
  dc: (_, { inputs }) => inputs.dc,
  succeed: (ctx, { total }, dc) => remedy(ctx, "poison", total, dc),
});

export const treatDisease = treatment("treatDisease", {
  icon: "disease",
  purpose: "remedy",
  minutes: 10,
  offered: isAlive,
  inputs: (view) => ({ dc: number(view.fact("diseaseDc") || 12, 1, 999) }),
  dc: (_, { inputs }) => inputs.dc,
  succeed: (ctx, { total }, dc) => remedy(ctx, "disease", total, dc),
});

/** Protects the patient against poison or disease until a long rest, and lets it repeat its save. */
function remedy(ctx: Context<Medicine>, ward: "poison" | "disease", total: number, dc: number): void {
  ctx.state.wards.push({ id: ward });
  ctx.note(t(`medicine.ward.${ward}`), { tone: "good" });
  const status = ward === "poison" ? "poisoned" : "diseased";
  if (ward === "disease") {
    const infected = !!ctx.fact("diseaseDc");
    ctx.emit("cureDisease", { dc: total });
    // An infected injury is cured by the check alone, so only another disease needs the save.
    if (infected && !ctx.creature.statuses.includes(status)) return;
  }
  const roll = { type: "save", ability: "con", dc, advantage: total >= dc + 5 } as const;
  ctx.ask("repeat-save", { ref: status, text: t(`medicine.ask.${ward}`, { dc }), roll });
}

/** The prompt's `ref` is the status that a successful save ends. */
export function answerRepeatedSave(ctx: Context<Medicine>, answer: Answer): void {
  const detail = conSaveResult(answer);
  if (!answer.passed) return ctx.note(t("medicine.persists"), { detail });
  const had = ctx.creature.statuses.includes(answer.ref);
  setStatus(ctx.creature, answer.ref, false);
  const status = t(`status.${answer.ref}`);
  ctx.note(t(had ? "medicine.shakenOff" : "medicine.resisted", { status }), { detail, tone: "good" });
}
