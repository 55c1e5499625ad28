import * as v from "valibot";
import { modifier } from "../engine/creature.ts";
import { unique } from "../engine/lists.ts";
import { totalOf } from "../engine/modifiers.ts";
import type { Context, Rule, ShapeOf, View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { greatestLoss } from "../engine/subject.ts";
import { signed, t } from "../engine/text.ts";

/** The module never kills a character by itself, and the next level of exhaustion would. */
const SURVIVABLE_EXHAUSTION = 5;

export function gainExhaustion(vitals: { exhaustion: number }, levels: number): number {
  const gained = Math.max(0, Math.min(levels, SURVIVABLE_EXHAUSTION - vitals.exhaustion));
  vitals.exhaustion += gained;
  return gained;
}

export function healByHitDie(ctx: Context): void {
  const { creature } = ctx;
  const [die, con] = [ctx.roll(`1d${creature.hitDie}`), modifier(creature, "con")];
  const detail = t("roll.hitDie", { faces: creature.hitDie, die, con: signed(con) });
  ctx.note(t("note.regained", { count: ctx.heal(Math.max(0, die + con)) }), { detail, tone: "good" });
}

const state = slice(
  {
    /** Maximum hit points have fallen as far as they can. */
    floored: v.boolean(),
    /** The levels of exhaustion that this gave. */
    held: v.number(),
    timed: listOf({ status: v.string(), rule: v.string(), until: v.number() }),
  },
  () => ({ floored: false, held: 0, timed: [] }),
);

const isOn = (view: View, id: string) => view.of({ id, icon: "" }).value !== "off";

/** What befalls a body whichever rule is the cause: falling, the floor under lost maximum hit points, brief conditions. */
export const body: Rule<ShapeOf<typeof state>> = {
  id: "body",
  icon: "person",
  slice: state,
  bodily: true,
  on: {
    hit(ctx, hit) {
      if (hit.dropped) ctx.emit("fall", { cause: hit });
    },
    settle(ctx) {
      const { creature, state } = ctx;
      const loss = totalOf(ctx.conditions(), "maxHpLoss");
      const floored = loss > 0 && loss >= greatestLoss(creature);
      if (floored === state.floored || creature.transformed) return;
      state.floored = floored;
      if (!floored) creature.vitals.exhaustion = Math.max(0, creature.vitals.exhaustion - state.held);
      state.held = floored ? gainExhaustion(creature.vitals, 1) : 0;
      ctx.note(t(floored ? "body.floored" : "body.unfloored"), { tone: floored ? "harm" : "good" });
    },
    inflict(ctx, { status, rule }) {
      const phase = ctx.creature.moment?.phase;
      if (phase !== undefined) ctx.state.timed.push({ id: ctx.id(), status, rule, until: phase + (phase % 2 ? 2 : 3) });
    },
    turnEnd(ctx) {
      ctx.state.timed = ctx.state.timed.filter(({ until }) => until > ctx.creature.moment!.phase);
    },
    combatEnd(ctx) {
      ctx.state.timed = [];
    },
  },
  conditions: (view) => [
    ...unique(view.state.timed.flatMap(({ status, rule }) => (isOn(view, rule) ? status : []))).map((status) => ({
      id: `timed.${status}`,
      name: t("body.timed", { status: t(`status.${status}`) }),
      icon: "hourglass-half",
      modifiers: [{ kind: "status", id: status } as const],
    })),
    ...(view.state.held
      ? [
          {
            id: "floor",
            name: t("body.floor"),
            icon: "heart-crack",
            modifiers: [{ kind: "exhaustionFloor", value: view.state.held } as const],
          },
        ]
      : []),
  ],
};
