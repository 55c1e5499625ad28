import * as v from "valibot";
import type { ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const state = slice(
  {
    /** Long rests in a row without food. */
    days: v.number(),
    /** It has eaten since its last long rest. */
    fed: v.boolean(),
    /** What it has lost of each score. */
    str: v.number(),
    con: v.number(),
    /** Long rests whose meal or save is undecided, with what hunger could still take back of them. */
    nights: listOf({ hp: v.number(), relieved: v.number(), unsafe: v.boolean() }),
  },
  () => ({ days: 0, fed: false, str: 0, con: 0, nights: [] }),
);

export type Starvation = ShapeOf<{ state: typeof state; prompts: string }>;

export type Night = Starvation["state"]["nights"][0];

export const WASTING = ["str", "con"] as const;
