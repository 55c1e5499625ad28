/** Guard: a creature gives cover to a neighbour, its ward, and may spend its reaction to follow when the ward moves. */

import { nameOf } from "../../core/names.ts";
import { distanceTo, SQUARE } from "../../core/space.ts";
import { message } from "../../engine/messages.ts";
import { hear, type Answer, type Context, type Hearing } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { endMark, giveMark, isOwnTurn, markOf, marksOn, spendReaction } from "../marks/marking.ts";
import { MARKED, MOVED } from "../marks/messages.ts";
import { publicNote } from "../marks/outcomes.ts";
import { adjacent, tacticalAction } from "../marks/tactical-action.ts";
import type { CombatActions } from "./state.ts";

/** The sender, whom the creature guards, has moved away from it. */
const WARD_MOVED = message("wardMoved", {});

export const guard = tacticalAction<CombatActions>({
  icon: "user-shield",
  aimed: true,
  requires: [adjacent],
  run(ctx, { target }) {
    const former = markOf(ctx, "guarding");
    if (former?.other !== target) endMark(ctx, former);
    giveMark(ctx, "guarding", { other: target, why: t("cost.action") });
    ctx.tell(target, MARKED, { kind: "guarded" });
  },
});

export const guardMessages: Hearing<CombatActions>[] = [
  // A ward that moves away tells its guard. A guard that moves away on its own turn stops guarding.
  hear(MOVED, (ctx) => {
    const guards = marksOn(ctx).filter(({ kind }) => kind === "guarded" || kind === "guarding");
    for (const mark of guards.filter(({ other }) => (distanceTo(ctx, other) ?? 0) > SQUARE)) {
      if (mark.kind === "guarded") ctx.tell(mark.other, WARD_MOVED, {});
      else if (isOwnTurn(ctx)) endMark(ctx, mark);
    }
  }),
  hear(WARD_MOVED, (ctx, _, ward) => {
    ctx.withdraw("follow-ward", ward);
    if (!ctx.canAct || markOf(ctx, "reacted")) return endMark(ctx, markOf(ctx, "guarding", ward));
    const text = t("guard.ask", { name: nameOf(ctx, ward), feet: Math.floor(ctx.read("stats").speed / 2) });
    ctx.ask("follow-ward", { ref: ward, text, choices: ["keepUp", "letGo"] });
  }),
];

export function answerFollowWard(ctx: Context, { ref: ward, choice }: Answer): void {
  publicNote(ctx, t(`guard.${choice}`, { name: nameOf(ctx, ward) }));
  if (choice === "keepUp") spendReaction(ctx);
  else endMark(ctx, markOf(ctx, "guarding", ward));
}

/** When a guard's mark runs out, the ward's runs out with it. Otherwise the ward has to be told. */
export function stopGuarding(ctx: Context<CombatActions>, ward: string, ranOut: boolean): void {
  ctx.withdraw("follow-ward", ward);
  if (!ranOut && ctx.other(ward)) ctx.tell(ward, MARKED, { kind: "guarded", lifted: true });
}
