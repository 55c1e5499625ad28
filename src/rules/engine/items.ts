/** Describes items of any kind, for the rules that make, copy or take them apart. */

import type { Ability, Gear } from "./creature.ts";

/** An item in a container. `source` is its UUID, and `within` that of the container which holds it. */
export interface Content extends Pick<Gear, "identifier" | "name" | "kind" | "quantity"> {
  source: string;
  within: string;
}

declare module "./creature.ts" {
  interface Gear {
    /** Set on what a decision has made inside a container: the container's id. */
    container?: string;
  }
}

/** A physical item, wherever it is. */
export interface Ware extends Pick<Gear, "id" | "identifier" | "name" | "kind" | "quantity" | "magical" | "price"> {
  /** These are dnd5e's keys, such as `consumable`, `poison` and `veryRare`. */
  type: string;
  subtype: string;
  rarity: string;
  /** The ways in which its holder is using it. */
  inUse?: ("equipped" | "attuned")[];
  /** What a container in the catalog holds. A container within it comes before its own contents. */
  contents?: Content[];
  /** The save that the item forces, and the damage that goes with it. */
  hazard: { ability: Ability; dc: number; half: boolean; damage: { formula: string; type: string }[] } | null;
}

declare module "./readings.ts" {
  interface Readings {
    /** Everything that the creature carries. */
    inventory: Ware[];
    /** Items in the world and its compendiums, by UUID. Only an action's `run` may `get` one. */
    catalog: { has(uuid: string): boolean; get(uuid: string): Ware | undefined };
  }
}
