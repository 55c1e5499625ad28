import { exhaust, looseExhaustion, relieve, survivableExhaustion } from "../../core/exhaust.ts";
import { hardshipSave, saveResult } from "../../core/results.ts";
import { isDead, modifier } from "../../engine/creature.ts";
import { choice, number, type Fields } from "../../engine/fields.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { events } from "./events.ts";
import { isTenStep, type Exhaustion } from "./tracks.ts";

/** The save that one more Light effort calls for. There is none while a Hit Die would pay for it. */
function ignoreDc({ creature: { vitals }, options }: View<Exhaustion>): number | undefined {
  const level = vitals.exhaustion + 1;
  if (level < 3 || (level > options.lightLevels && vitals.hitDice > 0)) return undefined;
  return [options.ignoreDc3, options.ignoreDc4, options.ignoreDc5][level - 3] ?? options.ignoreDc6;
}

export const controls: Controls<Exhaustion> = {
  ...events,
  prompts: {
    "ignore-exhaustion"(ctx, answer) {
      const detail = saveResult(answer.ref as "con" | "wis", answer);
      if (!answer.passed)
        return ctx.note(t("exhaustion.stops"), { detail, tone: "warning", public: t("exhaustion.stops") });
      ctx.note(t("exhaustion.pushesOn"), { detail });
      exhaust(ctx, 1, t("exhaustion.kind.light"), true);
    },
  },
  actions: {
    exert: {
      icon: "person-hiking",
      access: "owner",
      offered: (view) => !isTenStep(view) && !isDead(view.creature),
      inputs(view): Fields {
        const better = modifier(view.creature, "wis") > modifier(view.creature, "con") ? "wis" : "con";
        const save = { ...choice("con", "wis"), default: better, name: (each: string) => t(`roll.save.${each}`) };
        return ignoreDc(view) ? { save } : {};
      },
      run(ctx, { inputs }) {
        const [dc, ability] = [ignoreDc(ctx), inputs.save as "con" | "wis"];
        if (!dc) return void exhaust(ctx, 1, t("exhaustion.kind.light"), true);
        const text = t("exhaustion.ask", { dc, save: t(`roll.save.${ability}`) });
        ctx.ask("ignore-exhaustion", { ref: ability, text, roll: hardshipSave(ctx, ability, dc) });
      },
    },
    addExhaustion: {
      icon: "plus",
      access: "gm",
      offered: (view) => !isDead(view.creature),
      inputs: (view): Fields => ({
        levels: number(1, 1, 11),
        ...(!isTenStep(view) && { source: { ...choice("heavy", "light"), name: (id) => t(`exhaustion.kind.${id}`) } }),
      }),
      run: (ctx, { inputs }) => void exhaust(ctx, inputs.levels as number, t("card.byGm"), inputs.source === "light"),
    },
    removeExhaustion: {
      icon: "minus",
      access: "gm",
      immediate: true,
      offered: (view) => looseExhaustion(view) > 0,
      inputs: () => ({ levels: number(1, 1, 11) }),
      run: (ctx, { inputs }) => void relieve(ctx, inputs.levels as number, t("card.byGm")),
    },
  },
  panels(view) {
    const [value, max] = [view.creature.vitals.exhaustion, survivableExhaustion(view)];
    const dc = isTenStep(view) ? undefined : ignoreDc(view);
    const level = t("exhaustion.summary", { level: value, max });
    const summary = dc ? t("exhaustion.withDc", { level, dc }) : level;
    return [{ title: t("rule.exhaustion.name"), summary, meter: { value, max } }];
  },
};
