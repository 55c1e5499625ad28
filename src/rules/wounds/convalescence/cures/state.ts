/** The options for cures, and what is stored for them. */

import * as v from "valibot";
import { WorldTime } from "../../../engine/clock.ts";
import { number, ours, type Fields } from "../../../engine/fields.ts";
import { listOf } from "../../../engine/slices.ts";
import { WordsSchema } from "../../../engine/text.ts";
import { DEFAULT_TABLE, parseTable, TABLE_LIMIT } from "./table.ts";

export const fields = {
  /** The latest casts that have reached the creature, so that each counts once however it is reported. */
  received: v.optional(listOf({}), () => []),
  /** The creature's own casts that wait for it to say what they cure. */
  choosing: v.optional(listOf({ patient: v.string(), identifier: v.string(), name: WordsSchema }), () => []),
  /** What an item that it wears is curing, by the id of the remedy, and when that will be done. */
  regrowing: v.optional(listOf({ at: WorldTime }), () => []),
};

export const blank = () => ({ received: [], choosing: [], regrowing: [] });

/** The fields that only keep track. */
export const bookkeeping: string[] = ["received"];

export const options = {
  cures: { type: "text", default: DEFAULT_TABLE, limit: TABLE_LIMIT, check: parseTable, editor: "cures" },
  ...ours({ regrowDie: number(6, 1, 100), regrowDays: number(1, 0, 365) }),
} as const satisfies Fields;

export const prompts = ["cure"] as const;
