/** Negative hit points, with or without a Disabled range. */

import { endStable, faceDeath } from "../../core/death.ts";
import type { Incoming } from "../../engine/events.ts";
import { forbid, HALF_SPEED, status, type Condition, type Modifier } from "../../engine/modifiers.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { fatalDeficit, hasDoor, isConscious, isDown, isStable, type Dying } from "./state.ts";

const disabled = (count: number): Modifier[] => [
  status("owDisabled"),
  HALF_SPEED,
  { kind: "oneOf", acts: ["action", "move"] },
  ...(count ? [{ kind: "price", acts: ["action"], text: t("dying.actionCost", { count }) } satisfies Modifier] : []),
];

export function belowZeroCondition(view: View<Dying>): Condition {
  const noSaves = forbid("save.death");
  return isConscious(view)
    ? {
        id: "disabled",
        name: t("status.owDisabled"),
        icon: "person-cane",
        modifiers: [...disabled(view.options.disabledActionCost), ...noSaves],
      }
    : { id: "down", name: t("dying.down"), icon: "person-falling", modifiers: [status("unconscious"), ...noSaves] };
}

/** What a hit or healing does to the deficit. */
export function reckon(view: View<Dying>, event: Incoming): void {
  const { state } = view;
  if (event.type === "healed") state.deficit = Math.max(0, state.deficit - event.amount);
  else if (event.type === "hit" && isDown(view) && !hasDoor(view)) {
    state.deficit += event.past ?? 0;
  }
}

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
