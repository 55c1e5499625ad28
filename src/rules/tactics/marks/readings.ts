/** What the tactics rules can look up with `view.read`. The readers are in `features/tactics/readings.ts`. */

import type { Attack } from "../../engine/occasion.ts";

export type ReadyWeapon = Attack & { name: string };

declare module "../../engine/readings.ts" {
  interface Readings {
    /** The attacks that the creature has rolled in the present combat turn. */
    strikes: { target: string; riders: string[]; weapon: boolean; melee: boolean; mode: string }[];
    /** The creature's equipped and natural weapons. */
    arms: ReadyWeapon[];
    /** The armor class that the creature has from effects that last less than an hour. */
    briefAc: number;
    initiative: number | null;
    /** What the creature's sheet says besides its stats, which an onlooker cannot see. */
    secrets: {
      saves: Record<string, number>;
      features: string[];
      /** Whether this user may not read the sheet. The choices offered to them must then go by looks alone. */
      concealed?: boolean;
      /** What the creature's equipped magic items look like, by item id. */
      looks?: Record<string, string>;
      /** Whether the creature's armor class is a set number, to which dnd5e adds no cover. */
      fixedAc?: boolean;
    };
    /** The UUIDs of the creatures whose tokens this user has selected. */
    selected: string[];
  }
}
