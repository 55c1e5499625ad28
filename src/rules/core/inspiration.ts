/** Offers and spends Inspiration, from the party's pool or a character's own. */

import { PARTY } from "../engine/events.ts";
import type { Context, View } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";

/**
 * Whether to stop and offer Inspiration. A character's own counts as one point, except in automatic mode, which waits
 * only for a pool that the GM has chosen to fill.
 */
export const hasInspiration = (view: View): boolean =>
  !view.creature.npc && (view.inspiration > 0 || (!view.automatic && view.creature.vitals.inspiration > 0));

export const inspirationOnOffer = (view: View): Text =>
  view.inspiration > 0 ? t("inspiration.pool", { count: view.inspiration }) : t("inspiration.own");

/**
 * Spends a point, from the party's pool first. Returns false if somebody else has spent the last one since the offer.
 */
export function spendInspiration(ctx: Context): boolean {
  const { vitals } = ctx.creature;
  const left = ctx.inspiration > 0 || vitals.inspiration > 0;
  if (ctx.inspiration > 0) ctx.send(PARTY, { type: "inspiration", points: -1 }, { type: "inspiration", points: 1 });
  else vitals.inspiration = 0;
  ctx.note(t(left ? "inspiration.spent" : "inspiration.gone"));
  return left;
}
