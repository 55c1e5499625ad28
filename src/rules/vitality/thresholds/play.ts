import { bonus, D20_TESTS, status, type ModifierGroup, type Modifier } from "../../engine/modifiers.ts";
import type { Context, Play, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { bandIn, beaten, hasFeat, isSimple, penaltyIn, state, type Thresholds } from "./bands.ts";

const ENDURANCE_BONUS = 4;

export const play: Play<Thresholds> = {
  slice: state,
  facts: { simple: isSimple, hardiness: (view) => (hasFeat(view, "endurance") ? ENDURANCE_BONUS : 0) },
  on: {
    nonlethal: (ctx, { amount }) => setNonlethal(ctx, ctx.state.nonlethal + amount),
    healed: (ctx, { amount }) => setNonlethal(ctx, ctx.state.nonlethal - amount),
    rest: (ctx, { kind }) => kind === "long" && setNonlethal(ctx, 0),
  },
  conditions: (view) => [...bandCondition(view), ...beatenCondition(view)],
  against: (view, target) =>
    hasFeat(view, "twist-the-knife") && bandIn(target)
      ? [{ id: "knife", name: t("thresholds.twist"), icon: "khanda", modifiers: bonus(1, "attack", "damage") }]
      : [],
  limitHealing(view, { amount, spell, healer }) {
    const caster = spell && healer && bandIn(view) ? view.other(healer) : undefined;
    if (!caster || !hasFeat(caster, "critical-cure")) return undefined;
    const level = Math.max(1, caster.creature.casterLevel - penaltyIn(caster, bandIn(caster)));
    const count = 1 + Math.floor(level / 6);
    return { amount: amount + count, reason: t("thresholds.cure", { name: view.creature.name, count }) };
  },
  controls: () => import("./controls.ts"),
};

/** One id for every band, so that there is one effect, which changes in place. */
function bandCondition(view: View<Thresholds>): ModifierGroup[] {
  const band = bandIn(view);
  const value = -penaltyIn(view, band);
  if (!value) return [];
  const modifiers: Modifier[] = [...bonus(value, ...D20_TESTS), { kind: "ac", value }];
  if (view.creature.spells.length) modifiers.push({ kind: "casterLevel", value });
  return [{ id: "band", name: t(`band.${band}`), icon: "gauge-high", modifiers }];
}

function beatenCondition(view: View<Thresholds>): ModifierGroup[] {
  const id = beaten(view);
  if (!id) return [];
  const modifiers: Modifier[] =
    id === "knockedOut"
      ? [status("unconscious")]
      : [status("owStaggered"), { kind: "oneOf", acts: ["action", "move"] }];
  return [{ id, name: t(`thresholds.${id}`), icon: "face-dizzy", modifiers }];
}

export function setNonlethal(ctx: Context<Thresholds>, wanted: number): void {
  const [before, total] = [ctx.state.nonlethal, Math.max(0, wanted)];
  if (total === before) return;
  ctx.state.nonlethal = total;
  const detail = t("thresholds.nonlethalTotal", { total, hp: ctx.creature.vitals.hp });
  if (total < before) return ctx.note(t("thresholds.eased", { amount: before - total }), { detail, tone: "good" });
  ctx.note(t("thresholds.beaten", { amount: total - before }), { detail, tone: "harm" });
  const result = beaten(ctx);
  if (result) ctx.note(t(`thresholds.${result}`), { tone: "harm", public: t(`thresholds.${result}`) });
}
