/** A helper's spell slots, which go into a project only once the helper has agreed. */

import * as v from "valibot";
import { nameOf } from "../../core/names.ts";
import { byId, without } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { hear } from "../../engine/rule.ts";
import type { Row } from "../../engine/panels.ts";
import type { Action, Context, Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Crafting, Project } from "./state.ts";

const SLOTS_ASKED = message("craftSlotsAsked", { project: v.string(), item: v.string(), level: v.number() });

/** An agreement holds for one crafter's project, at the level that was asked for. */
export function lendsTo(helper: View<Crafting>, { creature }: View, { id, slot }: Project): boolean {
  const loan = byId(helper.state.loans, id);
  return !!loan?.agreed && loan.crafter === creature.uuid && loan.level >= slot;
}

/** Asks the project's helper, unless that one has agreed already or has no slot that would do. */
export function askForSlots(ctx: Context<Crafting>, project: Project): void {
  const { id, name: item, slot: level } = project;
  const helper = level ? ctx.other(project.helper) : undefined;
  if (!helper?.creature.slots.some((slot) => slot.level >= level && slot.max) || lendsTo(helper, ctx, project)) return;
  ctx.note(t("crafting.asksForSlots", { name: nameOf(ctx, project.helper), item }));
  ctx.tell(project.helper, SLOTS_ASKED, { project: id, item, level });
}

/** Those whose project is still under way, with this creature as its helper. */
const openLoans = (view: View<Crafting>) =>
  view.state.loans.filter(
    ({ id, crafter }) => byId(view.other(crafter)?.state.projects ?? [], id)?.helper === view.creature.uuid,
  );

export const loanRows = (view: View<Crafting>): Row[] =>
  openLoans(view)
    .filter(({ agreed }) => agreed)
    .map(({ id, crafter, item, level }) => ({
      target: id,
      name: t("crafting.lending", { name: nameOf(view, crafter), item, level }),
      icon: "wand-sparkles",
    }));

export const slotsAsked = hear(SLOTS_ASKED, (ctx: Context<Crafting>, { project: id, item, level }, crafter) => {
  for (const loan of ctx.state.loans) {
    if (loan.id === id || !openLoans(ctx).includes(loan)) ctx.withdraw("lend-slots", loan.id);
  }
  ctx.state.loans = [...without(openLoans(ctx), id), { id, crafter, item, level, agreed: false }];
  const text = t("crafting.askSlots", { name: nameOf(ctx, crafter), item, level });
  // The first choice is taken where a question is settled without an answer.
  ctx.ask("lend-slots", { ref: id, text, choices: ["keepSlots", "lendSlots"] });
});

function keepSlots(ctx: Context<Crafting>, id: string): void {
  ctx.state.loans = without(ctx.state.loans, id);
  ctx.note(t("crafting.keepsSlots"));
}

export const loanPrompts: NonNullable<Controls<Crafting>["prompts"]> = {
  "lend-slots"(ctx, { ref, choice }) {
    const loan = byId(openLoans(ctx), ref);
    if (!loan || choice !== "lendSlots") return keepSlots(ctx, ref);
    loan.agreed = true;
    ctx.note(t("crafting.lending", { name: nameOf(ctx, loan.crafter), item: loan.item, level: loan.level }));
  },
};

export const stopLending: Action<Crafting> = {
  icon: "ban",
  access: "owner",
  targeted: true,
  offered: (view, id) => !!byId(openLoans(view), id)?.agreed,
  run: (ctx, { target = "" }) => keepSlots(ctx, target),
};
