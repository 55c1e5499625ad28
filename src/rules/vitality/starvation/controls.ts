import { faceDeath } from "../../core/death.ts";
import { exhaust } from "../../core/exhaust.ts";
import { ATE, countRations } from "../../core/food.ts";
import { conSaveResult } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import { choice, type Fields } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Row } from "../../engine/panels.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { events } from "./events.ts";
import { endNight, hungerDc, hungerText, settleMeal, takeBack } from "./hunger.ts";
import { countGroupRations, hasRation, takeRation } from "./rations.ts";
import { WASTING, type Starvation } from "./state.ts";

/** A score stops at 1 while the GM is asked about the death that 0 would mean. */
function waste(ctx: Context<Starvation>): void {
  const { state, creature } = ctx;
  const [str, con] = [ctx.roll("1d4"), ctx.roll("1d4")];
  ctx.note(t("starvation.wastes", { str, con }), { tone: "harm" });
  const gone = WASTING.filter((ability) => {
    const full = creature.scores[ability] + (creature.drained[ability] ?? 0);
    const loss = state[ability] + { str, con }[ability];
    state[ability] = Math.max(0, Math.min(loss, full - 1));
    return loss >= full;
  });
  if (gone.length) faceDeath(ctx, "starvation");
}

export const controls: Controls<Starvation> = {
  ...events,
  hears: [hear(ATE, (ctx) => void (ctx.state.fed = true))],
  prompts: {
    meal(ctx, { ref, choice }) {
      const night = byId(ctx.state.nights, ref);
      if (night) settleMeal(ctx, night, choice);
    },
    "starvation-save"(ctx, answer) {
      const night = byId(ctx.state.nights, answer.ref);
      if (!night) return;
      const detail = conSaveResult(answer);
      if (isDead(ctx.creature)) return endNight(ctx, night);
      if (answer.passed) ctx.note(t("starvation.endures"), { detail, tone: "good" });
      else {
        ctx.note(t("starvation.starves"), { detail, tone: "harm" });
        takeBack(ctx, night.hp);
        exhaust(ctx, 1, t("rule.starvation.name"));
        waste(ctx);
      }
      endNight(ctx, night);
    },
    "recovery-save"(ctx, answer) {
      const detail = conSaveResult(answer);
      if (!answer.passed) return ctx.note(t("starvation.stillWeak"), { detail });
      const [str, con] = WASTING.map((ability) => {
        const regained = ctx.state[ability] && Math.min(ctx.state[ability], ctx.roll("1d4"));
        ctx.state[ability] -= regained;
        return regained;
      });
      ctx.note(t("starvation.regains", { str: str!, con: con! }), { detail, tone: "good" });
    },
  },
  actions: {
    eat: {
      icon: "utensils",
      access: "owner",
      offered: ({ state, creature }) => !state.fed && !creature.npc && !isDead(creature),
      inputs: (view): Fields =>
        hasRation(view) ? { food: { ...choice("ration", "otherFood"), name: (id) => t(`prompt.choice.${id}`) } } : {},
      refusal: ({ canAct, creature }) => (canAct ? undefined : t("kits.cannotAct", { name: creature.name })),
      run(ctx, { inputs }) {
        ctx.state.fed = true;
        ctx.note(t("starvation.eats"), inputs.food === "ration" ? { detail: takeRation(ctx) } : {});
      },
    },
    endStarvation: {
      icon: "xmark",
      access: "gm",
      offered: ({ state }) => state.days + state.str + state.con > 0,
      run(ctx) {
        Object.assign(ctx.state, { days: 0, str: 0, con: 0 });
        ctx.note(t("starvation.over"), { detail: t("card.byGm"), tone: "good" });
      },
    },
  },
  panels(view) {
    const { state, creature } = view;
    if (creature.npc) return [];
    const count = countRations(view);
    const dc = hungerDc(view, state.days + 1);
    const rows: Row[] = [];
    if (state.days) {
      const name = hungerText(view, state.days);
      rows.push({ name, ...(dc && { value: t("starvation.nextDc", { dc }) }), icon: "drumstick-bite", tone: "harm" });
    }
    if (state.str || state.con) {
      const value = t("starvation.lostScores", { str: state.str, con: state.con });
      rows.push({ name: t("starvation.wasted"), value, icon: "weight-scale", tone: "harm" });
    }
    const [own, shared] = [t("starvation.rations", { count }), countGroupRations(view)];
    const rations = shared ? t("starvation.withGroup", { own, shared }) : own;
    return [
      { title: t("rule.starvation.name"), summary: state.fed ? t("starvation.fed", { rations }) : rations, rows },
    ];
  },
};
