/** Defects, investment and appraisal, on a project or a finished item, and how shoddy work fails. */

import { unable } from "../../core/able.ts";
import { cannotPay, joined } from "../../core/results.ts";
import { knowsCraft } from "../../core/trades.ts";
import { onePiece, type Gear } from "../../engine/creature.ts";
import type { Events } from "../../engine/events.ts";
import { flag, number, type Fields } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { Action, Context, Use, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { GOLD, money } from "../../engine/units.ts";
import { describeWorth, gradeName } from "./appraisal.ts";
import { checkFor, craftCheck } from "./checks.ts";
import { plan, SCRAP_PERCENT, shareOf } from "./plans.ts";
import { buyParts, cannotBuy } from "./purse.ts";
import { craftOf, isGraded, RUINED } from "./quality.ts";
import type { Crafting } from "./state.ts";
import { craftResult, notNow, projectAt } from "./working.ts";

const gearAt = ({ creature }: View, id?: string) => creature.gear.find((gear) => gear.id === id && !gear.natural);

/** A project that makes something, or a finished item. A stack is worked on as a whole. */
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

const fixCost = (view: View<Crafting>, id?: string) =>
  shareOf(pieceAt(view, id)!.price * pieceAt(view, id)!.pieces, SCRAP_PERCENT);

const investment = ({ inputs }: Use) => Math.round((inputs.craftGold as number) * GOLD);

export const workmanship: Record<string, Action<Crafting>> = {
  removeDefect: {
    icon: "screwdriver",
    access: "owner",
    targeted: true,
    offered(view, id) {
      const made = pieceAt(view, id)?.made;
      return !!made && made.defects > made.permanent && !("hidden" in made && made.hidden);
    },
    label: (view, id) => ({ cost: money(fixCost(view, id)) }),
    refusal: (view, { target }) => notNow(view) ?? cannotBuy(view, fixCost(view, target)),
    check: (view, { target }) => pieceAt(view, target)!.check(),
    run(ctx, { target }, { total }) {
      const { made, name: item, craft, check } = pieceAt(ctx, target)!;
      const { dc } = check();
      const detail = joined(craftResult(craft, total, dc), buyParts(ctx, fixCost(ctx, target)));
      ctx.state.worked = true;
      if (total >= dc) made.defects--;
      else made.permanent++;
      ctx.note(t(total >= dc ? "crafting.fixed" : "crafting.unfixable", { item }), {
        detail,
        tone: total >= dc ? "good" : "harm",
      });
    },
  },
  investGold: {
    icon: "gem",
    access: "owner",
    targeted: true,
    offered: (view, id) => !!pieceAt(view, id)?.open,
    inputs: () => ({ craftGold: { type: "money", default: 10 } }),
    refusal: (view, use) =>
      unable(view) ?? (investment(use) ? cannotPay(view, investment(use)) : t("crafting.needsGold")),
    run(ctx, use) {
      const gear = gearAt(ctx, use.target);
      const { made: whole, name: item } = pieceAt(ctx, use.target)!;
      const made = gear ? ctx.gearState(onePiece(ctx.creature, gear, () => ctx.id())) : whole;
      made.invested += investment(use);
      ctx.creature.vitals.copper -= investment(use);
      ctx.note(t("crafting.invests", { gold: money(investment(use)), item }));
    },
  },
  inspectItem: {
    icon: "magnifying-glass",
    access: "owner",
    targeted: true,
    offered(view, id) {
      const gear = gearAt(view, id);
      const { maker, inspectors = [] } = gear ? view.gearState(gear) : {};
      const { uuid } = view.creature;
      return !!gear && maker !== uuid && !byId(inspectors, uuid) && knowsCraft(view, craftOf(view, gear));
    },
    refusal: unable,
    check: (view, { target }) => craftCheck(view, craftOf(view, gearAt(view, target)!), view.options.inspectDc),
    run(ctx, { target }, { total }) {
      const gear = gearAt(ctx, target)!;
      const [made, dc] = [ctx.gearState(gear), ctx.options.inspectDc];
      const count = made.hidden && total >= dc ? made.defects : 0;
      made.inspectors.push({ id: ctx.creature.uuid });
      if (total >= dc) made.hidden = false;
      const text = t(count ? "crafting.found" : "crafting.foundNothing", { item: gear.name, count });
      ctx.note(text, { detail: craftResult(craftOf(ctx, gear), total, dc), tone: count ? "warning" : "plain" });
    },
  },
  setWorkmanship: {
    icon: "pen",
    access: "gm",
    targeted: true,
    offered: (view, id) => !!gearAt(view, id),
    inputs(view, id): Fields {
      const { defects, hidden, masterwork, broken, invested } = view.gearState(gearAt(view, id)!);
      return {
        craftDefects: number(defects, 0, RUINED),
        craftHidden: flag(hidden),
        craftMasterwork: flag(masterwork),
        craftBroken: flag(broken),
        craftGold: { type: "money", default: invested / GOLD },
      };
    },
    refusal: (_, { inputs }) => (inputs.craftMasterwork && inputs.craftDefects ? t("crafting.notBoth") : undefined),
    run(ctx, use) {
      const gear = gearAt(ctx, use.target)!;
      const made = ctx.gearState(gear);
      const {
        craftDefects: defects,
        craftHidden: hidden,
        craftMasterwork: masterwork,
        craftBroken: broken,
      } = use.inputs;
      Object.assign(
        made,
        { defects, hidden, masterwork, broken, invested: investment(use) },
        hidden && { inspectors: [] },
      );
      made.permanent = Math.min(made.permanent, made.defects);
      const detail = describeWorth(ctx, gear.price, made);
      ctx.note(t("crafting.graded", { item: gear.name, grade: gradeName(made) }), { detail, gmOnly: true });
    },
  },
};

/** False if a masterwork is spared. */
export function shrug(ctx: Context<Crafting>, { gear: id, cause }: Events["wearing"]): boolean {
  const gear = byId(ctx.creature.gear, id);
  if (!isGraded(gear, "masterwork") || ctx.roll("1d20") <= 10) return true;
  ctx.note(t("crafting.shrugs", { item: gear.name }), { detail: cause, tone: "good" });
  return false;
}

/** Wear may have just split the piece in use off its stack. */
const inUse = ({ creature }: View, id: string): Gear | undefined =>
  creature.gear.find(({ splitFrom }) => splitFrom === id) ?? byId(creature.gear, id);

/** Without a piece left to wear or break, it is only told. */
export function fail(ctx: Context<Crafting>, id: string, name: string, natural: number, breaks: boolean): void {
  const gear = inUse(ctx, id);
  const cause: Text = t("crafting.fault", { natural });
  const text = t(breaks ? "crafting.breaks" : "crafting.malfunctions", { item: name });
  ctx.note(text, { detail: cause, tone: "harm", public: t("crafting.faultPublic") });
  if (!gear) return;
  if (!breaks) return void ctx.emit("malfunction", { gear: gear.id, cause });
  const piece = onePiece(ctx.creature, gear, () => ctx.id());
  ctx.gearState(piece).broken = true;
  piece.equipped = false;
}
