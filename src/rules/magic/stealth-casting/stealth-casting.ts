import * as v from "valibot";
import { number } from "../../engine/fields.ts";
import { onIn, type Rule, type ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

/** Its next spell is to go unnoticed, with advantage on hiding these components. */
const state = slice({ armed: v.boolean(), helped: listOf({}) }, () => ({ armed: false, helped: [] }));

const options = { watcherRange: number(60, 5, 1000) };

export type StealthCasting = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const stealthCasting: Rule<StealthCasting> = {
  id: "stealth-casting",
  icon: "user-secret",
  switch: onIn("tactical"),
  page: "tactics",
  options,
  ours: ["watcherRange"],
  slice: state,
  controls: () => import("./controls.ts"),
};
