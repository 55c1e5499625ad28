/** The outcomes that several tactics share: a note for everyone, a status, and a push. */

import { setStatus } from "../../engine/creature.ts";
import type { Tone } from "../../engine/panels.ts";
import type { Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";

/** Adds a line to the card that every player may read. Its `detail` is only for the GM and the creature's owners. */
export function publicNote(ctx: Context, text: Text, detail?: Text, tone: Tone = "plain"): void {
  ctx.note(text, { detail, tone, public: text });
}

/**
 * Gives the creature one of dnd5e's conditions, which stays until somebody switches it off. If the creature is immune,
 * onlookers are told only that it has `resisted`.
 *
 * @example
 * giveStatus(ctx, "prone", t("rider.bashProne.name"));
 */
export function giveStatus(ctx: Context, id: "prone" | "grappled", why?: Text, resisted = t("contest.resists")): void {
  if (ctx.creature.immunities.includes(id))
    return ctx.note(t("marks.unaffected"), { detail: why, tone: "good", public: resisted });
  setStatus(ctx.creature, id, true);
  publicNote(ctx, t(`status.${id}`), why, "harm");
}

/** Says that the creature is pushed. The players move its token, since only they know what is in the way. */
export const notePush = (ctx: Context, why?: Text): void => publicNote(ctx, t("marks.pushed"), why, "warning");
