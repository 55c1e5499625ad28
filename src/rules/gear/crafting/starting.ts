/** The ways to begin a project. */

import { unable } from "../../core/able.ts";
import { joined } from "../../core/results.ts";
import { CRAFT_TOOLS, tradeName } from "../../core/trades.ts";
import { choice, flag, freeText, oneOf, type Fields } from "../../engine/fields.ts";
import type { Ware } from "../../engine/items.ts";
import { byId } from "../../engine/lists.ts";
import type { Action, Context, Use, View } from "../../engine/rule.ts";
import { t, Unavailable, type Text } from "../../engine/text.ts";
import { GOLD } from "../../engine/units.ts";
import {
  GROUPS,
  PARTS_PERCENT,
  plan,
  SCRAP_PERCENT,
  shareOf,
  unsuitable,
  type Approach,
  type GroupId,
} from "./plans.ts";
import { buyParts, cannotBuy } from "./purse.ts";
import type { Crafting, Project } from "./state.ts";
import { goalOf, traitsOf } from "./words.ts";

const PROJECT_LIMIT = 12;
const AUTO = "auto";

const BY_ITEM = { id: AUTO, name: t("crafting.byItem") };
const ITEM_GROUPS = Object.keys(GROUPS).filter((id) => !/repair|Art$/.test(id));

export const craftsOn = (view: View) =>
  (view.fact("craftList") ?? Object.keys(CRAFT_TOOLS)).map((id) => ({ id, name: tradeName(id) }));

const approachFields = (view: View): Fields => ({
  craftGroup: oneOf([BY_ITEM, ...ITEM_GROUPS.map((id) => ({ id, name: t(`crafting.group.${id}`) }))]),
  craftTier: oneOf([BY_ITEM, ...["1", "2", "3", "4"].map((id) => ({ id, name: id }))]),
  craft: oneOf([BY_ITEM, ...craftsOn(view)]),
});

function approachOf({ inputs }: Use): Approach {
  const given = (name: string) => (inputs[name] === AUTO ? undefined : (inputs[name] as string | undefined));
  return {
    group: given("craftGroup") as GroupId,
    tier: Number(given("craftTier")) || undefined,
    craft: given("craft"),
  };
}

/** What it carries and has no project on. A container is left out, since dnd5e cannot count one down to none. */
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

function refuse(reason: Text | undefined): void {
  if (reason) throw new Unavailable(reason);
}

function begin(ctx: Context<Crafting>, { project, working }: ReturnType<typeof plan>, own: Partial<Project>): void {
  const begun = { ...project, ...own };
  refuse(ctx.state.projects.length >= PROJECT_LIMIT ? t("crafting.tooMany", { limit: PROJECT_LIMIT }) : undefined);
  refuse(cannotBuy(ctx, begun.paid));
  const { dc, needed, paid, craft } = begun;
  ctx.state.projects.push({ ...begun, id: (ctx.state.current = ctx.id()) });
  const text = t("crafting.begun", { goal: goalOf(begun), dc, count: needed });
  const detail = joined(working, t("crafting.with", { craft: tradeName(craft), traits: traitsOf(begun) }));
  ctx.note(text, { detail, follow: ctx.state.current });
  if (paid) ctx.note(buyParts(ctx, paid));
}

export const starting: Record<string, Action<Crafting>> = {
  startProject: {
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
    run(ctx, use) {
      const { craftItem, craftScrap: scrap, craftPerfect, craftBase } = use.inputs;
      const ware = ctx.read("catalog").get(craftItem as string);
      if (!ware) throw new Unavailable(t("crafting.noSuchItem"));
      refuse(unsuitable(ware, approachOf(use)));
      const planned = plan(ctx, ware, { ...approachOf(use), extra: scrap ? [["scrap", 2]] : [] });
      const { traits, pieces } = planned.project;
      if (scrap && !traits.includes("improvised")) refuse(t("crafting.notImprovised", { item: ware.name }));
      const base = byId(spare(ctx), craftBase as string);
      const paid = shareOf(ware.price * pieces, scrap ? SCRAP_PERCENT : PARTS_PERCENT);
      begin(ctx, planned, {
        source: craftItem as string,
        item: base?.id ?? "",
        paid,
        perfect: craftPerfect as boolean,
        ...(ware.contents && { contents: ware.contents }),
      });
    },
  },
  startArtwork: {
    icon: "palette",
    access: "owner",
    previews: true,
    inputs: (view) => ({
      artName: freeText(),
      artPrice: { type: "money", default: 25 },
      artScale: { ...choice("simpleArt", "advancedArt"), name: (id) => t(`crafting.group.${id}`) },
      craftTier: approachFields(view).craftTier!,
      craft: approachFields(view).craft!,
      artSculpture: flag(false),
      artNiche: flag(false),
      craftPerfect: flag(false),
    }),
    refusal: (view, { inputs }) =>
      unable(view) ?? (inputs.artName && inputs.artPrice ? undefined : t("crafting.needsName")),
    run(ctx, use) {
      const { artName, artPrice, artScale, artSculpture, artNiche, craftPerfect } = use.inputs;
      const price = Math.round((artPrice as number) * GOLD);
      // prettier-ignore
      const ware: Ware = {
        id: "", identifier: "", name: artName as string, kind: "other", quantity: 1, magical: false, price,
        type: "loot", subtype: "art", rarity: "", hazard: null,
      };
      const how = { ...approachOf(use), group: artScale as GroupId, traits: artSculpture ? ["workstation"] : [] };
      const paid = shareOf(price, SCRAP_PERCENT);
      begin(ctx, plan(ctx, ware, how), { ability: artNiche ? "cha" : "wis", paid, perfect: craftPerfect as boolean });
    },
  },
  startRepair: {
    icon: "screwdriver-wrench",
    access: "owner",
    previews: true,
    offered: (view) => damaged(view).length > 0,
    inputs: (view) => ({ craftOwn: oneOf(damaged(view)), craft: approachFields(view).craft! }),
    refusal: unable,
    run(ctx, use) {
      const ware = byId(damaged(ctx), use.inputs.craftOwn as string)!;
      const craft = approachOf(use).craft ?? (workmanshipOf(ctx, ware.id)?.craft || undefined);
      const paid = shareOf(ware.price, ctx.options.craftRepairPercent);
      begin(ctx, plan(ctx, ware, { group: "repair", craft }), { goal: "repair", item: ware.id, paid });
    },
  },
  reverseEngineer: {
    icon: "gears",
    access: "owner",
    previews: true,
    offered: (view) => spare(view).length > 0,
    inputs: (view) => ({ craftOwn: oneOf(spare(view)), ...approachFields(view), craftRecover: flag(false) }),
    refusal: unable,
    run(ctx, use) {
      const ware = byId(spare(ctx), use.inputs.craftOwn as string)!;
      refuse(unsuitable(ware, approachOf(use)));
      const made = workmanshipOf(ctx, ware.id);
      const known = made?.maker === ctx.creature.uuid || byId(ctx.state.designs, ware.identifier);
      const planned = plan(ctx, ware, { ...approachOf(use), extra: known ? [] : [["unknown", 2]] });
      const invested = (use.inputs.craftRecover && made?.invested) || 0;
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
  },
};
