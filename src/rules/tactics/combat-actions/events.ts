/** What follows from the combat actions as the fight goes on. */

import { areFoes, distance, distanceTo, SQUARE, surroundings } from "../../core/space.ts";
import { byId } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { hear } from "../../engine/rule.ts";
import { disadvantage } from "../../engine/modifiers.ts";
import type { Rider } from "../../engine/occasion.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { markName, marksOn } from "../marks/held.ts";
import { endMark, isOwnTurn, markOf } from "../marks/marks.ts";
import { ATTACKED, MARKED, MOVED, type Attacked } from "../marks/messages.ts";
import { suffer, tellAll } from "../marks/outcomes.ts";
import type { Mark } from "../marks/state.ts";
import { isAttackRoll } from "../marks/strikes.ts";
import type { CombatActions } from "./play.ts";
import { lookOf, OBJECT_AC, SUNDER, SUNDERED, sunderRiders } from "./sunder.ts";

/** The sender, whom it guards, has moved away. */
export const WARD_MOVED = message("wardMoved", {});

/** The sender is fleeing, and is within its reach. */
export const FLEEING_PAST = message("fleeingPast", {});

function foesOf(ctx: Context) {
  const { own, others } = surroundings(ctx);
  const foes = others.filter((figure) => areFoes(own!, figure));
  return foes.flatMap((figure) => {
    const view = ctx.other(figure.uuid);
    return view?.canAct && view.creature.moment ? { view, feet: distance(own!, figure) } : [];
  });
}

export function passFoes(ctx: Context): void {
  for (const { view, feet } of foesOf(ctx)) {
    const asked = markOf(view, "chasing", ctx.creature.uuid) ?? markOf(view, "reacted");
    if (feet <= SQUARE && !asked) ctx.tell(view.creature.uuid, FLEEING_PAST, {});
  }
}

function getAway(ctx: Context, { combat }: Mark): void {
  if (!combat || combat !== ctx.creature.moment?.combat) return;
  if (!surroundings(ctx).own) return tellAll(ctx, t("escape.unknown"));
  const near = foesOf(ctx).some(({ view, feet }) => feet <= view.read("stats").speed);
  if (near || !ctx.canAct || ctx.creature.statuses.includes("grappled"))
    return tellAll(ctx, t("escape.failed"), t("escape.tooNear"), "warning");
  tellAll(ctx, t("escape.gone"), t("escape.farEnough"), "good");
  ctx.sideEffect({ type: "leaveCombat", combat }, { type: "joinCombat", combat, initiative: ctx.read("initiative") });
}

export function sunder(ctx: Context<CombatActions>, attacked: Attacked): void {
  const { riders, target, total, natural, critical, hitSeenBy: seenBy } = attacked;
  const id = riders.find((rider) => rider.startsWith(SUNDER))?.slice(SUNDER.length);
  const bearer = id ? ctx.other(target) : undefined;
  const gear = byId(bearer?.creature.gear ?? [], id);
  if (!bearer || !gear || !(gear.kind in OBJECT_AC)) return;
  const ac = ctx.options[OBJECT_AC[gear.kind as keyof typeof OBJECT_AC]];
  const hit = critical || (natural > 1 && total >= ac);
  const text = t(hit ? "sunder.hits" : "sunder.misses", { item: lookOf(bearer, gear) });
  ctx.note(text, { detail: t("sunder.roll", { total, ac }), public: text, ...(seenBy && { seenBy }) });
  if (!hit) return;
  if (gear.magical) ctx.note(t("sunder.magical", { item: gear.name }), { gmOnly: true });
  else ctx.tell(target, SUNDERED, { gear: gear.id, destroys: critical });
}

function keepGuard(ctx: Context): void {
  for (const mark of marksOn(ctx).filter(
    ({ kind, other }) => kind.startsWith("guard") && (distanceTo(ctx, other) ?? 0) > SQUARE,
  )) {
    if (mark.kind === "guarded") ctx.tell(mark.other, WARD_MOVED, {});
    else if (isOwnTurn(ctx)) endMark(ctx, mark);
  }
}

export const events = {
  hears: [
    hear(ATTACKED, sunder),
    hear(MOVED, (ctx) => {
      keepGuard(ctx);
      if (markOf(ctx, "fleeing")) passFoes(ctx);
    }),
  ],
  on: {
    markEnded(ctx, { mark, ranOut }) {
      const { vitals } = ctx.creature;
      // More than it gave came from somewhere else, and replaced them.
      if (mark.kind === "braced" && vitals.tempHp <= mark.value) vitals.tempHp = 0;
      if (mark.kind === "fleeing" && ranOut) getAway(ctx, mark);
      if (mark.kind === "chasing") ctx.withdraw("chase", mark.other);
      if (mark.kind !== "guarding") return;
      ctx.withdraw("follow-ward", mark.other);
      if (!ranOut && ctx.other(mark.other)) ctx.tell(mark.other, MARKED, { kind: "guarded", lifted: true });
    },
    seize: (ctx, { why }) => suffer(ctx, "grappled", why),
  },
  riders(view, occasion) {
    if (isAttackRoll(occasion)) return sunderRiders(view, occasion.attack, view.other(occasion.target ?? ""));
    const tasks = occasion.tags.includes("check") ? marksOn(view).filter(({ kind }) => kind === "hindered") : [];
    const modifiers = disadvantage("check");
    return tasks.map((mark): Rider => ({
      id: mark.id,
      group: "harried",
      name: markName(mark),
      icon: "mosquito",
      modifiers,
      suggested: true,
    }));
  },
} satisfies Controls<CombatActions>;
