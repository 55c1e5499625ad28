/** The parts of dnd5e's own behavior that rules may change: rests, exhaustion, statuses and rolls. */

import type { Text } from "./text.ts";

/** What a rest gives: hit points, the share of all Hit Dice that return, and levels of exhaustion removed. */
export interface RestGains {
  hp: number;
  hitDice: number;
  exhaustion: number;
  /** Shown to the user when a rule reduced these gains. */
  reason?: Text | undefined;
}

/** What a rule needs of the world as a whole while it is on. */
export interface SystemChanges {
  /** Replaces dnd5e's exhaustion with a track whose highest level that can be lived through is this. */
  exhaustionLevels?: number;
  /** Whether reaching the highest exhaustion level drops a creature to 0 hit points. */
  lastLevelFells?: boolean;
  /** Adds the prolonged rest, and makes a long rest recover features and slots as a short one does. */
  prolongedRests?: boolean;
  /** Has the rest dialog ask whether a long rest is safe, and counts three safe ones as prolonged. */
  heedsSafety?: boolean;
  /** Has rests move the world clock, because the rule has something that runs on it. */
  restsTakeTime?: boolean;
  /** Makes Prone, Blinded, Restrained and Stunned affect attack rolls, which dnd5e leaves to the table. */
  statusesCount?: boolean;
  /** Keeps what is needed to decide a step again, because the rule can change a roll after it was acted on. */
  revisableRolls?: boolean;
  /** The keys of `AILMENTS` to add to the token conditions. */
  ailments?: readonly string[];
}
