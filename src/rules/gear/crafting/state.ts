import * as v from "valibot";
import { ABILITIES } from "../../engine/creature.ts";
import { message } from "../../engine/messages.ts";
import type { ShapeOf } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import type { options } from "./crafting.ts";

const [number, string, boolean] = [v.number(), v.string(), v.boolean()];
const kind = v.picklist(["weapon", "armor", "shield", "consumable", "food", "other"]);
const ability = v.picklist(ABILITIES);

/** `permanent` counts those of its defects that cannot be removed. Money is in copper. */
const workmanship = { craft: string, defects: number, permanent: number, invested: number };

export const gearState = slice(
  {
    ...workmanship,
    masterwork: boolean,
    /** It broke in use. */
    broken: boolean,
    /** Its defects are not yet known. */
    hidden: boolean,
    /** The UUID of whoever made it, and those of all who have inspected it. */
    maker: string,
    inspectors: listOf({}),
  },
  // prettier-ignore
  () => ({
    craft: "", defects: 0, permanent: 0, invested: 0, masterwork: false, broken: false, hidden: false, maker: "",
    inspectors: [],
  }),
);

export const state = slice(
  {
    projects: listOf({
      ...workmanship,
      goal: v.picklist(["make", "repair", "dismantle"]),
      name: string,
      identifier: string,
      kind,
      /** The UUID of the item to copy, and the id of the crafter's own item that is worked on. Either may be empty. */
      source: string,
      item: string,
      /** What the item holds, if it is a pack. */
      contents: v.optional(
        v.array(v.object({ source: string, within: string, identifier: string, name: string, kind, quantity: number })),
      ),
      /** Of one piece. */
      price: number,
      pieces: number,
      paid: number,
      ability,
      rarity: string,
      traits: v.array(string),
      dc: number,
      needed: number,
      successes: number,
      masterworks: number,
      /** The level of the slot that each check spends, and the school or spell that the GM has named. */
      slot: number,
      spell: string,
      hazard: v.nullable(
        v.object({ ability, dc: number, half: boolean, damage: v.array(v.object({ formula: string, type: string })) }),
      ),
      helper: string,
      atWorkstation: boolean,
      /** The assistants that it needs, those that it has, and those of them who are proficient. */
      crew: number,
      assistants: number,
      skilled: number,
      /** Work goes on past the needed count for a masterwork. */
      perfect: boolean,
      /** The totals of its latest checks, and what came of each. */
      log: v.array(v.object({ total: number, result: string })),
    }),
    /** The project that gets the checks which nobody is asked about. */
    current: string,
    /** It has made its check since its last rest. */
    worked: boolean,
    /** By identifier, those that it has reverse engineered. */
    designs: listOf({ name: string }),
    /** The worth of the parts that it has recovered. */
    salvage: number,
    /** The Craft that it lives by, if any, and its place in the round of two days' work and one of rest. */
    job: string,
    ownShop: boolean,
    shift: number,
    /** The latest attack that struck its shoddy armor, so that a second application of it does not. */
    lastBlow: string,
    /** By id, other crafters' projects that have asked for its spell slots of `level` or higher. */
    loans: v.optional(listOf({ crafter: string, item: string, level: number, agreed: boolean }), () => []),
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
  itemState: typeof gearState;
  prompts: string;
}>;
export type Project = Crafting["state"]["projects"][0];
export type Workmanship = Crafting["itemState"];

/** A shoddy item other than a weapon has been used. With no `gear`, the piece was used up. */
export const CRAFT_USE = message("craftUse", { gear: string, name: string });
/** A helper spends a spell slot of this id. */
export const CRAFT_SLOT = message("craftSlot", { slot: string });
