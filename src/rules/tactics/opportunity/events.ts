/** What provokes an opportunity attack, and the rider that makes it one. */

import * as v from "valibot";
import { areFoes, distance, SQUARE, surroundings } from "../../core/space.ts";
import { message } from "../../engine/messages.ts";
import { hear } from "../../engine/rule.ts";
import { disadvantage } from "../../engine/modifiers.ts";
import type { Figure, Readings } from "../../engine/readings.ts";
import type { Context, Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { arcOf } from "../facing/play.ts";
import { endMark, isOwnTurn, markOf, react } from "../marks/marks.ts";
import { ATTACKED, EXPOSED, MOVED } from "../marks/messages.ts";
import { tellAll } from "../marks/outcomes.ts";
import { isAttackRoll } from "../marks/strikes.ts";
import type { Opportunity } from "../tactics.ts";

export const RIDER = "opportunityAttack";

/** The sender has left it an opening, for the weapon with this id. */
export const OPENING = message("opening", { cause: v.string(), gear: v.string() });

type Fits = (arm: Readings["arms"][0], foe: Figure, own: Figure) => boolean;

const inReach: Fits = ({ melee, range }, foe, own) => melee && distance(own, foe) <= range;

/** The foes that still have a reaction, each with a weapon that fits. Nothing provokes off its own turn. */
function threats(view: View, fits: Fits) {
  const { own, others } = surroundings(view);
  const isTurnedAway = (foe: Figure) => view.isOn("facing") && arcOf(foe, own!) === "rear";
  const foes = isOwnTurn(view) ? others.filter((figure) => areFoes(own!, figure) && !isTurnedAway(figure)) : [];
  return foes.flatMap((figure) => {
    const foe = view.other(figure.uuid);
    const ready = foe?.canAct && foe.creature.moment && !markOf(foe, "reacted") && !markOf(foe, "opening", own!.uuid);
    const arm = ready && foe.read("arms").find((each) => fits(each, figure, own!));
    return arm ? { uuid: figure.uuid, gear: arm.gear, hidden: foe.creature.hidden } : [];
  });
}

/** A hidden foe is asked on a card of its own, or the note would give it away. */
export function provoke(ctx: Context, cause: string, fits = inReach): void {
  const foes = threats(ctx, fits);
  if (foes.some(({ hidden }) => !hidden))
    tellAll(ctx, t(`opportunity.cause.${cause}`), t("opportunity.provokes"), "warning");
  for (const { uuid, gear } of foes) ctx.tell(uuid, OPENING, { cause, gear });
}

type Place = Pick<Figure, "x" | "y" | "elevation">;

/** Where it stood before each step of a straight move. */
function trail(from: Place, to: Figure): Figure[] {
  const steps = Math.ceil(Math.max(SQUARE, Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / SQUARE);
  return Array.from({ length: steps }, (_, step) => {
    const along = (axis: keyof Place) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    return { ...to, x: along("x"), y: along("y"), elevation: along("elevation") };
  });
}

function leave(ctx: Context<Opportunity>, from: Place): void {
  const [{ own }, step] = [surroundings(ctx), markOf(ctx, "stepping")];
  if (!own || markOf(ctx, "fleeing")) return;
  endMark(ctx, step);
  if (step && Math.max(Math.abs(own.x - from.x), Math.abs(own.y - from.y)) <= SQUARE) return;
  const passed = trail(from, own);
  provoke(ctx, "leave", ({ melee, range }, foe) => {
    const left = distance(own, foe) > range && passed.some((place) => distance(place, foe) <= range);
    return left && (!melee || ctx.options.provokeByLeaving);
  });
}

export const events = {
  hears: [
    hear(ATTACKED, (ctx, { natural, riders, target }) => {
      if (!riders.includes(RIDER)) return natural === 1 && provoke(ctx, "fumble");
      endMark(ctx, markOf(ctx, "opening", target));
      if (ctx.creature.moment) react(ctx);
    }),
    hear(MOVED, leave),
    hear(EXPOSED, (ctx, { cause }) => {
      if (cause !== "stand") return provoke(ctx, cause);
      if (!threats(ctx, inReach).some(({ hidden }) => !hidden)) return provoke(ctx, cause);
      ctx.withdraw("stand-up", "");
      ctx.ask("stand-up", { ref: "", text: t("opportunity.askStand"), choices: ["standOpen", "standSlowly"] });
    }),
  ],
  on: {
    markEnded: (ctx, { mark }) => mark.kind === "opening" && ctx.withdraw("opportunity", mark.other),
    turnEnd: (ctx) => ctx.withdraw("stand-up", ""),
    combatEnd: (ctx) => ctx.withdraw("stand-up", ""),
  },
  riders(view, occasion) {
    if (!isAttackRoll(occasion) || !view.creature.moment || isOwnTurn(view)) return [];
    const asked = !!markOf(view, "opening", occasion.target ?? "") && !markOf(view, "reacted");
    const rider = { id: RIDER, group: "reaction", name: t("opportunity.rider"), icon: "bolt-lightning" };
    return [{ ...rider, modifiers: disadvantage("attack"), suggested: asked, presumed: asked }];
  },
} satisfies Controls<Opportunity>;
