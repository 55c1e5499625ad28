import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { flag, number } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { Context, ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";

export const state = slice(
  {
    /** The once-between-rests actions that this patient has had, by action id. */
    treated: listOf({}),
    /** `poison` or `disease`. They last until a long rest. */
    wards: listOf({}),
    /** The world time of its death by three failed saves, while it might still be brought back. */
    diedAt: v.nullable(WorldTime),
    passedSaves: v.number(),
  },
  () => ({ treated: [], wards: [], diedAt: null, passedSaves: 0 }),
);

export const options = {
  lowMagicHeal: flag(false),
  healDc: number(12, 1, 40),
  firstAidDc: number(5, 0, 40),
  firstAidDcPerWound: number(2, 0, 10),
};

export type Medicine = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const alreadyHad = (view: View<Medicine>, action: string): Text | undefined =>
  byId(view.state.treated, action) &&
  t(action === "heal" ? "medicine.untilShortRest" : "medicine.untilLongRest", { name: view.creature.name });

export const markHad = (ctx: Context<Medicine>, action: string): void => void ctx.state.treated.push({ id: action });
