/** The options of the medicine rule, and what it stores on a patient. */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { flag, number, ours } from "../../engine/fields.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const options = {
  lowMagicHeal: flag(false),
  ...ours({ healDc: number(12, 1, 40), firstAidDc: number(5, 0, 40), firstAidDcPerWound: number(2, 0, 10) }),
};

export const state = slice(
  {
    /** The treatments that the patient has had since resting, by action id. */
    treated: listOf({}),
    /** What the patient is protected against until a long rest. Each id is `poison` or `disease`. */
    wards: listOf({}),
    /** The world time at which the patient failed a third death save, while it might still be brought back. */
    diedAt: v.nullable(WorldTime),
    /** The death saves that the patient had passed by then, and has passed during resuscitation. */
    passedSaves: v.number(),
  },
  () => ({ treated: [], wards: [], diedAt: null, passedSaves: 0 }),
);

export type Medicine = ShapeOf<{
  state: typeof state;
  options: typeof options;
  prompts: "repeat-save" | "resuscitation";
}>;
