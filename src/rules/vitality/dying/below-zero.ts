/** Negative hit points, with or without a Disabled range. How far a creature is below 0 is called its deficit. */

import { endStable, faceDeath } from "../../core/death.ts";
import type { Incoming } from "../../engine/events.ts";
import { forbid, HALF_SPEED, status, type Modifier, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Panel } from "../../engine/panels.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { disabledLimit, isConscious, isDown, isStable, usesDoor, type Dying } from "./state.ts";

export const deficitOf = (view: View<Dying>): number =>
  usesDoor(view) || view.creature.vitals.hp > 0 ? 0 : view.state.deficit;

/** The deficit at which the creature dies. */
export const fatalDeficit = ({ creature }: View): number => Math.max(1, creature.scores.con);

/** Whether the creature loses a hit point at the end of each of its turns. */
export const isSinking = (view: View<Dying>): boolean =>
  !usesDoor(view) && isConscious(view) === false && !isStable(view) && view.state.deficit < fatalDeficit(view);

/** Adds to the deficit the part of a hit that went past 0 hit points, or takes healing off it. */
export function updateDeficit(view: View<Dying>, event: Incoming): void {
  const { state } = view;
  if (event.type === "healed") state.deficit = Math.max(0, state.deficit - event.amount);
  else if (event.type === "hit" && isDown(view) && !usesDoor(view)) state.deficit += event.past ?? 0;
}

/** Takes hit points from a creature that is already down. */
export function sink(ctx: Context<Dying>, points: number, detail: Text): void {
  ctx.state.deficit += points;
  ctx.state.wakesAt = null;
  endStable(ctx);
  reportDeficit(ctx, detail);
}

/** Puts the creature's hit points on the card, and has it face death if its deficit is fatal. */
export function reportDeficit(ctx: Context<Dying>, detail?: Text, tone: "harm" | "good" = "harm"): void {
  const shown = t(isConscious(ctx) ? "status.owDisabled" : "status.unconscious");
  ctx.note(describeDeficit(ctx), { detail, tone, public: shown, follow: "" });
  if (ctx.state.deficit >= fatalDeficit(ctx)) faceDeath(ctx, "deficit");
}

export function describeDeficit(view: View<Dying>): Text {
  // Subtracting from 0 avoids JavaScript's negative zero.
  const hp = 0 - view.state.deficit;
  if (isConscious(view)) return t("dying.disabledAt", { hp });
  return t(isStable(view) ? "dying.stableAt" : "dying.dyingAt", { hp });
}

/** Says what lies ahead of a creature that is down and not stable. */
export function outlook(view: View<Dying>): Text {
  if (isConscious(view)) return t("dying.disabledHint", { count: view.options.disabledActionCost });
  const fatal = -fatalDeficit(view);
  const count = fatalDeficit(view) - view.state.deficit;
  return count > 0 ? t("dying.diesIn", { count, fatal }) : t("dying.atDeath", { fatal });
}

/** The modifiers of a creature that is down. It makes no death saves, whether it is Disabled or unconscious. */
export function modifiersWhileDown(view: View<Dying>): ModifierGroup {
  const noSaves = forbid("save.death");
  if (!isConscious(view))
    return {
      id: "down",
      name: t("dying.down"),
      icon: "person-falling",
      modifiers: [status("unconscious"), ...noSaves],
    };
  const count = view.options.disabledActionCost;
  const modifiers: Modifier[] = [status("owDisabled"), HALF_SPEED, { kind: "oneOf", acts: ["action", "move"] }];
  if (count) modifiers.push({ kind: "price", acts: ["action"], text: t("dying.actionCost", { count }) });
  return { id: "disabled", name: t("status.owDisabled"), icon: "person-cane", modifiers: [...modifiers, ...noSaves] };
}

/** The hit points down to which the creature is Disabled, and at which it dies, for the sheet's tab. */
export function deficitLimits(view: View<Dying>): Panel["stats"] {
  const stat = (id: string, deficit: number) => ({
    label: t(`dying.limit.${id}.name`),
    value: deficit ? `−${deficit}` : "0",
    detail: t(`dying.limit.${id}.detail`),
  });
  const dead = stat("dead", fatalDeficit(view));
  return disabledLimit(view) < 0 ? [dead] : [stat("disabled", disabledLimit(view)), dead];
}
