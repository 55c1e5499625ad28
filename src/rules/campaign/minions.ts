/** Minions: an NPC that drops at the first hit, or a tough one that loses half its hit points to each. */

import * as v from "valibot";
import { actorSetting } from "../core/profile.ts";
import { choice, type Fields } from "../engine/fields.ts";
import { defineRule, onIn, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";
import { t } from "../engine/text.ts";

declare module "../engine/facts.ts" {
  interface Facts {
    /** How many steps below its challenge rating the creature counts in an encounter. */
    ratingSteps: number;
  }
}

const RATING_STEPS = 3;

/** `paidFor` is the last attack or effect that hurt a tough minion, so that its further damage costs no second half. */
const state = slice({ paidFor: v.string() }, () => ({ paidFor: "" }), { bookkeeping: true });
type Minions = ShapeOf<{ state: typeof state }>;

const kindName = (kind: string) => t(`minions.kind.${kind}`);

function kindOf(view: View): "minion" | "tough" | undefined {
  const kind = view.creature.npc && actorSetting(view, "minion");
  return kind === "minion" || kind === "tough" ? kind : undefined;
}

/** The hit points that any hit costs the minion, whatever its damage. */
const tollOf = (view: View) => (kindOf(view) === "tough" ? Math.ceil(view.maxHp / 2) : Infinity);

function forget(ctx: Context<Minions>): void {
  ctx.state.paidFor = "";
}

export const minions = defineRule({
  id: "minions",
  icon: "chess-pawn",
  switch: onIn("grit"),
  state,
  queries: {
    actorOptions: ({ creature }): Fields =>
      creature.npc ? { minion: { ...choice("no", "minion", "tough"), name: kindName } } : {},
    facts: {
      toll(view) {
        const kind = kindOf(view);
        return kind && { hp: tollOf(view), paidFor: kind === "tough" ? view.state.paidFor : "", cause: kindName(kind) };
      },
      ratingSteps: (view) => (kindOf(view) ? RATING_STEPS : 0),
    },
  },
  on: {
    hit(ctx, { attack }) {
      if (kindOf(ctx) === "tough") ctx.state.paidFor = attack;
    },
    hitWithdrawn: forget,
    healed: forget,
  },
  display: {
    page: "tactics",
    panels(view) {
      const kind = kindOf(view);
      const summary = kind === "tough" ? t("minions.loses", { count: tollOf(view) }) : t("minions.drops");
      return kind ? [{ title: kindName(kind), summary, gmOnly: true }] : [];
    },
  },
});
