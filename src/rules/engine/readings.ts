import type { Ability } from "./creature.ts";

export const SIZES = ["tiny", "sm", "med", "lg", "huge", "grg"] as const;

/** The numbers on a sheet that no rule stores. Distances are in feet. */
export interface Stats {
  /** Its place in `SIZES`. */
  size: number;
  ac: number;
  /** Its walking speed, or its best if it cannot walk. */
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
  /** Its actor's. */
  uuid: string;
  /** Its centre. */
  x: number;
  y: number;
  elevation: number;
  /** The side of its space. */
  span: number;
  /** Degrees clockwise from south. */
  rotation: number;
  /** Friendly is 1, hostile -1 and anything else 0. */
  side: number;
  hidden: boolean;
}

/**
 * What a rule may look up about a creature, and never changes. Each is read only when asked for. A rule's folder may
 * add to it by declaration merging, and its wire file then provides the reader.
 */
export interface Readings {
  stats: Stats;
  /** Every creature's token on its scene, its own among them. Empty if it has no token. */
  figures: Figure[];
}
