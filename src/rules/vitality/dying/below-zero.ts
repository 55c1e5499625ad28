/** Negative hit points, with or without a Disabled range. */

import { endStable, faceDeath } from "../../core/death.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { fatalDeficit, isConscious, isStable, type Dying } from "./state.ts";

export function stateName(view: View<Dying>): Text {
  const hp = 0 - view.state.deficit;
  return t(isConscious(view) ? "dying.disabledAt" : isStable(view) ? "dying.stableAt" : "dying.dyingAt", { hp });
}

/** Says where it stands now, and sees to its death if it has sunk that far. */
export function report(ctx: Context<Dying>, detail?: Text, tone: "harm" | "good" = "harm"): void {
  const shown = t(isConscious(ctx) ? "status.owDisabled" : "status.unconscious");
  ctx.note(stateName(ctx), { detail, tone, public: shown, follow: "" });
  if (ctx.state.deficit >= fatalDeficit(ctx)) faceDeath(ctx, "deficit");
}

export function sink(ctx: Context<Dying>, points: number, detail: Text): void {
  ctx.state.deficit += points;
  ctx.state.wakesAt = null;
  endStable(ctx);
  report(ctx, detail);
}
