/** A helper's spell slots, which go into a project only once the helper has agreed. */

import { nameOf } from "../../core/names.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Row } from "../../engine/panels.ts";
import type { Answer, BuiltAction, Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { SLOTS_ASKED, type Crafting, type Project } from "./state.ts";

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

/** The loans whose projects are still under way, and still have this creature as their helper. */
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

/** Puts a crafter's request to the helper's player. Earlier requests that are repeated or out of date are dropped. */
export function askToLend(
  ctx: Context<Crafting>,
  asked: { project: string; item: string; level: number },
  crafter: string,
): void {
  const { project: id, item, level } = asked;
  for (const loan of ctx.state.loans) {
    if (loan.id === id || !openLoans(ctx).includes(loan)) ctx.withdraw("lend-slots", loan.id);
  }
  ctx.state.loans = [...without(openLoans(ctx), id), { id, crafter, item, level, agreed: false }];
  const text = t("crafting.askSlots", { name: nameOf(ctx, crafter), item, level });
  // The first choice is taken where a question is settled without an answer.
  ctx.ask("lend-slots", { ref: id, text, choices: ["keepSlots", "lendSlots"] });
}

function keepSlots(ctx: Context<Crafting>, id: string): void {
  ctx.state.loans = without(ctx.state.loans, id);
  ctx.note(t("crafting.keepsSlots"));
}

export function answerLoan(ctx: Context<Crafting>, { ref, choice }: Answer): void {
  const loan = byId(openLoans(ctx), ref);
  if (!loan || choice !== "lendSlots") return keepSlots(ctx, ref);
  loan.agreed = true;
  ctx.note(t("crafting.lending", { name: nameOf(ctx, loan.crafter), item: loan.item, level: loan.level }));
}

/** Spends a slot on a crafter's check. That crafter may be this creature itself. */
export function spendSlot(ctx: Context<Crafting>, { slot: id }: { slot: string }, crafter: string): void {
  const slot = byId(ctx.creature.slots, id);
  if (!slot?.value) return;
  slot.value--;
  if (crafter !== ctx.creature.uuid) ctx.note(t("crafting.lendsSlot", { level: slot.level }));
}

export const stopLending: BuiltAction<Crafting> = rowAction({
  icon: "ban",
  access: "owner",
  row: (view, id) => byId(openLoans(view), id),
  offered: (_, loan) => loan.agreed,
  run: (ctx, { row: loan }) => keepSlots(ctx, loan.id),
});
