/** Items as patterns to work from, and the events through which rules that act on gear meet. */

import type { Ability, Gear } from "./creature.ts";
import type { Text } from "./text.ts";

/** A physical item, wherever it is. */
export interface Ware extends Pick<Gear, "id" | "identifier" | "name" | "kind" | "quantity" | "magical" | "price"> {
  /** dnd5e's keys, such as `consumable`, `poison` and `veryRare`. */
  type: string;
  subtype: string;
  rarity: string;
  /** The save that it forces, and the damage that rides on it. */
  hazard: { ability: Ability; dc: number; half: boolean; damage: { formula: string; type: string }[] } | null;
}

declare module "./readings.ts" {
  interface Readings {
    /** All that it carries. */
    inventory: Ware[];
    /** Items in the world and its compendiums, by UUID. Only an action's `run` may `get` one. */
    catalog: { has(uuid: string): boolean; get(uuid: string): Ware | undefined };
  }
}

declare module "./events.ts" {
  interface Derived {
    /** Play is about to wear an item. A veto spares it. */
    wearing: { gear: string; cause: Text };
    /** An item fails in use. A rule that wears that item vetoes it, and does so. */
    malfunction: { gear: string; cause: Text };
    /** One step of an item's wear is made good. */
    mendGear: { gear: string; cause: Text };
  }
}

declare module "./rule.ts" {
  interface Facts {
    /** The ids of its gear that has wear to mend. */
    worn: string[];
  }

  interface Rule<R extends Shape = Shape> {
    /** What an item's sheet shows in place of its own numbers: a price in copper, and a change to its save DCs. */
    gearNumbers?(view: View<R>, gear: Gear): { name: Text; price: number; dc: number } | undefined;
  }

  // oxlint-disable-next-line no-unused-vars -- A merged interface must repeat its type parameters.
  interface Action<R extends Shape = Shape> {
    /** It always has a dialog, which shows what it would do as the inputs change. It must roll nothing. */
    previews?: boolean;
  }
}
