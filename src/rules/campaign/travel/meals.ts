import { countRations, needsFood } from "../../core/food.ts";
import { sum } from "../../engine/lists.ts";
import type { Arrival } from "./messages.ts";
import type { Party } from "./plan.ts";
import { foraged } from "./route.ts";
import { dayOf } from "./state.ts";

export type Provisions = Pick<Arrival, "found" | "shares" | "meal" | "giver">;

/** The rations that the group itself holds. */
export interface Stores {
  name: string;
  stacks: { item: string; quantity: number }[];
}

/** How each stack stands before and after, for those that `count` rations come from. */
export function drawOn({ stacks }: Stores, count: number) {
  return stacks.flatMap(({ item, quantity: from }) => {
    const taken = Math.min(count, from);
    count -= taken;
    return taken ? { item, from, to: from - taken } : [];
  });
}

/**
 * Each traveller's food, in order, and how many rations the stores give. A character who has not eaten today eats its
 * own, or else the group's, or else one from the character who has most.
 */
export function mealsOf({ travellers, plan, options }: Party, stores: Stores): { each: Provisions[]; taken: number } {
  const packs = travellers.map(({ view }) => {
    const { state, creature } = view;
    const found = state.activity === "forage" && state.total !== null ? foraged(state.total, plan.land, options) : 0;
    const stock = countRations(view) + found;
    // A meal on the road still counts as `fed` on a later day, if no long rest came between.
    const hungry = needsFood(view) && !(state.ate ? dayOf(view).ate : view.fact("fed"));
    const provisions: Provisions = {
      found,
      shares: 0,
      meal: hungry ? (stock ? "own" : "none") : "needless",
      giver: "",
    };
    // What an NPC carries is its own secret, but what it forages is for the party.
    return {
      name: creature.hidden ? "" : creature.name,
      spare: creature.npc ? found : stock - Number(provisions.meal === "own"),
      provisions,
    };
  });
  let taken = 0;
  for (const { provisions } of packs.filter((pack) => pack.provisions.meal === "none")) {
    const richest = packs.reduce((best, pack) => (pack.spare > best.spare ? pack : best));
    if (taken < sum(stores.stacks, ({ quantity }) => quantity)) {
      taken++;
      Object.assign(provisions, { meal: "given", giver: stores.name });
    } else if (richest.spare) {
      richest.spare--;
      richest.provisions.shares++;
      Object.assign(provisions, { meal: "given", giver: richest.name });
    }
  }
  return { each: packs.map(({ provisions }) => provisions), taken };
}
