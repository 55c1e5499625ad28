/**
 * Lores and Crafts: fields of knowledge that a character picks in place of tool proficiencies. A Lore is offered in
 * the dialog of any ability check, and a Craft also serves the crafting rule.
 */

import * as v from "valibot";
import { isKey } from "../core/profile.ts";
import { CRAFT_TOOLS, LORES, OWN_CRAFT, tradeName } from "../core/trades.ts";
import { choice, flag, freeText, oneOf, ours, squash } from "../engine/fields.ts";
import { byId, unique, without } from "../engine/lists.ts";
import { advantage, bonus } from "../engine/modifiers.ts";
import { defineRule, onIn, withInputs, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";
import { rowAction } from "../engine/row-actions.ts";

/** A character gets at least this many picks, however few tools it has to trade. */
const LEAST_PICKS = 3;

/** dnd5e keeps these vehicles and games among its tools, but they cannot be traded. */
const NOT_TOOLS = ["air", "land", "space", "water", "card", "chess", "dice"];

const options = ours({
  loreList: freeText(LORES.join(", ")),
  craftList: freeText(Object.keys(CRAFT_TOOLS).join(", ")),
  loreBenefit: { ...choice("proficiency", "advantage"), name: (id: string) => t(`lores.benefit.${id}`) },
});

const state = slice(
  {
    known: listOf({
      name: v.string(),
      craft: v.boolean(),
      expert: v.boolean(),
      /** Whether the GM gave it, in which case it cost no pick. */
      granted: v.boolean(),
      /** The id and the name of the tool proficiency that was traded for it. Both are empty if none was. */
      tool: v.string(),
      toolName: v.string(),
    }),
  },
  () => ({ known: [] }),
);

type Lores = ShapeOf<{ state: typeof state; options: typeof options }>;
type KnownLore = Lores["state"]["known"][number];
/** A Lore or a Craft, whether or not anyone knows it. */
type Lore = Pick<KnownLore, "name" | "craft">;

export const lores = defineRule({
  id: "lores",
  icon: "scroll",
  switch: onIn("grit"),
  options,
  state,

  queries: {
    facts: {
      craftList: (view) => namesIn(view.options.craftList),
      crafts({ state }) {
        const crafts = state.known.filter(({ craft }) => craft);
        return Object.fromEntries(crafts.map(({ name, expert }) => [squash(name), expert ? 2 : 1]));
      },
    },
    // A tool that has been traded has its proficiency set to 0.
    grants: ({ state }) => Object.fromEntries(state.known.filter(({ tool }) => tool).map(({ tool }) => [tool, 0])),
    riders({ state, creature, options }, { tags, proficient }) {
      // Only ability checks say whether they are proficient, and a Craft's own check has counted the Craft already.
      if (proficient === undefined || tags.includes(`tool.${OWN_CRAFT}`)) return [];
      return state.known.map((lore) => ({
        id: loreId(lore),
        group: "lore",
        name: loreName(lore),
        icon: "scroll",
        modifiers:
          proficient || options.loreBenefit === "advantage"
            ? advantage("check")
            : bonus(creature.proficiency * (lore.expert ? 2 : 1), "check"),
      }));
    },
  },

  actions: {
    pickLore: withInputs({
      icon: "plus",
      access: "owner",
      offered: (view) => !view.creature.npc && picksLeft(view) > 0,
      inputs(view) {
        const free = freePicks(view) ? [{ id: "none", name: t("lores.freePick") }] : [];
        const tools = toolsLeft(view).map(({ key, name }) => ({ id: key, name }));
        return { ...loreFields(view), loreTool: oneOf([...free, ...tools]) };
      },
      refusal: (view, { inputs }) => cannotLearn(view, chosenLore(view, inputs)),
      run(ctx, { inputs }) {
        const lore = chosenLore(ctx, inputs);
        const tool = toolsLeft(ctx).find(({ key }) => key === inputs.loreTool);
        if (!tool) return learn(ctx, lore);
        const traded = { tool: tool.id, toolName: tool.name, expert: tool.level >= 2 };
        learn(ctx, lore, traded, t("lores.tradedFor", { tool: tool.name }));
      },
    }),
    grantLore: withInputs({
      icon: "gift",
      access: "gm",
      inputs: (view) => ({ ...loreFields(view), loreExpert: flag(false) }),
      refusal: (view, { inputs }) => cannotLearn(view, chosenLore(view, inputs)),
      run: (ctx, { inputs }) =>
        learn(ctx, chosenLore(ctx, inputs), { granted: true, expert: inputs.loreExpert }, t("card.byGm")),
    }),
    loreExpertise: rowAction({
      icon: "star",
      access: "gm",
      row: ({ state }, id) => byId(state.known, id),
      run(_, { row: lore }) {
        lore.expert = !lore.expert;
      },
    }),
    removeLore: rowAction({
      icon: "xmark",
      access: "gm",
      row: ({ state }, id) => byId(state.known, id),
      run(ctx, { row: lore }) {
        ctx.note(t("lores.removed", { lore: loreName(lore) }), { detail: t("card.byGm") });
        ctx.state.known = without(ctx.state.known, lore.id);
      },
    }),
  },

  display: {
    page: "downtime",
    panels(view) {
      const rows = view.state.known.map((lore) => ({
        target: lore.id,
        name: loreName(lore),
        icon: lore.craft ? "hammer" : "book",
        ...(lore.expert && { value: t("lores.expert") }),
        ...(lore.tool && { detail: t("lores.tradedFor", { tool: lore.toolName }) }),
      }));
      if (!rows.length && !isKey(view)) return [];
      const count = view.creature.npc ? 0 : picksLeft(view);
      const summary = count ? t("lores.picks", { count }) : rows.length ? undefined : t("choice.none");
      return [{ title: t("rule.lores.name"), summary, rows }];
    },
  },
});

/** Splits a list as the GM typed it. */
const namesIn = (list: string): string[] => unique(list.split(/[,;\n]/).flatMap((name) => name.trim() || []));

const loreId = ({ name, craft }: Lore): string => `${craft ? "craft" : "lore"}-${squash(name)}`;

const loreName = ({ name, craft }: Lore): Text => t(craft ? "lores.craft" : "lores.lore", { name: tradeName(name) });

const isKnown = ({ state }: View<Lores>, lore: Lore): boolean => state.known.map(loreId).includes(loreId(lore));

/** The proficiencies with tools and instruments that the character has yet to trade. */
function toolsLeft(view: View<Lores>) {
  return view
    .read("traits")
    .filter(({ kind, key, level }) => kind === "tool" && level >= 1 && !NOT_TOOLS.includes(key))
    .filter(({ id }) => !view.state.known.some(({ tool }) => tool === id));
}

/** The picks that cost no tool, because the character has fewer tools than the least number of picks. */
function freePicks(view: View<Lores>): number {
  const picked = view.state.known.filter(({ granted }) => !granted).length;
  return Math.max(0, LEAST_PICKS - toolsLeft(view).length - picked);
}

const picksLeft = (view: View<Lores>): number => freePicks(view) + toolsLeft(view).length;

/** Every Lore and Craft in the GM's lists. */
function listed({ options }: View<Lores>): Lore[] {
  const entries = (list: string, craft: boolean) => namesIn(list).map((name) => ({ name, craft }));
  return [...entries(options.loreList, false), ...entries(options.craftList, true)];
}

/** The dialog's fields for choosing a listed Lore that is not yet known, or for naming a region. */
function loreFields(view: View<Lores>) {
  const unknown = listed(view).filter((lore) => !isKnown(view, lore));
  const choices = unknown.map((lore) => ({ id: loreId(lore), name: loreName(lore) }));
  return { lore: oneOf([...choices, { id: "region", name: t("lores.region") }]), loreRegion: freeText() };
}

/** A region that has been typed in wins over the list, which always has something selected. */
function chosenLore(view: View<Lores>, inputs: { lore: string; loreRegion: string }): Lore {
  const region = { name: inputs.loreRegion, craft: false };
  return region.name ? region : (listed(view).find((lore) => loreId(lore) === inputs.lore) ?? region);
}

function cannotLearn(view: View<Lores>, lore: Lore): Text | undefined {
  if (!lore.name) return t("lores.needsRegion");
  return isKnown(view, lore) ? t("lores.already", { name: view.creature.name, lore: loreName(lore) }) : undefined;
}

function learn(ctx: Context<Lores>, lore: Lore, how: Partial<KnownLore> = {}, detail?: Text): void {
  ctx.state.known.push({ id: ctx.id(), ...lore, expert: false, granted: false, tool: "", toolName: "", ...how });
  ctx.note(t("lores.learned", { lore: loreName(lore) }), { detail, tone: "good" });
}
