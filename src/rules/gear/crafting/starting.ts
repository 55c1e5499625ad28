/** The ways to begin a project. */

import { unable } from "../../core/able.ts";
import { joined } from "../../core/results.ts";
import { CRAFT_TOOLS, tradeName } from "../../core/trades.ts";
import { choice, flag, freeText, oneOf } from "../../engine/fields.ts";
import type { Ware } from "../../engine/items.ts";
import { byId } from "../../engine/lists.ts";
import { withInputs, type Actions, type Context, type View } from "../../engine/rule.ts";
import { t, Unavailable, type Text } from "../../engine/text.ts";
import { GOLD } from "../../engine/units.ts";
import { buyParts, cannotBuy, PARTS_PERCENT, SCRAP_PERCENT, shareOf } from "./parts.ts";
import { GROUPS, isGroup, plan, unsuitable, type Approach } from "./plans.ts";
import type { Crafting, Project } from "./state.ts";
import { goalOf, traitsOf } from "./words.ts";

const PROJECT_LIMIT = 12;

/** The choice that leaves a field to be worked out from the item. */
const BY_ITEM = { id: "auto", name: t("crafting.byItem") };

/** Repairs and art have actions of their own. */
const ITEM_GROUPS = Object.keys(GROUPS).filter((id) => !/repair|Art$/.test(id));

/** The Crafts in the GM's list, or the usual ones while the Lores rule is off. */
export const craftChoices = (view: View) =>
  (view.fact("craftList") ?? Object.keys(CRAFT_TOOLS)).map((id) => ({ id, name: tradeName(id) }));

const approachFields = (view: View) => ({
  craftGroup: oneOf([BY_ITEM, ...ITEM_GROUPS.map((id) => ({ id, name: t(`crafting.group.${id}`) }))]),
  craftTier: oneOf([BY_ITEM, ...["1", "2", "3", "4"].map((id) => ({ id, name: id }))]),
  craft: oneOf([BY_ITEM, ...craftChoices(view)]),
});

function approachOf(inputs: { craftGroup?: string; craftTier?: string; craft: string }): Approach {
  const { craftGroup = BY_ITEM.id, craftTier, craft } = inputs;
  return {
    group: isGroup(craftGroup) ? craftGroup : undefined,
    tier: Number(craftTier) || undefined,
    craft: craft === BY_ITEM.id ? undefined : craft,
  };
}

/**
 * The crafter's items that no project is using. Containers are left out, since dnd5e cannot set their quantity to 0.
 */
const spare = (view: View<Crafting>): Ware[] =>
  view
    .read("inventory")
    .filter(({ quantity, type }) => quantity > 0 && type !== "container")
    .filter(({ id }) => !view.state.projects.some(({ item }) => item === id))
    .sort((a, b) => a.name.localeCompare(b.name));

function workmanshipOf(view: View<Crafting>, id: string) {
  const gear = byId(view.creature.gear, id);
  return gear && view.gearState(gear);
}

const damaged = (view: View<Crafting>) =>
  spare(view).filter(({ id }) => view.fact("worn")?.includes(id) || workmanshipOf(view, id)?.broken);

/** Refuses from inside `run`, for the reasons that are known only once the item has been looked up. */
function refuse(reason: Text | undefined): void {
  if (reason) throw new Unavailable(reason);
}

/** Starts a planned project, with `own` replacing parts of the plan, and pays for its parts. */
function begin(ctx: Context<Crafting>, { project, working }: ReturnType<typeof plan>, own: Partial<Project>): void {
  const begun = { ...project, ...own };
  refuse(ctx.state.projects.length >= PROJECT_LIMIT ? t("crafting.tooMany", { limit: PROJECT_LIMIT }) : undefined);
  refuse(cannotBuy(ctx, begun.paid));
  const { dc, needed, paid, craft } = begun;
  ctx.state.current = ctx.id();
  ctx.state.projects.push({ ...begun, id: ctx.state.current });
  const text = t("crafting.begun", { goal: goalOf(begun), dc, count: needed });
  const detail = joined(working, t("crafting.with", { craft: tradeName(craft), traits: traitsOf(begun) }));
  ctx.note(text, { detail, follow: ctx.state.current });
  if (paid) ctx.note(buyParts(ctx, paid));
}

export const startActions: Actions<Crafting> = {
  startProject: withInputs({
    icon: "plus",
    access: "owner",
    previews: true,
    inputs: (view) => ({
      craftItem: { type: "document", of: "Item", default: "" },
      ...approachFields(view),
      craftBase: oneOf([{ id: "none", name: t("choice.none") }, ...spare(view)]),
      craftScrap: flag(false),
      craftPerfect: flag(false),
    }),
    refusal: (view, { inputs }) => unable(view) ?? (inputs.craftItem ? undefined : t("crafting.needsItem")),
    run(ctx, { inputs }) {
      const { craftItem, craftScrap: scrap, craftPerfect, craftBase } = inputs;
      const ware = ctx.read("catalog").get(craftItem);
      if (!ware) throw new Unavailable(t("crafting.noSuchItem"));
      refuse(unsuitable(ware, approachOf(inputs)));
      const planned = plan(ctx, ware, { ...approachOf(inputs), extra: scrap ? [["scrap", 2]] : [] });
      const { traits, pieces } = planned.project;
      if (scrap && !traits.includes("improvised")) refuse(t("crafting.notImprovised", { item: ware.name }));
      const base = byId(spare(ctx), craftBase);
      const paid = shareOf(ware.price * pieces, scrap ? SCRAP_PERCENT : PARTS_PERCENT);
      begin(ctx, planned, {
        source: craftItem,
        item: base?.id ?? "",
        paid,
        perfect: craftPerfect,
        ...(ware.contents && { contents: ware.contents }),
      });
    },
  }),
  startArtwork: withInputs({
    icon: "palette",
    access: "owner",
    previews: true,
    inputs: (view) => ({
      artName: freeText(),
      artPrice: { type: "money", default: 25 },
      artScale: { ...choice("simpleArt", "advancedArt"), name: (id: string) => t(`crafting.group.${id}`) },
      craftTier: approachFields(view).craftTier,
      craft: approachFields(view).craft,
      artSculpture: flag(false),
      artNiche: flag(false),
      craftPerfect: flag(false),
    }),
    refusal: (view, { inputs }) =>
      unable(view) ?? (inputs.artName && inputs.artPrice ? undefined : t("crafting.needsName")),
    run(ctx, { inputs }) {
      const { artName, artPrice, artScale, artSculpture, artNiche, craftPerfect } = inputs;
      const price = Math.round(artPrice * GOLD);
      // prettier-ignore
      const ware: Ware = {
        id: "", identifier: "", name: artName, kind: "other", quantity: 1, magical: false, price,
        type: "loot", subtype: "art", rarity: "", hazard: null,
      };
      const how = { ...approachOf(inputs), group: artScale, traits: artSculpture ? ["workstation"] : [] };
      const paid = shareOf(price, SCRAP_PERCENT);
      begin(ctx, plan(ctx, ware, how), { ability: artNiche ? "cha" : "wis", paid, perfect: craftPerfect });
    },
  }),
  startRepair: withInputs({
    icon: "screwdriver-wrench",
    access: "owner",
    previews: true,
    offered: (view) => damaged(view).length > 0,
    inputs: (view) => ({ craftOwn: oneOf(damaged(view)), craft: approachFields(view).craft }),
    refusal: unable,
    run(ctx, { inputs }) {
      const ware = byId(damaged(ctx), inputs.craftOwn);
      if (!ware) return;
      const craft = approachOf(inputs).craft ?? (workmanshipOf(ctx, ware.id)?.craft || undefined);
      const paid = shareOf(ware.price, ctx.options.craftRepairPercent);
      begin(ctx, plan(ctx, ware, { group: "repair", craft }), { goal: "repair", item: ware.id, paid });
    },
  }),
  reverseEngineer: withInputs({
    icon: "gears",
    access: "owner",
    previews: true,
    offered: (view) => spare(view).length > 0,
    inputs: (view) => ({ craftOwn: oneOf(spare(view)), ...approachFields(view), craftRecover: flag(false) }),
    refusal: unable,
    run(ctx, { inputs }) {
      const ware = byId(spare(ctx), inputs.craftOwn);
      if (!ware) return;
      refuse(unsuitable(ware, approachOf(inputs)));
      const made = workmanshipOf(ctx, ware.id);
      const known = made?.maker === ctx.creature.uuid || byId(ctx.state.designs, ware.identifier);
      const planned = plan(ctx, ware, { ...approachOf(inputs), extra: known ? [] : [["unknown", 2]] });
      const invested = (inputs.craftRecover && made?.invested) || 0;
      const { needed, traits } = planned.project;
      begin(ctx, planned, {
        goal: "dismantle",
        item: ware.id,
        invested,
        needed: needed + (invested ? 2 : 0),
        pieces: 1,
        slot: 0,
        traits: traits.filter((trait) => trait !== "magical"),
      });
    },
  }),
};
