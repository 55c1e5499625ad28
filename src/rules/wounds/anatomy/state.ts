/** The options of the anatomy rule, and what it stores on a creature. */

import * as v from "valibot";
import { ours, type Fields } from "../../engine/fields.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import { limbOptions } from "../body/grades.ts";
import { SIDES } from "../body/parts.ts";

export const state = slice({ leadingHand: v.picklist(SIDES) }, () => ({ leadingHand: "right" as const }));

export const options = {
  ...limbOptions,
  /** The share of the Wound Threshold that a critical hit must deal to risk injuring a legendary creature. */
  ...ours({ legendaryMinimum: { type: "share", default: 0.5 } } as const),
} as const satisfies Fields;

export type Anatomy = ShapeOf<{ state: typeof state; options: typeof options; prompts: "legendary-resistance" }>;
