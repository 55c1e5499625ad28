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
    /** All that there are, whether it has them or not. */
    traits: Trait[];
  }
}

/** By the id of a trait: 1 puts it on the sheet, and 0 takes it off. */
export type Grants = Record<string, number>;
