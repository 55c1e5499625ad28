import { isKey } from "../../core/profile.ts";
import { flag, freeText, oneOf, type Fields } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Context, Controls, Use, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { loreId, loreName, namesIn, type Lore, type Lores } from "./play.ts";

const LEAST_PICKS = 3;
const REGION = "region";

/** dnd5e keeps these among its tools. */
const NOT_TOOLS = ["air", "land", "space", "water", "card", "chess", "dice"];

const isKnown = ({ state }: View<Lores>, lore: Pick<Lore, "name" | "craft">) =>
  state.known.map(loreId).includes(loreId(lore));

/** The tools and instruments that it has yet to trade. */
const toolsLeft = (view: View<Lores>) =>
  view
    .read("traits")
    .filter(({ kind, key, level }) => kind === "tool" && level >= 1 && !NOT_TOOLS.includes(key))
    .filter(({ id }) => !view.state.known.some(({ tool }) => tool === id));

/** Picks that cost no tool: those that make its tools up to three. */
const freePicks = (view: View<Lores>) =>
  Math.max(0, LEAST_PICKS - toolsLeft(view).length - view.state.known.filter(({ granted }) => !granted).length);

const picksLeft = (view: View<Lores>) => freePicks(view) + toolsLeft(view).length;

function listed(view: View<Lores>) {
  const entries = (list: string, craft: boolean) => namesIn(list).map((name) => ({ name, craft }));
  return [...entries(view.options.loreList, false), ...entries(view.options.craftList, true)].map((lore) => ({
    ...lore,
    id: loreId(lore),
  }));
}

function loreFields(view: View<Lores>): Fields {
  const open = listed(view).filter((lore) => !isKnown(view, lore));
  const choices = open.map((lore) => ({ id: lore.id, name: loreName(lore) }));
  return { lore: oneOf([...choices, { id: REGION, name: t("lores.region") }]), loreRegion: freeText() };
}

/** A region's name counts even where the list was left as it opened. */
function chosen(view: View<Lores>, { inputs }: Use): Pick<Lore, "name" | "craft"> {
  const region = inputs.loreRegion as string;
  const { name = region, craft = false } = (!region && byId(listed(view), inputs.lore as string)) || {};
  return { name, craft };
}

function refusal(view: View<Lores>, use: Use): Text | undefined {
  const lore = chosen(view, use);
  if (!lore.name) return t("lores.needsRegion");
  return isKnown(view, lore) ? t("lores.already", { name: view.creature.name, lore: loreName(lore) }) : undefined;
}

function learn(ctx: Context<Lores>, use: Use, how: Partial<Lore>, detail?: Text): void {
  const lore = { id: ctx.id(), ...chosen(ctx, use), expert: false, granted: false, tool: "", toolName: "", ...how };
  ctx.state.known.push(lore);
  ctx.note(t("lores.learned", { lore: loreName(lore) }), { detail, tone: "good" });
}

export const controls: Controls<Lores> = {
  actions: {
    pickLore: {
      icon: "plus",
      access: "owner",
      offered: (view) => !view.creature.npc && picksLeft(view) > 0,
      inputs(view) {
        const free = freePicks(view) ? [{ id: "none", name: t("lores.freePick") }] : [];
        return {
          ...loreFields(view),
          loreTool: oneOf([...free, ...toolsLeft(view).map(({ key, name }) => ({ id: key, name }))]),
        };
      },
      refusal,
      run(ctx, use) {
        const tool = toolsLeft(ctx).find(({ key }) => key === use.inputs.loreTool);
        const traded = tool && { tool: tool.id, toolName: tool.name, expert: tool.level >= 2 };
        learn(ctx, use, traded ?? {}, tool && t("lores.tradedFor", { tool: tool.name }));
      },
    },
    grantLore: {
      icon: "gift",
      access: "gm",
      inputs: (view) => ({ ...loreFields(view), loreExpert: flag(false) }),
      refusal,
      run: (ctx, use) => learn(ctx, use, { granted: true, expert: use.inputs.loreExpert as boolean }, t("card.byGm")),
    },
    loreExpertise: {
      icon: "star",
      access: "gm",
      targeted: true,
      offered: ({ state }, id) => !!byId(state.known, id),
      run(ctx, { target }) {
        const lore = byId(ctx.state.known, target)!;
        lore.expert = !lore.expert;
      },
    },
    removeLore: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: ({ state }, id) => !!byId(state.known, id),
      run(ctx, { target }) {
        ctx.note(t("lores.removed", { lore: loreName(byId(ctx.state.known, target)!) }), { detail: t("card.byGm") });
        ctx.state.known = without(ctx.state.known, target!);
      },
    },
  },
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
};
