/**
 * The options and messages of the crafting rule, and what it stores on a crafter and on an item. Money is in copper.
 */

import * as v from "valibot";
import { ABILITIES } from "../../engine/creature.ts";
import { number, ours } from "../../engine/fields.ts";
import { message } from "../../engine/messages.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

const dc = (initial: number) => number(initial, 1, 40);
const dcChange = (initial: number) => number(initial, -10, 10);

export const options = ours({
  craftTier1: dc(12),
  craftTier2: dc(15),
  craftTier3: dc(18),
  craftTier4: dc(21),
  craftUncommon: dcChange(2),
  craftRare: dcChange(4),
  craftBasic: dcChange(-2),
  craftAdvanced: dcChange(0),
  craftDemanding: dcChange(2),
  craftRepairPercent: number(5, 0, 100),
  masterworkPercent: number(200, 100, 200),
  inspectDc: dc(15),
  incomeDc: dc(12),
});

const kind = v.picklist(["weapon", "armor", "shield", "consumable", "food", "other"]);
const ability = v.picklist(ABILITIES);

/** What a project and a finished item have in common. */
const workmanship = {
  craft: v.string(),
  defects: v.number(),
  /** How many of the defects cannot be removed. */
  permanent: v.number(),
  /** The money that has been put into it to raise its worth. */
  invested: v.number(),
};

export const itemState = slice(
  {
    ...workmanship,
    masterwork: v.boolean(),
    /** Whether it has broken in use. */
    broken: v.boolean(),
    /** Whether its defects have yet to be found. */
    hidden: v.boolean(),
    /** The UUID of whoever made it, and those of all who have inspected it. */
    maker: v.string(),
    inspectors: listOf({}),
  },
  // prettier-ignore
  () => ({
    craft: "", defects: 0, permanent: 0, invested: 0, masterwork: false, broken: false, hidden: false, maker: "",
    inspectors: [],
  }),
);

/** One item in a pack. `within` is the UUID of the container that holds it. */
const content = v.object({
  source: v.string(),
  within: v.string(),
  identifier: v.string(),
  name: v.string(),
  kind,
  quantity: v.number(),
});

/** The save that a risky project forces when a check goes badly, and the damage that rides on it. */
const hazard = v.object({
  ability,
  dc: v.number(),
  half: v.boolean(),
  damage: v.array(v.object({ formula: v.string(), type: v.string() })),
});

const project = {
  ...workmanship,
  goal: v.picklist(["make", "repair", "dismantle"]),
  name: v.string(),
  identifier: v.string(),
  kind,
  /** The UUID of the item to copy, and the id of the crafter's own item that is worked on. Either may be empty. */
  source: v.string(),
  item: v.string(),
  /** What the item holds, if it is a pack. */
  contents: v.optional(v.array(content)),
  /** The price of one piece, how many pieces the project makes, and what their parts cost. */
  price: v.number(),
  pieces: v.number(),
  paid: v.number(),
  ability,
  rarity: v.string(),
  traits: v.array(v.string()),
  dc: v.number(),
  /** The successes that it needs, those that it has, and how many of those were outstanding. */
  needed: v.number(),
  successes: v.number(),
  masterworks: v.number(),
  /** The level of the slot that each check spends, and the school or spell that the GM has named. */
  slot: v.number(),
  spell: v.string(),
  hazard: v.nullable(hazard),
  /** The UUID of the creature that helps, if one does. */
  helper: v.string(),
  atWorkstation: v.boolean(),
  /** The assistants that it needs, those that it has, and those of them who are proficient. */
  crew: v.number(),
  assistants: v.number(),
  skilled: v.number(),
  /** Whether work goes on past the needed successes in the hope of a masterwork. */
  perfect: v.boolean(),
  /** The totals of its latest checks, and what came of each. */
  log: v.array(v.object({ total: v.number(), result: v.string() })),
};

export const state = slice(
  {
    projects: listOf(project),
    /** The id of the project that comes first when a rest or downtime brings a check. */
    current: v.string(),
    /** Whether the crafter has made a check since its last rest. */
    worked: v.boolean(),
    /** The items that it has reverse engineered, by identifier. */
    designs: listOf({ name: v.string() }),
    /** The worth of the parts that it has recovered. */
    salvage: v.number(),
    /** The Craft that it lives by, if any. */
    job: v.string(),
    ownShop: v.boolean(),
    /** Its place in the cycle of two days' work and one of rest. */
    shift: v.number(),
    /** The latest attack that tested its shoddy armor, so that applying that attack again does not. */
    lastBlow: v.string(),
    /** Other crafters' projects, by id, that have asked for its spell slots of `level` or higher. */
    loans: v.optional(
      listOf({ crafter: v.string(), item: v.string(), level: v.number(), agreed: v.boolean() }),
      () => [],
    ),
  },
  // prettier-ignore
  () => ({
    projects: [], current: "", worked: false, designs: [], salvage: 0, job: "", ownShop: false, shift: 0, lastBlow: "",
    loans: [],
  }),
);

export type Crafting = ShapeOf<{
  state: typeof state;
  options: typeof options;
  itemState: typeof itemState;
  prompts: "lend-slots";
}>;
export type Project = Crafting["state"]["projects"][number];
export type Workmanship = Crafting["itemState"];

/** A shoddy item other than a weapon has been used. `gear` is empty if that used the piece up. */
export const CRAFT_USE = message("craftUse", { gear: v.string(), name: v.string() });
/** Tells the crafter or a helper to spend the spell slot with this id. */
export const CRAFT_SLOT = message("craftSlot", { slot: v.string() });
/** Asks a helper whether a project may use its spell slots. */
export const SLOTS_ASKED = message("craftSlotsAsked", { project: v.string(), item: v.string(), level: v.number() });
