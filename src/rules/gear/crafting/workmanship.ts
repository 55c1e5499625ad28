/** Removing defects, investing gold, and inspecting or setting workmanship, on a project or a finished item. */

import { unable } from "../../core/able.ts";
import { cannotPay, joined } from "../../core/results.ts";
import { knowsCraft } from "../../core/trades.ts";
import { onePiece } from "../../engine/creature.ts";
import { flag, number } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { Actions, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { GOLD, money } from "../../engine/units.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { describeWorth, gradeName } from "./appraisal.ts";
import { checkFor, craftCheck } from "./checks.ts";
import { buyParts, cannotBuy, SCRAP_PERCENT, shareOf } from "./parts.ts";
import { plan } from "./plans.ts";
import { craftOf, RUINED } from "./quality.ts";
import type { Crafting } from "./state.ts";
import { craftResult, notNow, projectAt } from "./working.ts";

const gearAt = ({ creature }: View, id?: string) => creature.gear.find((gear) => gear.id === id && !gear.natural);

/**
 * Finds a project or a finished item, and gives both the same shape. `made` is its stored workmanship, and `open` says
 * whether gold can be invested in it. A stack is worked on as a whole.
 */
function pieceAt(view: View<Crafting>, id?: string) {
  const [project, gear] = [projectAt(view, id), gearAt(view, id)];
  if (project) {
    const { name, price, pieces, craft, goal } = project;
    return { made: project, name, price, pieces, craft, open: goal === "make", check: () => checkFor(view, project) };
  }
  const ware = gear && byId(view.read("inventory"), gear.id);
  if (!ware || !gear.quantity) return undefined;
  const [made, craft] = [view.gearState(gear), craftOf(view, gear)];
  const check = () => craftCheck(view, craft, plan(view, ware, {}).project.dc);
  return { made, name: gear.name, price: ware.price, pieces: gear.quantity, craft, open: true, check };
}

const fixCost = ({ price, pieces }: { price: number; pieces: number }) => shareOf(price * pieces, SCRAP_PERCENT);

const inCopper = (gold: number) => Math.round(gold * GOLD);

export const workmanshipActions: Actions<Crafting> = {
  removeDefect: rowAction({
    icon: "screwdriver",
    access: "owner",
    row: pieceAt,
    offered: (_, { made }) => made.defects > made.permanent && !("hidden" in made && made.hidden),
    label: (_, piece) => ({ cost: money(fixCost(piece)) }),
    refusal: (view, { row: piece }) => notNow(view) ?? cannotBuy(view, fixCost(piece)),
    check: (_, { row: piece }) => piece.check(),
    run(ctx, { row: piece }, { total }) {
      const { made, name: item, craft } = piece;
      const { dc } = piece.check();
      const detail = joined(craftResult(craft, total, dc), buyParts(ctx, fixCost(piece)));
      ctx.state.worked = true;
      if (total >= dc) {
        made.defects--;
        ctx.note(t("crafting.fixed", { item }), { detail, tone: "good" });
      } else {
        made.permanent++;
        ctx.note(t("crafting.unfixable", { item }), { detail, tone: "harm" });
      }
    },
  }),
  investGold: rowAction({
    icon: "gem",
    access: "owner",
    row: pieceAt,
    offered: (_, piece) => piece.open,
    inputs: () => ({ craftGold: { type: "money", default: 10 } }),
    refusal(view, { inputs }) {
      const cost = inCopper(inputs.craftGold);
      return unable(view) ?? (cost ? cannotPay(view, cost) : t("crafting.needsGold"));
    },
    run(ctx, { row: piece, target, inputs }) {
      const cost = inCopper(inputs.craftGold);
      // The gold goes into one piece of a stack.
      const gear = gearAt(ctx, target);
      const made = gear ? ctx.gearState(onePiece(ctx.creature, gear, () => ctx.id())) : piece.made;
      made.invested += cost;
      ctx.creature.vitals.copper -= cost;
      ctx.note(t("crafting.invests", { gold: money(cost), item: piece.name }));
    },
  }),
  inspectItem: rowAction({
    icon: "magnifying-glass",
    access: "owner",
    row: gearAt,
    offered(view, gear) {
      const { maker, inspectors } = view.gearState(gear);
      const { uuid } = view.creature;
      return maker !== uuid && !byId(inspectors, uuid) && knowsCraft(view, craftOf(view, gear));
    },
    refusal: unable,
    check: (view, { row: gear }) => craftCheck(view, craftOf(view, gear), view.options.inspectDc),
    run(ctx, { row: gear }, { total }) {
      const made = ctx.gearState(gear);
      const dc = ctx.options.inspectDc;
      const count = made.hidden && total >= dc ? made.defects : 0;
      made.inspectors.push({ id: ctx.creature.uuid });
      if (total >= dc) made.hidden = false;
      const text = t(count ? "crafting.found" : "crafting.foundNothing", { item: gear.name, count });
      ctx.note(text, { detail: craftResult(craftOf(ctx, gear), total, dc), tone: count ? "warning" : "plain" });
    },
  }),
  setWorkmanship: rowAction({
    icon: "pen",
    access: "gm",
    row: gearAt,
    inputs(view, gear) {
      const { defects, hidden, masterwork, broken, invested } = view.gearState(gear);
      return {
        craftDefects: number(defects, 0, RUINED),
        craftHidden: flag(hidden),
        craftMasterwork: flag(masterwork),
        craftBroken: flag(broken),
        craftGold: { type: "money", default: invested / GOLD },
      };
    },
    refusal: (_, { inputs }) => (inputs.craftMasterwork && inputs.craftDefects ? t("crafting.notBoth") : undefined),
    run(ctx, { row: gear, inputs }) {
      const made = ctx.gearState(gear);
      made.defects = inputs.craftDefects;
      made.permanent = Math.min(made.permanent, made.defects);
      made.masterwork = inputs.craftMasterwork;
      made.broken = inputs.craftBroken;
      made.invested = inCopper(inputs.craftGold);
      made.hidden = inputs.craftHidden;
      // Once the defects are hidden afresh, everyone may inspect the item again.
      if (made.hidden) made.inspectors = [];
      const detail = describeWorth(ctx, gear.price, made);
      ctx.note(t("crafting.graded", { item: gear.name, grade: gradeName(made) }), { detail, gmOnly: true });
    },
  }),
};
