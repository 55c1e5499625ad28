/** The members of dnd5e's spells that the rules of magic use, beyond those in `foundry/host/documents.ts`. */

import type { ID, Activity5e, Data, Item5e } from "../../foundry/host/documents.ts";

interface Reach {
  override?: boolean;
  affects?: { count?: number | string | null };
  template?: { type?: string };
}

export interface SpellActivity extends Activity5e {
  id: string;
  item: SpellItem;
  spellcastingAbility: string | null;
  consumption: { spellSlot?: boolean; targets: unknown[] };
  duration: { concentration?: boolean; override?: boolean; value?: number | null };
  target: Reach;
  uses?: { max?: number | string | null; value?: number };
  use(usage: Usage, dialog: Data, message: Data): Promise<unknown>;
}

export type SpellItem = Item5e & {
  system: {
    level: number;
    school: string;
    method: string;
    prepared: number;
    canScale: boolean;
    canPrepare: boolean;
    materials: { value: string; consumed: boolean; cost: number; supply: number };
    /** This is set on the copy of a spell that a feature or a magic item casts. */
    linkedActivity: { item: Item5e; uses?: SpellActivity["uses"] } | null;
    activities: { get(id: string): SpellActivity | undefined };
  };
  clone(changes: Data, options: Data): SpellItem;
};

/** The configuration of one use of an activity. */
export interface Usage extends Data {
  consume?: false | { spellSlot?: boolean };
  hasConsumption?: boolean;
  spell?: { slot?: string };
  scaling?: number | false;
  /** The feature or item that pays in place of a slot. */
  cause?: unknown;
  concentration?: { begin?: boolean; end?: string | null };
  create?: false | { measuredTemplate?: boolean };
  event?: Event | undefined;
  /** Our own field, with the boxes of the cast dialog, which a macro may also pass. */
  openWounds?: { unnoticed?: boolean } & Data;
  /** Our own field, which marks a held spell that is now taking effect. */
  [ID]?: { targets: string[] };
}

/** The arguments of the `dnd5e.preUseActivity` hook. */
export type Use = [activity: SpellActivity, usage: Usage, dialog: Data, message: Data];
