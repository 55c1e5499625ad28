import * as v from "valibot";
import { isLiving } from "../../core/profile.ts";
import { save } from "../../core/results.ts";
import type { Slot } from "../../engine/creature.ts";
import type { Play, ShapeOf, View } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { t } from "../../engine/text.ts";
import type { options } from "./rests.ts";

const HIGHEST_SLOT = 5;

const state = slice(
  {
    /** When its last long rest ended, while Hit Dice may be spent and slots picked. */
    restedAt: v.nullable(v.number()),
    /** The levels of spell slots that it has yet to pick. */
    slotLevels: v.number(),
  },
  () => ({ restedAt: null, slotLevels: 0 }),
);

export type Rests = ShapeOf<typeof state, typeof options>;

/** The spent slots that it could pick now. */
export const pickable = ({ creature, state }: View<Rests>): Slot[] =>
  creature.slots.filter(
    ({ id, level, value, max }) => id !== "pact" && value < max && level <= Math.min(HIGHEST_SLOT, state.slotLevels),
  );

export const needsHitDice = (view: View): boolean =>
  view.creature.vitals.hitDice > 0 && view.creature.vitals.hp < view.maxHp;

export const play: Play<Rests> = {
  slice: state,
  limitRest(_, { kind, prolonged, unsafe }, { hitDice, exhaustion }) {
    if (kind !== "long" || prolonged) return undefined;
    return { hp: 0, hitDice: Math.min(hitDice, 0.5), exhaustion: unsafe ? 0 : exhaustion };
  },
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
  controls: () => import("./controls.ts"),
};
