/** The options of the durability rule, and what it stores on an item and on its owner. */

import * as v from "valibot";
import type { Gear } from "../../engine/creature.ts";
import { flag, number, ours } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

export const options = {
  magicWears: flag(true),
  /** Whether items start at level 1, so that their first wear does no harm. */
  spareLevel: { ...flag(false), presets: { standard: true } },
  npcGearWears: flag(false),
  ...ours({
    smithPercent: number(10, 0, 100),
    partsPercent: number(5, 0, 100),
    repairDc: number(12, 1, 40),
    repairSuccesses: number(2, 1, 10),
  }),
};

export const state = slice(
  {
    /** Whether the creature has made a repair check since its last rest. */
    worked: v.boolean(),
    /** The latest critical attack that wore its armor, so that applying that attack again does not. */
    lastCritical: v.string(),
  },
  () => ({ worked: false, lastCritical: "" }),
  { bookkeeping: ["lastCritical"] },
);

export const itemState = slice(
  {
    /** One for each level lost. An `extra` one is a repair owed by armor that broke early, and lowers no level. */
    marks: listOf({ extra: v.boolean() }),
    notches: listOf({}),
    /** The item's level when it is whole, where the GM has set one. */
    quality: v.nullable(v.number()),
    /** The bonus that its material gives at level 3. */
    bonus: v.number(),
    /** The GM's own words on what it can do at level 2 and above. */
    properties: v.string(),
    /** The successes toward its owner's repair of it. This is null until the parts are bought. */
    progress: v.nullable(v.number()),
  },
  () => ({ marks: [], notches: [], quality: null, bonus: 1, properties: "", progress: null }),
);

export type Durability = ShapeOf<{ state: typeof state; options: typeof options; itemState: typeof itemState }>;

export const gearAt = (view: View, id: string | undefined): Gear | undefined => byId(view.creature.gear, id);

export const inNotches = (view: View<Durability>): boolean => view.value === "notches";
