/** What several tactics do to a creature. */

import { setStatus } from "../../engine/creature.ts";
import { message } from "../../engine/messages.ts";
import type { Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";

/** The sender has let go of it. */
export const FREED = message("freed", {});

/** It has gone to the ground with the creature that it pins. */
export const TOPPLED = message("toppled", {});

export function tellAll(
  ctx: Context,
  text: Text,
  detail?: Text,
  tone: "harm" | "good" | "plain" | "warning" = "plain",
): void {
  ctx.note(text, { detail, tone, public: text });
}

/** One of dnd5e's own conditions, which stays until the table ends it. To onlookers, one who is immune has resisted. */
export function suffer(ctx: Context, status: "prone" | "grappled", why?: Text, resisted = t("contest.resists")): void {
  if (ctx.creature.immunities.includes(status))
    return ctx.note(t("marks.unaffected"), { detail: why, tone: "good", public: resisted });
  setStatus(ctx.creature, status, true);
  tellAll(ctx, t(`status.${status}`), why, "harm");
}

export const knockProne = (ctx: Context, why?: Text): void => suffer(ctx, "prone", why);

/** The table moves the token, since only it knows what is in the way. */
export const pushed = (ctx: Context, why?: Text): void => tellAll(ctx, t("marks.pushed"), why, "warning");
