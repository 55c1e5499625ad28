import * as v from "valibot";
import type { Fields } from "../../engine/fields.ts";
import { onIn, type Rule, type ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

const state = slice(
  {
    /** The spells that each pouch has served, by item id. */
    drawn: listOf({ count: v.number() }),
    /** The spells' worth of components that it has bought here, and has no item for. */
    bought: v.number(),
  },
  () => ({ drawn: [], bought: 0 }),
);

const options = {
  divineClasses: { type: "list", default: ["cleric", "druid", "paladin", "ranger"] },
} satisfies Fields;

export type Slotless = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const slotlessCasting: Rule<Slotless> = {
  id: "slotless-casting",
  icon: "book-open",
  switch: onIn("old-school"),
  page: "tactics",
  options,
  slice: state,
  controls: () => import("./controls.ts"),
};
