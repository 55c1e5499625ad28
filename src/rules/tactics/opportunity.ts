/** Opportunity attacks: a creature that drops its guard on its own turn offers each foe in reach an attack. */

import * as v from "valibot";
import { nameOf } from "../core/names.ts";
import { areFoes, distance, SQUARE, surroundings } from "../core/space.ts";
import { flag } from "../engine/fields.ts";
import { message } from "../engine/messages.ts";
import { disadvantage } from "../engine/modifiers.ts";
import type { Attack } from "../engine/occasion.ts";
import type { Figure } from "../engine/readings.ts";
import { defineRule, hear, onIn, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { arcOf, facing } from "./facing.ts";
import { endMark, giveMark, isOwnTurn, markOf, spendReaction } from "./marks/marking.ts";
import { marks } from "./marks/marks.ts";
import { ATTACKED, EXPOSED, MOVED } from "./marks/messages.ts";
import { publicNote } from "./marks/outcomes.ts";
import { isAttackRoll } from "./marks/special-attacks.ts";

const options = { provokeByLeaving: flag(true) };
type Opportunity = ShapeOf<{ options: typeof options }>;

/** The id of the rider that makes an attack an opportunity attack. */
const RIDER = "opportunityAttack";

/** The sender has left the creature an opening. `gear` is the id of the weapon that can reach it. */
const OPENING = message("opening", { cause: v.string(), gear: v.string() });

export const opportunity = defineRule({
  id: "opportunity",
  icon: "bolt-lightning",
  switch: onIn("tactical"),
  needs: [marks],
  options,
  queries: {
    riders(view, occasion) {
      if (!isAttackRoll(occasion) || !view.creature.moment || isOwnTurn(view)) return [];
      const offered = !!markOf(view, "opening", occasion.target ?? "") && !markOf(view, "reacted");
      const rider = { id: RIDER, group: "reaction", name: t("opportunity.rider"), icon: "bolt-lightning" };
      return [{ ...rider, modifiers: disadvantage("attack"), suggested: offered, presumed: offered }];
    },
    attackFor(view, { kind, ref, choice }) {
      const gear = kind === "opportunity" && choice === "strike" && markOf(view, "opening", ref)?.text;
      return gear ? { gear, rider: RIDER, target: ref } : undefined;
    },
  },
  on: {
    markEnded(ctx, { mark }) {
      if (mark.kind === "opening") ctx.withdraw("opportunity", mark.other);
    },
    turnEnd: (ctx) => ctx.withdraw("stand-up", ""),
    combatEnd: (ctx) => ctx.withdraw("stand-up", ""),
  },
  messages: [
    hear(ATTACKED, (ctx, { natural, riders, target }) => {
      if (riders.includes(RIDER)) {
        endMark(ctx, markOf(ctx, "opening", target));
        if (ctx.creature.moment) spendReaction(ctx);
      } else if (natural === 1) provoke(ctx, "fumble");
    }),
    hear(MOVED, provokeByMoving),
    hear(EXPOSED, (ctx, { cause }) => {
      // A creature that stands up beside a foe that it can see may choose to do so slowly, which provokes nothing.
      if (cause !== "stand" || threats(ctx, inReach).every(({ hidden }) => hidden)) return provoke(ctx, cause);
      ctx.withdraw("stand-up", "");
      ctx.ask("stand-up", { ref: "", text: t("opportunity.askStand"), choices: ["standOpen", "standSlowly"] });
    }),
    hear(OPENING, (ctx, { cause, gear }, other) => {
      if (markOf(ctx, "opening", other)) return;
      giveMark(ctx, "opening", { other, text: gear });
      const text = t("opportunity.ask", { name: nameOf(ctx, other), cause: t(`opportunity.cause.${cause}`) });
      ctx.ask("opportunity", { ref: other, text, choices: ["strike", "holdBack"] });
    }),
  ],
  prompts: {
    opportunity: (ctx, { choice }) => ctx.note(t(choice === "strike" ? "opportunity.rider" : "opportunity.heldBack")),
    "stand-up": (ctx, { choice }) =>
      choice === "standOpen" ? provoke(ctx, "stand") : publicNote(ctx, t("opportunity.slowly")),
  },
  display: { page: "tactics" },
});

/** Whether a foe's weapon can take the opening that the creature at `own` has left. */
type CanStrike = (weapon: Attack, foe: Figure, own: Figure) => boolean;

const inReach: CanStrike = ({ melee, range }, foe, own) => melee && distance(own, foe) <= range;

/** The foes that still have a reaction and a weapon that can strike. A creature provokes only on its own turn. */
function threats(view: View, canStrike: CanStrike) {
  const { own, others } = surroundings(view);
  if (!own || !isOwnTurn(view)) return [];
  const isTurnedAway = (foe: Figure) => view.isOn(facing.id) && arcOf(foe, own) === "rear";
  const foes = others.filter((figure) => areFoes(own, figure) && !isTurnedAway(figure));
  return foes.flatMap((figure) => {
    const foe = view.other(figure.uuid);
    const ready = foe?.canAct && foe.creature.moment && !markOf(foe, "reacted") && !markOf(foe, "opening", own.uuid);
    const weapon = ready && foe.read("arms").find((each) => canStrike(each, figure, own));
    return weapon ? { uuid: figure.uuid, gear: weapon.gear, hidden: foe.creature.hidden } : [];
  });
}

/** Offers each foe its attack. If all of them are hidden, the card says nothing, as that would give them away. */
function provoke(ctx: Context, cause: string, canStrike = inReach): void {
  const foes = threats(ctx, canStrike);
  if (foes.some(({ hidden }) => !hidden))
    publicNote(ctx, t(`opportunity.cause.${cause}`), t("opportunity.provokes"), "warning");
  for (const { uuid, gear } of foes) ctx.tell(uuid, OPENING, { cause, gear });
}

type Place = Pick<Figure, "x" | "y" | "elevation">;

/** The places where a token stood before each step of a straight move. */
function pathOf(from: Place, to: Figure): Figure[] {
  const steps = Math.ceil(Math.max(SQUARE, Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / SQUARE);
  return Array.from({ length: steps }, (_, step) => {
    const along = (axis: keyof Place) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    return { ...to, x: along("x"), y: along("y"), elevation: along("elevation") };
  });
}

/** A move provokes the foes whose reach or range it leaves, unless it is an escape or the free square of a Step. */
function provokeByMoving(ctx: Context<Opportunity>, from: Place): void {
  const { own } = surroundings(ctx);
  if (!own || markOf(ctx, "fleeing")) return;
  const step = markOf(ctx, "stepping");
  endMark(ctx, step);
  if (step && Math.max(Math.abs(own.x - from.x), Math.abs(own.y - from.y)) <= SQUARE) return;
  const path = pathOf(from, own);
  provoke(ctx, "leave", ({ melee, range }, foe) => {
    const hasLeft = distance(own, foe) > range && path.some((place) => distance(place, foe) <= range);
    return hasLeft && (!melee || ctx.options.provokeByLeaving);
  });
}
