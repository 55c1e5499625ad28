/** The options of the maiming rule, and what it stores on a creature. */

import * as v from "valibot";
import { memoryFields } from "../../core/memory.ts";
import { WorldTime } from "../../engine/clock.ts";
import { number, ours } from "../../engine/fields.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { WordsSchema } from "../../engine/text.ts";
import { contains, PART_IDS, siteOf, type PartId } from "../body/parts.ts";

export const state = slice(
  {
    /** A lost hand stays here after its arm is lost too, so that its story is kept. */
    losses: listOf({
      ...memoryFields,
      part: v.picklist(PART_IDS),
      name: WordsSchema,
      at: WorldTime,
      adapted: v.boolean(),
      /** The id of the injury that it left, which may have healed since. */
      stump: v.nullable(v.string()),
    }),
    /** The injuries that will take these parts unless the GM or Inspiration spares them. Each has its injury's id. */
    threats: listOf({
      parts: v.array(v.picklist(PART_IDS)),
      cause: v.picklist(["blow", "keyword"]),
      from: WordsSchema,
      by: memoryFields.by,
    }),
  },
  () => ({ losses: [], threats: [] }),
);

export const options = ours({
  amputationDc: number(12, 1, 40),
  amputationSuccesses: number(2, 1, 10),
  stumpDays: number(14, 1, 365),
  stumpExposed: number(11, 1, 40),
});

export type Maiming = ShapeOf<{
  state: typeof state;
  options: typeof options;
  prompts: "loss" | "loss-choice" | "wish-parts";
}>;
export type LostPart = Maiming["state"]["losses"][number];
export type Threat = Maiming["state"]["threats"][number];

/** Whether the second part is the first or goes with it, as a hand does with its arm. */
export const includes = (outer: PartId, inner: PartId): boolean => contains(siteOf(outer), siteOf(inner));

/** The losses that are not part of a greater one. */
export const outermost = ({ state: { losses } }: View<Maiming>): LostPart[] =>
  losses.filter((loss) => !losses.some((other) => other.part !== loss.part && includes(other.part, loss.part)));
