/**
 * Rests in the wilds. An ordinary long rest restores no hit points, but afterwards the creature may spend Hit Dice and
 * pick some spell slots to recover. Only a prolonged rest restores everything.
 */

import * as v from "valibot";
import { exhaust } from "../core/exhaust.ts";
import { healByHitDie } from "../core/hit-dice.ts";
import { isLiving } from "../core/profile.ts";
import { isResting } from "../core/resting.ts";
import { joined, save, saveResult } from "../core/results.ts";
import { spendLargestHitDie } from "../engine/class-dice.ts";
import { WorldTime } from "../engine/clock.ts";
import { isDead, type Slot } from "../engine/creature.ts";
import { restHealing } from "../engine/events.ts";
import { number } from "../engine/fields.ts";
import { sum } from "../engine/lists.ts";
import type { Row } from "../engine/panels.ts";
import { defineRule, withInputs, type ShapeOf, type View } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";

/** An ordinary long rest cannot recover a spell slot above this level. */
const HIGHEST_SLOT = 5;

const state = slice(
  {
    /** When the last long rest ended, if it left Hit Dice to spend or slots to pick. */
    restedAt: v.nullable(WorldTime),
    /** How many levels of spell slots the creature may still pick. */
    slotLevels: v.number(),
  },
  () => ({ restedAt: null, slotLevels: 0 }),
);

type Rests = ShapeOf<{ state: typeof state }>;

export const rests = defineRule({
  id: "rests",
  icon: "campground",
  switch: { values: ["system", "wilds"], presets: { tactical: "wilds" } },
  options: { unsafeRestDc: number(10, 1, 40) },
  state,
  system: () => ({ prolongedRests: true, heedsSafety: true }),
  queries: {
    limitRest(_, { kind, prolonged, unsafe }, { hitDice, exhaustion }) {
      if (kind !== "long" || prolonged) return undefined;
      return { hp: 0, hitDice: Math.min(hitDice, 0.5), exhaustion: unsafe ? 0 : exhaustion };
    },
  },
  on: {
    rest(ctx, { kind, prolonged, unsafe, downtime }) {
      const { state, creature, options } = ctx;
      if (kind !== "long" || !isLiving(ctx)) return;
      const hasPact = creature.slots.some(({ id }) => id === "pact");
      state.slotLevels = prolonged || hasPact ? 0 : Math.ceil(creature.casterLevel / 2);
      if (!pickableSlots(ctx).length) state.slotLevels = 0;
      const hasChoices = !prolonged && (state.slotLevels > 0 || needsHitDice(ctx));
      state.restedAt = hasChoices ? ctx.now : null;
      if (hasChoices && !downtime) ctx.note(t("rests.rested"), { follow: "" });
      const dc = options.unsafeRestDc;
      if (unsafe) ctx.ask("unsafe-rest", { ref: "", text: t("rests.ask", { dc }), roll: save("wis", dc) });
    },
    combatEnd: (ctx) => Object.assign(ctx.state, state.initial()),
  },
  prompts: {
    "unsafe-rest"(ctx, answer) {
      const detail = saveResult("wis", answer);
      if (answer.passed) ctx.note(t("rests.slept"), { detail, tone: "good" });
      else exhaust(ctx, 1, joined(t("rests.sleepless"), detail));
    },
  },
  actions: {
    spendHitDie: {
      icon: "dice-d6",
      access: "owner",
      card: "each",
      offered: maySpendHitDice,
      refusal(view) {
        const { amount, reason } = view.allowedHealing(restHealing(1));
        return amount ? undefined : reason;
      },
      run(ctx) {
        const { vitals } = ctx.creature;
        healByHitDie(ctx, "rest", spendLargestHitDie(ctx.creature));
        if (choicesLeft(ctx)) ctx.note(t("note.hitDiceLeft", { count: vitals.hitDice }), { follow: "" });
      },
    },
    recoverSlots: withInputs({
      icon: "wand-sparkles",
      access: "owner",
      card: "each",
      offered: mayPickSlots,
      inputs: (view) => Object.fromEntries(pickableSlots(view).map((slot) => [slot.id, slotField(view, slot)])),
      refusal(view, { inputs }) {
        const { levels } = pickedSlots(view, inputs);
        const left = view.state.slotLevels;
        return levels > 0 && levels <= left ? undefined : t("rests.badPick", { levels, left });
      },
      run(ctx, { inputs }) {
        const { picks, levels } = pickedSlots(ctx, inputs);
        for (const { slot, count } of picks) slot.value += count;
        ctx.state.slotLevels -= levels;
        const slots = picks.map(({ slot, count }) => t("rests.slots", { count, level: slot.level }));
        ctx.note(t("rests.recovered", { slots }), { tone: "good", follow: "" });
      },
    }),
  },
  display: {
    panels(view) {
      const name = choicesLeft(view);
      const rows: Row[] = name ? [{ name, icon: "bed", tone: "warning" }] : [];
      return [{ title: t("rule.rests.name"), summary: t("rule.rests.value.wilds"), rows }];
    },
    follow: choicesLeft,
  },
});

const hasJustRested = (view: View<Rests>) => isResting(view, view.state.restedAt) && !isDead(view.creature);

const needsHitDice = (view: View) => view.creature.vitals.hitDice > 0 && view.creature.vitals.hp < view.maxHp;

function maySpendHitDice(view: View<Rests>): boolean {
  return hasJustRested(view) && needsHitDice(view);
}

function mayPickSlots(view: View<Rests>): boolean {
  return hasJustRested(view) && pickableSlots(view).length > 0;
}

/** Says what the creature may still do with its last rest, if anything. */
function choicesLeft(view: View<Rests>): Text | undefined {
  const dice = maySpendHitDice(view) ? t("rests.maySpend", { count: view.creature.vitals.hitDice }) : undefined;
  const slots = mayPickSlots(view) ? t("rests.mayPick", { count: view.state.slotLevels }) : undefined;
  return dice && slots ? joined(dice, slots) : (dice ?? slots);
}

/** The kinds of spell slot of which the creature has spent one and can afford to recover one. */
function pickableSlots({ creature, state }: View<Rests>): Slot[] {
  const highest = Math.min(HIGHEST_SLOT, state.slotLevels);
  return creature.slots.filter(({ id, level, value, max }) => id !== "pact" && value < max && level <= highest);
}

/** The dialog's field for how many slots of one level to recover. */
function slotField({ state }: View<Rests>, { level, value, max }: Slot) {
  const most = Math.min(max - value, Math.floor(state.slotLevels / level));
  return { ...number(0, 0, most), label: t("rests.slotsOf", { level, most }) };
}

/** The slots that were picked in the dialog, and the sum of their levels. */
function pickedSlots(view: View<Rests>, counts: Record<string, number>) {
  const picks = pickableSlots(view)
    .map((slot) => ({ slot, count: counts[slot.id] ?? 0 }))
    .filter(({ count }) => count > 0);
  return { picks, levels: sum(picks, ({ slot, count }) => slot.level * count) };
}
