/** Hit point thresholds: a penalty that grows as hit points fall, nonlethal damage, and three feats that go with them. */

import * as v from "valibot";
import { bandOf } from "../core/numbers.ts";
import { isKey, isLiving } from "../core/profile.ts";
import { modifier } from "../engine/creature.ts";
import { flag, number } from "../engine/fields.ts";
import { bonus, D20_TESTS, status, type Modifier, type ModifierGroup } from "../engine/modifiers.ts";
import type { Panel, Row } from "../engine/panels.ts";
import { defineRule, withInputs, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";
import { signed, t } from "../engine/text.ts";

const BANDS = ["grazed", "wounded", "critical"] as const;
type Band = (typeof BANDS)[number];

/** Each band begins at this many quarters of maximum hit points. Its penalty is 1 for each quarter that is missing. */
const QUARTERS: Record<Band, number> = { grazed: 3, wounded: 2, critical: 1 };

/** What the Endurance feat adds to saves against hunger, toil and weather. */
const ENDURANCE_BONUS = 4;

const options = { simpleMonsters: flag(false) };

const state = slice({ nonlethal: v.number() }, () => ({ nonlethal: 0 }), { staysWithForm: true });

type Thresholds = ShapeOf<{ state: typeof state; options: typeof options }>;

export const thresholds = defineRule({
  id: "thresholds",
  icon: "gauge-high",
  switch: { values: ["off", "on", "gritty"], presets: { thresholds: "on" } },
  options,
  state,
  queries: {
    facts: { simple: isSimple, hardiness: (view) => (hasFeat(view, "endurance") ? ENDURANCE_BONUS : 0) },
    sheetModifiers: (view) => [...bandModifiers(view), ...nonlethalModifiers(view)],
    against: (view, target) =>
      hasFeat(view, "twist-the-knife") && currentBand(target)
        ? [{ id: "knife", name: t("thresholds.twist"), icon: "khanda", modifiers: bonus(1, "attack", "damage") }]
        : [],
    // The Critical Cure feat raises healing, where other rules use this query to lower it.
    limitHealing(view, { amount, spell, healer }) {
      const caster = spell && healer && currentBand(view) ? view.other(healer) : undefined;
      if (!caster || !hasFeat(caster, "critical-cure")) return undefined;
      const level = Math.max(1, caster.creature.casterLevel - penaltyIn(caster, currentBand(caster)));
      const count = 1 + Math.floor(level / 6);
      return { amount: amount + count, reason: t("thresholds.cure", { name: view.creature.name, count }) };
    },
  },
  on: {
    nonlethal: (ctx, { amount }) => setNonlethal(ctx, ctx.state.nonlethal + amount),
    healed: (ctx, { amount }) => setNonlethal(ctx, ctx.state.nonlethal - amount),
    rest(ctx, { kind }) {
      if (kind === "long") setNonlethal(ctx, 0);
    },
  },
  actions: {
    addNonlethal: withInputs({
      icon: "hand-fist",
      access: "owner",
      inputs: () => ({ amount: number(1, 1, 9999) }),
      run: (ctx, { inputs }) => ctx.emit("nonlethal", { amount: inputs.amount }),
    }),
    removeNonlethal: withInputs({
      icon: "eraser",
      access: "owner",
      offered: ({ state }) => state.nonlethal > 0,
      inputs: ({ state }) => ({ amount: number(Math.min(state.nonlethal, 9999), 1, 9999) }),
      run: (ctx, { inputs }) => setNonlethal(ctx, ctx.state.nonlethal - inputs.amount),
    }),
  },
  display: { panels: (view) => [panel(view)] },
});

function hasFeat({ creature }: View, feat: "endurance" | "critical-cure" | "twist-the-knife"): boolean {
  return creature.feats.includes(feat);
}

/** Whether the creature is an ordinary monster that has only the Wounded band, to save the GM some bookkeeping. */
function isSimple(view: View<Thresholds>): boolean {
  return view.options.simpleMonsters && !isKey(view);
}

/** The band that the creature's hit points are in. A healthy or dead creature is in none. */
function currentBand(view: View<Thresholds>): Band | undefined {
  const { vitals, maxHp } = view.creature;
  if (vitals.hp >= maxHp || !isLiving(view)) return undefined;
  const band = bandOf(vitals.hp, view.maxHp);
  if (band === "healthy") return undefined;
  if (!isSimple(view)) return band;
  return band === "grazed" ? undefined : "wounded";
}

/** The penalty that this creature has in a band, as a positive number. */
function penaltyIn(view: View<Thresholds>, band: Band | undefined): number {
  const penalty = band ? 4 - QUARTERS[band] - Number(hasFeat(view, "endurance")) : 0;
  return view.value === "gritty" ? 2 * penalty : penalty;
}

/** All bands share one id, so that a change of band updates one active effect instead of replacing it. */
function bandModifiers(view: View<Thresholds>): ModifierGroup[] {
  const band = currentBand(view);
  const value = -penaltyIn(view, band);
  if (!value) return [];
  const modifiers: Modifier[] = [...bonus(value, ...D20_TESTS), { kind: "ac", value }];
  if (view.creature.spells.length) modifiers.push({ kind: "casterLevel", value });
  return [{ id: "band", name: t(`band.${band}`), icon: "gauge-high", modifiers }];
}

/** The most nonlethal damage that the creature can have and stay conscious. */
function knockOutLimit({ creature }: View): number {
  return creature.vitals.hp + Math.max(0, modifier(creature, "con"));
}

/** What nonlethal damage does to the creature. It does nothing until it reaches the creature's hit points. */
function nonlethalResult(view: View<Thresholds>): "staggered" | "knockedOut" | undefined {
  const { nonlethal } = view.state;
  if (!nonlethal || nonlethal < view.creature.vitals.hp || !isLiving(view)) return undefined;
  if (nonlethal > knockOutLimit(view)) return "knockedOut";
  return view.creature.vitals.hp > 0 ? "staggered" : undefined;
}

function nonlethalModifiers(view: View<Thresholds>): ModifierGroup[] {
  const id = nonlethalResult(view);
  if (!id) return [];
  const modifiers: Modifier[] =
    id === "knockedOut"
      ? [status("unconscious")]
      : [status("owStaggered"), { kind: "oneOf", acts: ["action", "move"] }];
  return [{ id, name: t(`thresholds.${id}`), icon: "face-dizzy", modifiers }];
}

function setNonlethal(ctx: Context<Thresholds>, wanted: number): void {
  const before = ctx.state.nonlethal;
  const total = Math.max(0, wanted);
  if (total === before) return;
  ctx.state.nonlethal = total;
  const detail = t("thresholds.nonlethalTotal", { total, hp: ctx.creature.vitals.hp });
  if (total < before) return ctx.note(t("thresholds.eased", { amount: before - total }), { detail, tone: "good" });
  ctx.note(t("thresholds.beaten", { amount: total - before }), { detail, tone: "harm" });
  const result = nonlethalResult(ctx);
  if (result) ctx.note(t(`thresholds.${result}`), { tone: "harm", public: t(`thresholds.${result}`) });
}

function panel(view: View<Thresholds>): Panel {
  const penalty = (band: Band) => t("thresholds.penalty", { value: signed(-penaltyIn(view, band)) });
  const stats = BANDS.filter((band) => band === "wounded" || !isSimple(view)).map((band) => ({
    label: t(`band.${band}`),
    value: String(Math.floor((view.maxHp * QUARTERS[band]) / 4)),
    detail: t("thresholds.orFewer", { penalty: penalty(band) }),
  }));
  const rows: Row[] = [];
  const band = currentBand(view);
  if (band) rows.push({ name: t(`band.${band}`), value: penalty(band), icon: "gauge-high", tone: "harm" });
  if (view.state.nonlethal) {
    const result = nonlethalResult(view);
    rows.push({
      name: t("thresholds.nonlethal", { total: view.state.nonlethal }),
      ...(result && { value: t(`thresholds.${result}`) }),
      detail: t("thresholds.limits", { hp: view.creature.vitals.hp, limit: knockOutLimit(view) }),
      icon: "hand-fist",
      tone: "harm",
    });
  }
  return { title: t("rule.thresholds.name"), stats, rows };
}
