/** What happens to a body whichever rule is the cause. */

import * as v from "valibot";
import { isDead } from "../engine/creature.ts";
import { HitSchema } from "../engine/events.ts";
import { unique } from "../engine/lists.ts";
import { message } from "../engine/messages.ts";
import { defineRule, hear, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { totalOf, type ModifierGroup } from "../engine/modifiers.ts";
import { listOf, slice } from "../engine/slices.ts";
import { greatestLoss } from "../engine/subject.ts";
import { t } from "../engine/text.ts";
import { endOfTurn } from "../engine/turns.ts";
import { conditionModifiers } from "./ailments.ts";
import { confirmDeath } from "./death.ts";
import { gainExhaustion, safeExhaustion, survivableExhaustion, SYSTEM_LEVELS } from "./exhaust.ts";

const state = slice(
  {
    /** Whether maximum hit points have fallen as far as they can. */
    floored: v.boolean(),
    /** The levels of exhaustion that reaching that floor gave. */
    held: v.number(),
    timed: listOf({ status: v.string(), rule: v.string(), until: v.number() }),
    /**
     * The length of the track on which exhaustion passed dnd5e's limit, and the levels that a shorter track has no room
     * for.
     */
    track: v.optional(v.number(), 0),
    setAside: v.optional(v.number(), 0),
    /** Whether it has a fever, and the levels of exhaustion that the fever gave. */
    feverish: v.optional(v.boolean(), false),
    feverLevels: v.optional(v.number(), 0),
  },
  () => ({ floored: false, held: 0, timed: [], track: 0, setAside: 0, feverish: false, feverLevels: 0 }),
  { staysWithForm: true },
);

/** Two writes to hit points have crossed. With `fell`, they add up to a fall that neither writer saw. */
export const CROSSED = message("crossed", { fell: v.boolean(), cause: v.optional(HitSchema) });

type Body = ShapeOf<{ state: typeof state }>;

/**
 * Turns a hit that drops a creature into a fall, keeps the floor under lost maximum hit points, and times brief
 * statuses.
 */
export const body = defineRule({
  id: "body",
  icon: "person",
  state,
  queries: { modifiers: modifiersOf },

  before: { fall: ({ creature }) => !creature.formHp },

  on: {
    hit(ctx, hit) {
      if (hit.dropped) ctx.emit("fall", { cause: hit });
    },
    rest({ creature: { vitals }, maxHp }) {
      vitals.hp = Math.min(vitals.hp, maxHp);
    },
    settle(ctx) {
      fitTrack(ctx);
      holdFloor(ctx);
      holdFever(ctx);
    },
    inflict(ctx, { turns = 1, ...condition }) {
      const phase = ctx.creature.moment?.phase;
      if (phase === undefined) return;
      ctx.state.timed.push({ id: ctx.id(), ...condition, until: endOfTurn(phase, turns) });
    },
    castFailed: (ctx, { spell, roll, chance }) =>
      ctx.note(t("body.castFailed", { spell }), { detail: t("body.castRoll", { roll, chance }), tone: "harm" }),
    turnEnd(ctx) {
      ctx.state.timed = ctx.state.timed.filter(({ until }) => until > (ctx.creature.moment?.phase ?? Infinity));
    },
    combatEnd(ctx) {
      ctx.state.timed = [];
    },
  },
  messages: [
    hear(CROSSED, (ctx, { fell, cause }) => {
      const { creature } = ctx;
      if (fell && !creature.vitals.hp && !isDead(creature))
        ctx.emit("fall", { cause: cause ? { ...cause, dropped: true } : null });
    }),
  ],

  prompts: { death: confirmDeath },
});

function holdFloor(ctx: Context<Body>): void {
  const { creature, state } = ctx;
  const loss = totalOf(ctx.modifierGroups(), "maxHpLoss");
  const floored = loss > 0 && loss >= greatestLoss(creature);
  if (floored === state.floored || creature.transformed) return;
  state.floored = floored;
  if (!floored) creature.vitals.exhaustion = Math.max(0, creature.vitals.exhaustion - state.held);
  state.held = floored ? gainExhaustion(ctx, 1) : 0;
  ctx.note(t(floored ? "body.floored" : "body.unfloored"), { tone: floored ? "harm" : "good" });
}

/**
 * Gives one level of exhaustion, which never kills, while there is any fever. It is done here so that the level is also
 * taken back when the rule that brought the fever is switched off.
 */
function holdFever(ctx: Context<Body>): void {
  const { state, creature } = ctx;
  const feverish = !!ctx.fact("feverish");
  if (feverish === state.feverish || creature.transformed) return;
  const { vitals, immunities } = creature;
  const before = vitals.exhaustion;
  if (!feverish) vitals.exhaustion = Math.max(0, before - state.feverLevels);
  state.feverLevels = feverish && !immunities.includes("exhaustion") ? gainExhaustion(ctx, 1) : 0;
  state.feverish = feverish;
  ctx.touch();
  if (vitals.exhaustion === before) return;
  ctx.note(t(feverish ? "infection.exhausts" : "infection.relents"), { tone: feverish ? "harm" : "good" });
}

/**
 * Fits exhaustion to a shorter track without killing. The levels return with the longer track, unless the creature has
 * rested.
 */
function fitTrack(ctx: Context<Body>): void {
  const { state, creature } = ctx;
  const { vitals } = creature;
  if (!state.track && vitals.exhaustion <= SYSTEM_LEVELS) return;
  const [limit, safe, before] = [survivableExhaustion(ctx), safeExhaustion(ctx), vitals.exhaustion];
  if (limit < state.track && before > safe && !state.setAside) {
    [vitals.exhaustion, state.setAside] = [safe, before - safe];
  } else if (state.setAside && (limit >= state.track || before < safe)) {
    if (before >= SYSTEM_LEVELS) gainExhaustion(ctx, state.setAside, limit);
    state.setAside = 0;
  }
  const track = state.setAside ? state.track : vitals.exhaustion > SYSTEM_LEVELS ? limit : 0;
  if (track !== state.track) ctx.touch();
  state.track = track;
  if (vitals.exhaustion !== before) ctx.note(t("body.newTrack", { level: vitals.exhaustion }));
}

/** The brief conditions that rules have inflicted, and the exhaustion that is held by the floor. */
function modifiersOf(view: View<Body>): ModifierGroup[] {
  const { timed, held } = view.state;
  const statuses = timed.filter(({ rule }) => view.isOn(rule)).map((each) => each.status);
  const groups: ModifierGroup[] = unique(statuses).map((id) => ({
    id: `timed.${id}`,
    name: t("body.timed", { status: t(`status.${id}`) }),
    icon: "hourglass-half",
    modifiers: conditionModifiers(view, id),
  }));
  if (held) {
    const modifiers = [{ kind: "exhaustionFloor", value: held } as const];
    groups.push({ id: "floor", name: t("body.floor"), icon: "heart-crack", modifiers });
  }
  return groups;
}
