/** Injured: after a heavy hit or a fall to 0 hit points, a creature loses its ability bonuses until it has recovered. */

import * as v from "valibot";
import { isAtRisk } from "../core/profile.ts";
import { joined } from "../core/results.ts";
import { attackTotal } from "../engine/events.ts";
import { forbid, onEach, type Modifier } from "../engine/modifiers.ts";
import { defineRule, onIn, type Context, type ShapeOf } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";

/** One attack that deals this much damage makes a creature Injured, and this much healing of one kind ends that. */
const POINTS = 10;

const MODIFIERS = [...onEach("noAbility", "attack", "damage", "check", "save", "hitDie"), ...forbid("rally")];

/** `magical` and `medical` count the hit points that each kind of healing has restored since it became Injured. */
const state = slice({ injured: v.boolean(), magical: v.number(), medical: v.number() }, () => ({
  injured: false,
  magical: 0,
  medical: 0,
}));

type Injured = ShapeOf<{ state: typeof state }>;

export const injured = defineRule({
  id: "injured",
  icon: "crutch",
  switch: onIn("old-school"),
  state,
  system: () => ({ heedsSafety: true }),
  queries: {
    modifiers({ state, creature }) {
      if (!state.injured) return [];
      const armor: Modifier[] = creature.acDex > 0 ? [{ kind: "ac", value: -creature.acDex }] : [];
      return [{ id: "injured", name: t("rule.injured.name"), icon: "crutch", modifiers: [...MODIFIERS, ...armor] }];
    },
  },
  on: {
    hit(ctx, hit) {
      const amount = attackTotal(hit);
      if (amount >= POINTS) begin(ctx, t("injured.byHit", { amount }));
    },
    fall: (ctx) => begin(ctx, t("cause.fall")),
    healed(ctx, { amount, magical, by }) {
      if (!ctx.state.injured || !amount || (!magical && by !== "medicine")) return;
      const kind = magical ? "magical" : "medical";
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
  display: {
    panels({ state }) {
      const title = t("rule.injured.name");
      if (!state.injured) return [{ title, summary: t("injured.not") }];
      const tags = [
        t("injured.magical", { points: state.magical, needed: POINTS }),
        t("injured.medical", { points: state.medical, needed: POINTS }),
      ];
      const name = t("injured.noBonus");
      return [{ title, rows: [{ name, detail: t("injured.ends"), tags, icon: "crutch", tone: "harm" }] }];
    },
  },
});

function begin(ctx: Context<Injured>, cause: Text): void {
  if (ctx.state.injured || !isAtRisk(ctx)) return;
  ctx.state.injured = true;
  const text = t("rule.injured.name");
  ctx.note(text, { detail: joined(cause, t("injured.effect")), tone: "harm", public: text });
}

function end(ctx: Context<Injured>, detail: Text): void {
  Object.assign(ctx.state, state.initial());
  ctx.note(t("injured.over"), { detail, tone: "good" });
}
