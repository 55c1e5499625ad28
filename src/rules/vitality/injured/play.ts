import * as v from "valibot";
import { isAtRisk } from "../../core/profile.ts";
import { joined } from "../../core/results.ts";
import { attackTotal } from "../../engine/events.ts";
import { forbid, onEach, type Modifier } from "../../engine/modifiers.ts";
import type { Context, Play, ShapeOf } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";

/** The damage that brings it on, and the healing of one kind that ends it. */
export const POINTS = 10;

export const WELL = { injured: false, magical: 0, medical: 0 };

export const state = slice({ injured: v.boolean(), magical: v.number(), medical: v.number() }, () => ({ ...WELL }));
export type Injured = ShapeOf<{ state: typeof state; prompts: string }>;

const MODIFIERS = [...onEach("noAbility", "attack", "damage", "check", "save", "hitDie"), ...forbid("rally")];

export const play: Play<Injured> = {
  slice: state,
  on: {
    hit: (ctx, hit) => attackTotal(hit) >= POINTS && begin(ctx, t("injured.byHit", { amount: attackTotal(hit) })),
  },
  controls: () => import("./controls.ts"),
  conditions({ state, creature }) {
    if (!state.injured) return [];
    const armor: Modifier[] = creature.acDex > 0 ? [{ kind: "ac", value: -creature.acDex }] : [];
    return [{ id: "injured", name: t("rule.injured.name"), icon: "crutch", modifiers: [...MODIFIERS, ...armor] }];
  },
};

export function begin(ctx: Context<Injured>, detail: Text): void {
  if (ctx.state.injured || !isAtRisk(ctx)) return;
  ctx.state.injured = true;
  const text = t("rule.injured.name");
  ctx.note(text, {
    detail: joined(detail, t("injured.effect")),
    tone: "harm",
    public: text,
  });
}
