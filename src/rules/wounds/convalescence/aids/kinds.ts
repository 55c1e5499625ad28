/** The kinds of aid, by the identifiers of their items. */

import { stableId } from "../../../engine/ids.ts";
import { t, type Text } from "../../../engine/text.ts";

interface Kind {
  /** Its usual price, in gold pieces. */
  price: number;
  icon: string;
  /** A `simple` aid can be had anywhere, and a `magical` one hardly anywhere. */
  make: "simple" | "crafted" | "magical";
  /** Whether it waits until the stump has healed. */
  isFitted?: true;
  takesHand?: true;
}

const KINDS = {
  crutch: { price: 0.5, icon: "crutch", make: "simple", takesHand: true },
  splint: { price: 0.2, icon: "bandage", make: "simple" },
  "peg-leg": { price: 2, icon: "person-walking", make: "crafted", isFitted: true },
  "jointed-leg": { price: 75, icon: "gears", make: "crafted", isFitted: true },
  hook: { price: 2, icon: "anchor", make: "crafted", isFitted: true },
  "jointed-hand": { price: 150, icon: "hand", make: "crafted", isFitted: true },
  "wheeled-chair": { price: 50, icon: "wheelchair-move", make: "crafted" },
  spectacles: { price: 25, icon: "glasses", make: "crafted" },
  "ear-trumpet": { price: 5, icon: "ear-listen", make: "crafted", takesHand: true },
  "living-limb": { price: 500, icon: "seedling", make: "magical" },
  "seeing-stone": { price: 500, icon: "gem", make: "magical" },
} satisfies Record<string, Kind>;

export type AidId = keyof typeof KINDS;

export const AIDS: Record<AidId, Kind> = KINDS;

export const isAid = (id: unknown): id is AidId => typeof id === "string" && Object.hasOwn(AIDS, id);

export const AID_IDS = Object.keys(AIDS).filter(isAid);

export const aidName = (id: AidId): Text => t(`aids.name.${id}`);

/** The id of the aid's item in the module's compendium. */
export const aidItemId = (id: AidId): string => stableId(`aid.${id}`);

export const aidItemUuid = (id: AidId): string => `Compendium.open-wounds.aids.Item.${aidItemId(id)}`;

declare module "../../../engine/facts.ts" {
  interface Facts {
    /** The ids of the items that are serving as aids now. */
    aidsInUse: string[];
    /** The ids of the creature's items that wear has broken. */
    brokenGear: string[];
    /** How much of the Weaken of the injury with this id has come back by adapting. */
    weakenReturned: (injury: string) => number;
  }
}

declare module "../../../engine/creature.ts" {
  interface Gear {
    /** The aid that the item is, or that the GM has marked it as. */
    aid?: AidId;
  }
}
