/** The types of what only the lab reads of dnd5e's documents, as dnd5e 5.3.3 has them. */

import type { Ability } from "../../../rules/engine/creature.ts";
import type { Activity5e, Actor5e, Collection, Data, Item5e } from "../../../foundry/host/documents.ts";

export interface Uses {
  max?: number | string | null;
  recovery?: { period: string; formula?: string }[];
}

interface Trait {
  value: Set<string>;
  bypasses?: Iterable<string>;
}

export interface LabActivity extends Omit<Activity5e, "getDamageConfig" | "damage"> {
  ability?: Ability | null;
  canUse?: boolean;
  activation?: { type?: string };
  criticalThreshold?: number;
  damage?: { onSave?: string };
  save?: { ability?: Iterable<string>; dc?: { value?: number } };
  target?: { template?: { type?: string } };
  uses?: Uses;
  getRollData(): Data;
  getAttackData(config: Data): { parts: (string | number)[]; data: Data };
  getDamageConfig(config: Data): {
    rolls: { parts?: string[]; data?: { mod?: number }; options?: { type?: string; properties?: string[] } }[];
  };
}

export type LabItem = Item5e & {
  system: {
    activities?: Collection<LabActivity>;
    armor?: { dex?: number | null };
    description?: { value?: string };
    duration?: { units?: string };
    levels?: number;
    /** The activity that casts a spell which its owner has no slots for. */
    linkedActivity?: LabActivity | null;
    method?: string;
    prepared?: number;
    uses?: Uses;
  };
};

export type LabActor = Omit<Actor5e, "items"> & {
  items: Collection<LabItem>;
  /** What its armor class is worked out from. */
  armor?: LabItem | null;
  shield?: LabItem | null;
  system: {
    abilities: Record<Ability, { mod: number; save: { value: number } }>;
    attributes: { ac: { value: number }; init?: { total?: number } };
    resources?: { legres?: { max?: number | null } };
    skills: Record<string, { total: number; ability: Ability }>;
    spells?: Record<string, { max?: number; value?: number; level?: number } | undefined>;
    traits: Record<"di" | "dr" | "dv" | "ci", Trait>;
  };
};
