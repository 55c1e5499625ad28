import { grit, stats, woundThreshold } from "../core/numbers.ts";
import { conSaveResult } from "../core/results.ts";
import { number } from "../engine/fields.ts";
import { byId } from "../engine/lists.ts";
import type { Controls } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { canClose, closeWounds, openWounds, type Wounds } from "./wounds.ts";

const count = () => ({ count: number(1, 1, 99) });

export const controls: Controls<Wounds> = {
  prompts: {
    "wound-save"(ctx, answer) {
      const verdict = byId(ctx.state.verdicts, answer.ref);
      if (verdict) verdict.stage = answer.passed ? "saved" : "wounded";
      if (answer.passed) ctx.note(t("wounds.saved"), { detail: conSaveResult(answer), tone: "good" });
      else openWounds(ctx, 1, !verdict?.healed, conSaveResult(answer), verdict);
    },
  },
  actions: {
    closeWound: {
      icon: "bed",
      access: "owner",
      card: "each",
      offered: canClose,
      run(ctx) {
        ctx.creature.vitals.hitDice--;
        closeWounds(ctx, 1, t("wounds.byHitDie"));
      },
    },
    addWounds: {
      icon: "plus",
      access: "gm",
      immediate: true,
      inputs: count,
      run: (ctx, { inputs }) => openWounds(ctx, inputs.count as number, true, t("card.byGm")),
    },
    removeWounds: {
      icon: "minus",
      access: "gm",
      immediate: true,
      inputs: count,
      offered: ({ state }) => state.open.length > 0,
      run: (ctx, { inputs }) => closeWounds(ctx, inputs.count as number, t("card.byGm")),
    },
  },
  follow: (view) =>
    canClose(view)
      ? t("wounds.canClose", { count: view.state.open.length, dice: view.creature.vitals.hitDice })
      : undefined,
  panels(view) {
    const [value, max] = [view.state.open.length, grit(view).value];
    const summary = t("wounds.summary", { count: value, grit: max });
    return [
      { title: t("wounds.title"), summary, meter: { value, max }, stats: stats(woundThreshold(view), grit(view)) },
    ];
  },
};
