/** Who eats whose rations at the end of a stage, and what each traveller then does with its own pack. */

import { ATE, countRations, eatRation, needsFood, rationOf } from "../../core/food.ts";
import { sum } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Arrival } from "./messages.ts";
import type { Party } from "./plan.ts";
import { foraged } from "./route.ts";
import { dayOf, type Travel } from "./state.ts";

type Provisions = Pick<Arrival, "found" | "shares" | "meal" | "giver">;

/** The rations that the group itself holds. */
export interface Stores {
  name: string;
  stacks: { item: string; quantity: number }[];
}

/** The quantities before and after of the stacks that `count` rations are taken from. */
export function drawOn({ stacks }: Stores, count: number) {
  return stacks.flatMap(({ item, quantity: from }) => {
    const taken = Math.min(count, from);
    count -= taken;
    return taken ? { item, from, to: from - taken } : [];
  });
}

/**
 * Each traveller with its food, and how many rations the stores give. A character who has not eaten today eats its own
 * ration, or else the group's, or else one from the character who has most.
 */
export function mealsOf({ travellers, plan, options }: Party, stores: Stores) {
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
      view,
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
  return { each: packs.map(({ view, provisions }) => ({ view, provisions })), taken };
}

/** Has a traveller pack what it foraged, eat, and hand over the rations that it shares. */
export function provision(ctx: Context<Travel>, { found, shares, meal, giver }: Provisions): void {
  const pack = ctx.creature.gear.find(({ kind }) => kind === "food");
  if (found && pack) {
    pack.quantity += found;
    const detail = t("starvation.rations", { count: countRations(ctx) });
    ctx.note(t("travel.found", { count: found }), { detail, tone: "good" });
  }
  const ration = meal === "own" && rationOf(ctx);
  if (ration) ctx.note(t("travel.eats"), { detail: eatRation(ration) });
  else if (meal === "given")
    ctx.note(t("travel.eats"), { detail: t("travel.givenBy", { name: giver || t("card.someone") }) });
  else if (meal !== "needless") ctx.note(t("travel.noFood"), { tone: "warning" });
  if (ration || meal === "given") {
    ctx.state.ate = true;
    ctx.tell(ctx.creature.uuid, ATE, {});
  }
  const given = Array.from({ length: Math.min(shares, countRations(ctx)) }).flatMap(() => {
    const spare = rationOf(ctx);
    return spare ? eatRation(spare) : [];
  });
  if (given.length) ctx.note(t("travel.shares", { count: given.length }), { detail: given.at(-1) });
}
