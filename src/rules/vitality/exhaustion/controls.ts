import { unable } from "../../core/able.ts";
import { askToPushOn, betterSave, pushesOn, type Resolve } from "../../core/effort.ts";
import { exhaust, looseExhaustion, relieve, survivableExhaustion } from "../../core/exhaust.ts";
import { isDead } from "../../engine/creature.ts";
import { choice, number, type Fields } from "../../engine/fields.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { events } from "./events.ts";
import { ignoreDc, isTenStep, type Exhaustion } from "./tracks.ts";

const toil = (ctx: Context) => exhaust(ctx, 1, t("exhaustion.kind.light"), true);

export const controls: Controls<Exhaustion> = {
  ...events,
  prompts: {
    "ignore-exhaustion"(ctx, answer) {
      if (pushesOn(ctx, answer)) toil(ctx);
    },
  },
  actions: {
    exert: {
      icon: "person-hiking",
      access: "owner",
      offered: (view) => !isTenStep(view) && !isDead(view.creature),
      inputs(view): Fields {
        if (!ignoreDc(view)) return {};
        return { save: { ...choice("con", "wis"), default: betterSave(view), name: (each) => t(`roll.save.${each}`) } };
      },
      refusal: unable,
      run(ctx, { inputs }) {
        if (!askToPushOn(ctx, "ignore-exhaustion", inputs.save as Resolve)) toil(ctx);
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
    const dc = ignoreDc(view);
    const level = t("exhaustion.summary", { level: value, max });
    const summary = dc ? t("exhaustion.withDc", { level, dc }) : level;
    return [{ title: t("rule.exhaustion.name"), summary, meter: { value, max } }];
  },
};
