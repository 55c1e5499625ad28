/** What parts cost. They are paid for with what has been salvaged, and then from the purse. */

import { cannotPay } from "../../core/results.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import type { Crafting } from "./state.ts";

/** The share of an item's price that its parts cost. */
export const PARTS_PERCENT = 40;

/** The smaller share that is paid for improvised items, for art, and to remove a defect. */
export const SCRAP_PERCENT = 10;

export const shareOf = (copper: number, percent: number): number => Math.ceil((copper * percent) / 100);

export const cannotBuy = (view: View<Crafting>, cost: number): Text | undefined =>
  cannotPay(view, cost - view.state.salvage);

/** Pays for parts, and returns the words for that. */
export function buyParts({ state, creature }: Context<Crafting>, cost: number): Text {
  const salvaged = Math.min(cost, state.salvage);
  state.salvage -= salvaged;
  creature.vitals.copper -= cost - salvaged;
  return t(salvaged ? "crafting.partsSalvaged" : "crafting.parts", { cost: money(cost), salvaged: money(salvaged) });
}
