import { exhaust } from "../../core/exhaust.ts";
import { healByHitDie } from "../../core/hit-dice.ts";
import { isLiving } from "../../core/profile.ts";
import { isResting } from "../../core/resting.ts";
import { joined, save, saveResult } from "../../core/results.ts";
import { isDead, type Slot } from "../../engine/creature.ts";
import { restHealing } from "../../engine/events.ts";
import { number } from "../../engine/fields.ts";
import { sum } from "../../engine/lists.ts";
import type { Controls, Use, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { state, type Rests } from "./play.ts";

const isOpen = (view: View<Rests>) => isResting(view, view.state.restedAt) && !isDead(view.creature);
const maySpend = (view: View<Rests>) => isOpen(view) && needsHitDice(view);
const mayPick = (view: View<Rests>) => isOpen(view) && pickable(view).length > 0;

const picks = (view: View<Rests>, { inputs }: Use) =>
  pickable(view).flatMap((slot) => (inputs[slot.id] ? { slot, count: inputs[slot.id] as number } : []));

const levelsIn = (picked: ReturnType<typeof picks>) => sum(picked, ({ slot, count }) => slot.level * count);

function stillOpen(view: View<Rests>): Text | undefined {
  const dice = maySpend(view) ? t("rests.maySpend", { count: view.creature.vitals.hitDice }) : undefined;
  const slots = mayPick(view) ? t("rests.mayPick", { count: view.state.slotLevels }) : undefined;
  return dice && slots ? joined(dice, slots) : (dice ?? slots);
}

const HIGHEST_SLOT = 5;

/** The spent slots that it could pick now. */
export const pickable = ({ creature, state }: View<Rests>): Slot[] =>
  creature.slots.filter(
    ({ id, level, value, max }) => id !== "pact" && value < max && level <= Math.min(HIGHEST_SLOT, state.slotLevels),
  );

export const needsHitDice = (view: View): boolean =>
  view.creature.vitals.hitDice > 0 && view.creature.vitals.hp < view.maxHp;

export const controls: Controls<Rests> = {
  on: {
    rest(ctx, { kind, prolonged, unsafe, downtime }) {
      const { state, creature, options } = ctx;
      if (kind !== "long" || !isLiving(ctx)) return;
      const hasPact = creature.slots.some(({ id }) => id === "pact");
      state.slotLevels = prolonged || hasPact ? 0 : Math.ceil(creature.casterLevel / 2);
      if (!pickable(ctx).length) state.slotLevels = 0;
      const offers = !prolonged && (state.slotLevels > 0 || needsHitDice(ctx));
      state.restedAt = offers ? ctx.now : null;
      if (offers && !downtime) ctx.note(t("rests.rested"), { follow: "" });
      const dc = options.unsafeRestDc;
      if (unsafe) ctx.ask("unsafe-rest", { ref: "", text: t("rests.ask", { dc }), roll: save("wis", dc) });
    },
    combatEnd: (ctx) => void Object.assign(ctx.state, state.initial()),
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
      offered: maySpend,
      refusal(view) {
        const { amount, reason } = view.allowedHealing(restHealing(1));
        return amount ? undefined : reason;
      },
      run(ctx) {
        ctx.creature.vitals.hitDice--;
        healByHitDie(ctx, "rest");
        if (stillOpen(ctx)) ctx.note(t("note.hitDiceLeft", { count: ctx.creature.vitals.hitDice }), { follow: "" });
      },
    },
    recoverSlots: {
      icon: "wand-sparkles",
      access: "owner",
      card: "each",
      offered: mayPick,
      inputs: (view) =>
        Object.fromEntries(
          pickable(view).map(({ id, level, value, max }) => {
            const most = Math.min(max - value, Math.floor(view.state.slotLevels / level));
            return [id, { ...number(0, 0, most), label: t("rests.slotsOf", { level, most }) }];
          }),
        ),
      refusal(view, use) {
        const [levels, left] = [levelsIn(picks(view, use)), view.state.slotLevels];
        return levels > 0 && levels <= left ? undefined : t("rests.badPick", { levels, left });
      },
      run(ctx, use) {
        const picked = picks(ctx, use);
        for (const { slot, count } of picked) slot.value += count;
        ctx.state.slotLevels -= levelsIn(picked);
        const slots = picked.map(({ slot, count }) => t("rests.slots", { count, level: slot.level }));
        ctx.note(t("rests.recovered", { slots }), { tone: "good", follow: "" });
      },
    },
  },
  follow: stillOpen,
  panels(view) {
    const name = stillOpen(view);
    const rows = name ? [{ name, icon: "bed", tone: "warning" } as const] : [];
    return [{ title: t("rule.rests.name"), summary: t("rule.rests.value.wilds"), rows }];
  },
};
