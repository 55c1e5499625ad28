import * as v from "valibot";
import { isAtRisk } from "../../core/profile.ts";
import { joined } from "../../core/results.ts";
import { forbid, onEach, type Modifier } from "../../engine/modifiers.ts";
import type { Context, Play, ShapeOf } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";

/** The damage that brings it on, and the healing of one kind that ends it. */
const POINTS = 10;

const WELL = { injured: false, magical: 0, medical: 0 };

const state = slice({ injured: v.boolean(), magical: v.number(), medical: v.number() }, () => ({ ...WELL }));
export type Injured = ShapeOf<typeof state>;

const MODIFIERS = [...onEach("noAbility", "attack", "damage", "check", "save", "hitDie"), ...forbid("rally")];

export const play: Play<Injured> = {
  slice: state,
  on: {
    hit: (ctx, { amount }) => amount >= POINTS && begin(ctx, t("injured.byHit", { amount })),
    fall: (ctx) => begin(ctx, t("cause.fall")),
    healed(ctx, { amount, magical, by }) {
      const kind = magical ? "magical" : by === "medicine" && "medical";
      if (!ctx.state.injured || !kind || !amount) return;
      const points = (ctx.state[kind] += amount);
      const detail = t(`injured.${kind}`, { points, needed: POINTS });
      if (points >= POINTS) end(ctx, detail);
      else ctx.note(t("injured.still"), { detail });
    },
    rested(ctx, rest) {
      if (!ctx.state.injured || rest.unsafe) return;
      // In downtime the system's rest comes after the days.
      const hp = ctx.creature.vitals.hp + (rest.downtime ? ctx.restGains(rest).hp : 0);
      if (hp >= ctx.maxHp) end(ctx, t("injured.byRest"));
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
  conditions({ state, creature }) {
    if (!state.injured) return [];
    const armor: Modifier[] = creature.acDex > 0 ? [{ kind: "ac", value: -creature.acDex }] : [];
    return [{ id: "injured", name: t("rule.injured.name"), icon: "crutch", modifiers: [...MODIFIERS, ...armor] }];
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

function begin(ctx: Context<Injured>, detail: Text): void {
  if (ctx.state.injured || !isAtRisk(ctx)) return;
  ctx.state.injured = true;
  const text = t("rule.injured.name");
  ctx.note(text, {
    detail: joined(detail, t("injured.effect")),
    tone: "harm",
    public: text,
  });
}

function end(ctx: Context<Injured>, detail: Text): void {
  Object.assign(ctx.state, WELL);
  ctx.note(t("injured.over"), { detail, tone: "good" });
}
