/** The numbers on a sheet or a map that rules may look up. */

import type { Ability } from "./creature.ts";

export const SIZES = ["tiny", "sm", "med", "lg", "huge", "grg"] as const;

/** The numbers on a sheet that no rule stores. Distances are in feet. */
export interface Stats {
  /** The creature's size, as an index into `SIZES`. */
  size: number;
  ac: number;
  /** The walking speed, or the best speed of a creature that cannot walk. */
  speed: number;
  darkvision: number;
  blindsight: number;
  /** `level` is 0.5 for half proficiency, 1 for proficiency and 2 for expertise. */
  skills: Record<string, { ability: Ability; total: number; passive: number; level: number }>;
  vulnerabilities: string[];
  classes: { identifier: string; name: string; levels: number }[];
}

/** A token. Distances are in feet, with y growing southwards. */
export interface Figure {
  /** The UUID of the token's actor. */
  uuid: string;
  /** `x` and `y` are the token's centre. */
  x: number;
  y: number;
  elevation: number;
  /** The length of one side of the token's space. */
  span: number;
  /** Degrees clockwise from south. */
  rotation: number;
  /** Friendly is 1, hostile -1 and anything else 0. */
  side: number;
  hidden: boolean;
}

/**
 * What a rule may look up about a creature, and never changes. Each is read only when asked for. A rule's folder may
 * add to it by declaration merging, and its feature then provides the reader.
 */
export interface Readings {
  stats: Stats;
  /** Every creature's token on this creature's scene, its own among them. It is empty if the creature has no token. */
  figures: Figure[];
}
