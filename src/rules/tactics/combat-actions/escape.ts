/** Escape: a creature flees, the foes that it passes may grab it, and it leaves the combat if it gets far enough away. */

import { nameOf } from "../../core/names.ts";
import { areFoes, distance, SQUARE, surroundings } from "../../core/space.ts";
import { message } from "../../engine/messages.ts";
import { hear, type Answer, type Context, type Hearing, type View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { bestCheck, challenge } from "../marks/contests.ts";
import type { Mark } from "../marks/kinds.ts";
import { giveMark, markOf, spendReaction } from "../marks/marking.ts";
import { MOVED } from "../marks/messages.ts";
import { publicNote } from "../marks/outcomes.ts";
import { tacticalAction } from "../marks/tactical-action.ts";
import type { CombatActions } from "./state.ts";

/** The sender is fleeing, and is within the creature's reach. */
const FLEEING_PAST = message("fleeingPast", {});

/** The foes that are in the combat and can act, each with its distance. */
function activeFoes(view: View) {
  const { own, others } = surroundings(view);
  if (!own) return [];
  return others.flatMap((figure) => {
    const foe = areFoes(own, figure) ? view.other(figure.uuid) : undefined;
    return foe?.canAct && foe.creature.moment ? { foe, feet: distance(own, figure) } : [];
  });
}

/** Each adjacent foe that still has its reaction gets one chance to grab. */
function offerGrabs(ctx: Context): void {
  for (const { foe, feet } of activeFoes(ctx)) {
    const hadItsChance = markOf(foe, "chasing", ctx.creature.uuid) ?? markOf(foe, "reacted");
    if (feet <= SQUARE && !hadItsChance) ctx.tell(foe.creature.uuid, FLEEING_PAST, {});
  }
}

export const escape = tacticalAction<CombatActions>({
  icon: "person-running",
  requires: [(view) => !view.creature.moment && t("needs.combat")],
  run(ctx) {
    giveMark(ctx, "fleeing", { why: t("cost.action") });
    offerGrabs(ctx);
  },
});

export const escapeMessages: Hearing<CombatActions>[] = [
  hear(MOVED, (ctx) => {
    if (markOf(ctx, "fleeing")) offerGrabs(ctx);
  }),
  hear(FLEEING_PAST, (ctx, _, other) => {
    giveMark(ctx, "chasing", { other });
    const text = t("escape.ask", { name: nameOf(ctx, other) });
    ctx.ask("chase", { ref: other, text, choices: ["grab", "holdBack"] });
  }),
];

export function answerChase(ctx: Context<CombatActions>, { ref, choice }: Answer): void {
  if (choice !== "grab") return ctx.note(t("opportunity.heldBack"));
  spendReaction(ctx);
  ctx.ask("grab", { ref, text: t("escape.askGrab", { name: nameOf(ctx, ref) }), roll: bestCheck(ctx, ["ath"]) });
}

export function answerGrab(ctx: Context, { ref, total }: Answer): void {
  if (ctx.other(ref)) challenge(ctx, "grapple", ref, total, t("cost.reaction"));
}

/** When its next turn starts, a fleeing creature leaves the combat if it is free and no foe is within one move of it. */
export function finishEscape(ctx: Context, { combat }: Mark): void {
  if (!combat || combat !== ctx.creature.moment?.combat) return;
  if (!surroundings(ctx).own) return publicNote(ctx, t("escape.unknown"));
  const isPursued = activeFoes(ctx).some(({ foe, feet }) => feet <= foe.read("stats").speed);
  if (isPursued || !ctx.canAct || ctx.creature.statuses.includes("grappled"))
    return publicNote(ctx, t("escape.failed"), t("escape.tooNear"), "warning");
  publicNote(ctx, t("escape.gone"), t("escape.farEnough"), "good");
  ctx.sideEffect({ type: "leaveCombat", combat }, { type: "joinCombat", combat, initiative: ctx.read("initiative") });
}
