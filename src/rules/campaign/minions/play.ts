import * as v from "valibot";
import { actorSetting } from "../../core/profile.ts";
import { choice, type Fields } from "../../engine/fields.ts";
import type { Context, Play, ShapeOf, View } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { t } from "../../engine/text.ts";

declare module "../../engine/facts.ts" {
  interface Facts {
    /** How many steps lower than its challenge rating it counts in an encounter. */
    ratingSteps: number;
  }
}

const RATING_STEPS = 3;

/** The attack or effect that last cost a tough minion its share. */
const state = slice({ paidFor: v.string() }, () => ({ paidFor: "" }));
export type Minions = ShapeOf<{ state: typeof state; prompts: string }>;

const kindName = (kind: string) => t(`minions.kind.${kind}`);

function kindOf(view: View): "minion" | "tough" | undefined {
  const kind = view.creature.npc && actorSetting(view, "minion");
  return kind === "minion" || kind === "tough" ? kind : undefined;
}

const tollOf = (view: View) => (kindOf(view) === "tough" ? Math.ceil(view.maxHp / 2) : Infinity);

function forget(ctx: Context<Minions>): void {
  ctx.state.paidFor = "";
}

export const play: Play<Minions> = {
  slice: state,
  lazy: true,
  actorOptions: ({ creature }): Fields =>
    creature.npc ? { minion: { ...choice("no", "minion", "tough"), name: kindName } } : {},
  facts: {
    toll(view) {
      const kind = kindOf(view);
      return kind && { hp: tollOf(view), paidFor: kind === "tough" ? view.state.paidFor : "", cause: kindName(kind) };
    },
    ratingSteps: (view) => (kindOf(view) ? RATING_STEPS : 0),
  },
  on: {
    hit(ctx, { attack }) {
      if (kindOf(ctx) === "tough") ctx.state.paidFor = attack;
    },
    hitWithdrawn: forget,
    healed: forget,
  },
  panels(view) {
    const kind = kindOf(view);
    const summary = kind === "tough" ? t("minions.loses", { count: tollOf(view) }) : t("minions.drops");
    return kind ? [{ title: kindName(kind), summary, gmOnly: true }] : [];
  },
};
