import { isAtRisk } from "../../core/profile.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { begin, POINTS, WELL, type Injured } from "./play.ts";

export const controls: Controls<Injured> = {
  on: {
    fall: (ctx) => begin(ctx, t("cause.fall")),
    healed(ctx, { amount, magical, by }) {
      const kind = magical ? "magical" : by === "medicine" && "medical";
      if (!ctx.state.injured || !kind || !amount) return;
      const points = (ctx.state[kind] += amount);
      const detail = t(`injured.${kind}`, { points: Math.min(points, POINTS), needed: POINTS });
      if (points >= POINTS) end(ctx, detail);
      else ctx.note(t("injured.still"), { detail });
    },
    rested(ctx, rest) {
      if (ctx.state.injured && !rest.unsafe && ctx.creature.vitals.hp >= ctx.maxHp) end(ctx, t("injured.byRest"));
    },
  },
  actions: {
    startInjured: {
      icon: "crutch",
      access: "gm",
      offered: (view) => !view.state.injured && isAtRisk(view),
      run: (ctx) => begin(ctx, t("card.byGm")),
    },
    endInjured: {
      icon: "xmark",
      access: "gm",
      offered: ({ state }) => state.injured,
      run: (ctx) => end(ctx, t("card.byGm")),
    },
  },
  panels({ state }) {
    const title = t("rule.injured.name");
    if (!state.injured) return [{ title, summary: t("injured.not") }];
    const tags = (["magical", "medical"] as const).map((kind) =>
      t(`injured.${kind}`, { points: state[kind], needed: POINTS }),
    );
    return [
      { title, rows: [{ name: t("injured.noBonus"), detail: t("injured.ends"), tags, icon: "crutch", tone: "harm" }] },
    ];
  },
};

function end(ctx: Context<Injured>, detail: Text): void {
  Object.assign(ctx.state, WELL);
  ctx.note(t("injured.over"), { detail, tone: "good" });
}
