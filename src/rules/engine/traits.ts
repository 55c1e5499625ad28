/** Proficiencies, by dnd5e's own keys: `skills:prf`, `tool:smith`, `languages:elvish`, `weapon:mar`, `armor:hvy`. */

export const TRAIT_KINDS = ["skills", "tool", "languages", "weapon", "armor"] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];

export interface Trait {
  id: string;
  kind: TraitKind;
  key: string;
  name: string;
  /** 1 for proficiency and 2 for expertise. */
  level: number;
}

declare module "./readings.ts" {
  interface Readings {
    /** Every proficiency that exists, whether or not the creature has it. */
    traits: Trait[];
  }
}

/** Proficiencies by the id of their trait. A 1 puts that one on the sheet, and a 0 takes it off. */
export type Grants = Record<string, number>;
