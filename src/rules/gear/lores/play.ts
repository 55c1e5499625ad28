import * as v from "valibot";
import { OWN_CRAFT, tradeName } from "../../core/trades.ts";
import { squash } from "../../engine/fields.ts";
import { unique } from "../../engine/lists.ts";
import { advantage, bonus } from "../../engine/modifiers.ts";
import type { Play, ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";
import type { options } from "./lores.ts";

const state = slice(
  {
    /** `tool` is the trait that was traded for it, if any. What the GM has `granted` costs no pick. */
    known: listOf({
      name: v.string(),
      craft: v.boolean(),
      expert: v.boolean(),
      granted: v.boolean(),
      tool: v.string(),
      toolName: v.string(),
    }),
  },
  () => ({ known: [] }),
);
export type Lores = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;
export type Lore = Lores["state"]["known"][0];

export const namesIn = (list: string): string[] => unique(list.split(/[,;\n]/).flatMap((name) => name.trim() || []));

export const loreId = ({ name, craft }: Pick<Lore, "name" | "craft">): string =>
  `${craft ? "craft" : "lore"}-${squash(name)}`;

export const loreName = ({ name, craft }: Pick<Lore, "name" | "craft">): Text =>
  t(craft ? "lores.craft" : "lores.lore", { name: tradeName(name) });

export const play: Play<Lores> = {
  slice: state,
  facts: {
    craftList: (view) => namesIn(view.options.craftList),
    crafts: ({ state: { known } }) =>
      Object.fromEntries(known.filter(({ craft }) => craft).map(({ name, expert }) => [squash(name), expert ? 2 : 1])),
  },
  grants: ({ state: { known } }) => Object.fromEntries(known.filter(({ tool }) => tool).map(({ tool }) => [tool, 0])),
  riders({ state: { known }, creature, options }, { tags, proficient }) {
    if (proficient === undefined || tags.includes(`tool.${OWN_CRAFT}`)) return [];
    return known.map((lore) => ({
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
  controls: () => import("./controls.ts"),
};
