/**
 * Declares the parts of dnd5e's documents that the module uses, since dnd5e publishes no types. Each member is as
 * dnd5e 5.3.3 declares it. What differs in dnd5e 6 is read only in `compat/`.
 */

import type { Ability } from "../../rules/engine/creature.ts";

export type Data = Record<string, unknown>;
type Flags = Record<string, Data | undefined>;

export interface Collection<T> extends Iterable<T> {
  contents: T[];
  get(id: string): T | undefined;
}

export interface User5e {
  id: string;
  active: boolean;
  isGM: boolean;
  character: Actor5e | null;
}

export interface Document5e {
  id: string;
  uuid: string;
  name: string;
  img: string;
  type: string;
  documentName: string;
  flags: Flags;
  _source: { flags: Record<string, unknown> };
  _stats?: { compendiumSource?: string | null };
  isOwner: boolean;
  /** Set on documents in a compendium. */
  pack?: string | null;
  sheet?: { rendered: boolean; render(options?: Data): unknown } | null;
  testUserPermission(user: User5e, level: string): boolean;
  update(data: Data, options?: Data): Promise<unknown>;
  updateSource(data: Data): unknown;
  delete(options?: Data): Promise<unknown>;
  toObject(): Data;
}

export interface Effect5e extends Document5e {
  parent: Actor5e | Item5e | null;
  disabled: boolean;
  /** Whether the effect is neither disabled nor suppressed. */
  active: boolean;
  statuses: Set<string>;
}

export interface Roll5e {
  total: number;
  formula: string;
  isCritical?: boolean;
  isFumble?: boolean;
  d20?: { total?: number };
  isFailure?: boolean;
  isSuccess?: boolean;
  dice: { total?: number; results: { active?: boolean }[] }[];
  options: { type?: string; attackMode?: string; advantageMode?: number; target?: number };
  parent?: Message5e;
  configureModifiers?(): void;
}

export interface RollParts {
  parts?: string[];
  data?: { mod?: number; abilityId?: string };
  options?: { ability?: string; type?: string; attackMode?: string; advantage?: boolean; disadvantage?: boolean };
}

interface Range {
  value?: number | string | null;
  reach?: number | null;
  units?: string | null;
}

export interface Activity5e {
  type: string;
  item: Item5e;
  actor: Actor5e | null;
  activation?: { type?: string };
  ability?: string | null;
  attack?: { flat?: boolean };
  range?: Range & { override?: boolean };
  damage?: { parts?: { types: Set<string> }[] };
  duration?: { concentration?: boolean };
  save?: { dc?: { value?: number } };
  getActionType(attackMode?: string): string;
  getDamageConfig(config: Data): { rolls: RollParts[] };
}

export interface AttackActivity extends Activity5e {
  use(usage: Data, dialog: Data): Promise<{ message?: Message5e } | undefined>;
  refund(deltas: Data): Promise<void>;
  rollAttack: RollMethod;
}

export interface Item5e extends Document5e {
  actor: Actor5e | null;
  identifier: string;
  _source: Document5e["_source"] & { system?: Pick<Item5e["system"], "price"> };
  effects: Collection<Effect5e>;
  transferredEffects: Effect5e[];
  createEmbeddedDocuments: Actor5e["createEmbeddedDocuments"];
  system: {
    type?: { value?: string };
    identified?: boolean;
    equipped?: boolean;
    quantity?: number;
    properties?: Set<string>;
    armor?: { value?: number | null };
    price?: { value?: number; denomination?: string };
    uses?: { value?: number; max?: number | string | null };
    level?: number;
    levels?: number;
    prof?: { hasProficiency: boolean };
    range?: Range;
    scalingIncrease?: number | null;
    hd?: { denomination: string; spent: number; value: number };
  };
}

export interface HitPoints {
  value: number;
  max: number | null;
  effectiveMax: number;
  temp: number | null;
  tempmax: number | null;
}

export type RollMethod = (config: Data, dialog: Data, message: Data) => Promise<Roll5e[] | null>;

export interface Actor5e extends Document5e {
  _source: Document5e["_source"] & {
    system: {
      attributes: {
        hp: Partial<HitPoints> & { formula?: string | null };
        exhaustion?: number;
        ac?: { calc?: string; override?: unknown };
      };
    };
  };
  system: {
    isCreature?: boolean;
    abilities: Record<Ability, { value: number; save?: { value: number } }>;
    attributes: {
      hp: HitPoints;
      concentration?: { limit?: number };
      hd: { value: number; max?: number; spent?: number; largestFace?: number; denomination?: number };
      prof: number | null;
      ac: { dex?: number; value?: number };
      senses?: { ranges?: Record<string, number | null>; units?: string | null };
      init?: { ability?: string };
      death?: {
        success: number;
        failure: number;
        bonuses?: { save?: string };
        roll?: { mode?: number; bonus?: string };
      };
      exhaustion?: number;
      inspiration?: boolean;
      movement: { units?: string | null; multiplier?: number; bonus?: string | null };
      spell?: { dc?: number; level?: number };
    };
    /** A group has these in place of the rest. */
    members?: { actor: unknown }[];
    details: {
      level?: number;
      xp?: { value?: number; max?: number };
      cr?: number | null;
      type?: { value?: string; custom?: string };
    };
    traits: { important?: boolean; size?: string } & Record<"dr" | "di" | "dv" | "ci", { value: Set<string> }>;
    spells?: Record<string, { level?: number; value?: number; max?: number }>;
    skills: Record<string, { value: number; ability: Ability; total: number; passive: number }>;
    tools?: Record<string, { value: number }>;
    currency?: Record<string, number>;
  };
  items: Collection<Item5e>;
  effects: Collection<Effect5e>;
  statuses: Set<string>;
  isToken: boolean;
  isPolymorphed: boolean;
  hasPlayerOwner: boolean;
  ownership: Record<string, number | undefined>;
  token: Token5e | null;
  prototypeToken: { name: string; texture: { src: string | null } };
  getDependentTokens(options: { linked: boolean }): Token5e[];
  createEmbeddedDocuments(name: string, data: object[], options: Data): Promise<unknown>;
  updateEmbeddedDocuments(name: string, data: object[], options: Data): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[], options: Data): Promise<unknown>;
  toggleStatusEffect(id: string, options: Data): Promise<unknown>;
  hasConditionEffect(key: string): boolean;
  /** A copy that is prepared with these changes, and never stored. */
  clone(changes: Data, options: { keepId: true }): Actor5e;
  updateBloodied(): Promise<unknown> | undefined;
  calculateDamage(damages: object[], options?: Data): { type?: string; value: number }[] | false;
  applyDamage(amount: number): Promise<unknown>;
  endConcentration(): Promise<unknown>;
  longRest(config: Data): Promise<unknown>;
  initiateRest(config: Data): Promise<{ rolls: unknown[] } | undefined>;
  /** Prepares the actor again from its stored data. */
  reset(): void;
  rollSavingThrow: RollMethod;
  rollAbilityCheck: RollMethod;
  rollSkill: RollMethod;
  rollToolCheck: RollMethod;
}

export interface Token5e extends Document5e {
  _source: Document5e["_source"] & { delta?: Data | null; hidden: boolean } & Record<
      "x" | "y" | "width" | "height" | "elevation" | "rotation" | "disposition",
      number
    >;
  actor: Actor5e | null;
  actorLink: boolean;
  /** What the canvas draws, if this client is viewing its scene. */
  object?: { setTarget(targeted: boolean, options: Data): void } | null;
  hidden: boolean;
  elevation?: number;
  texture: { src: string | null };
  parent: {
    id: string;
    active: boolean;
    grid: { size: number; distance: number; units: string };
    tokens: Collection<Token5e>;
  } | null;
}

export interface Combatant5e {
  id: string;
  actor: Actor5e | null;
  token: Token5e | null;
  tokenId: string | null;
  hidden: boolean;
  defeated: boolean;
  initiative: number | null;
  delete(options?: Data): Promise<unknown>;
}

export interface Combat5e {
  id: string;
  active: boolean;
  started: boolean;
  round: number;
  turn: number | null;
  turns: Combatant5e[];
  createEmbeddedDocuments(name: "Combatant", data: Data[], options: Data): Promise<unknown>;
}

export interface Message5e extends Document5e {
  timestamp: number;
  author?: User5e | null;
  blind?: boolean;
  whisper: string[];
  rolls: Roll5e[];
  system: { level?: number; spellLevel?: number; handler?: string; deltas?: Data | null };
  isContentVisible: boolean;
  getAssociatedActor(): Actor5e | undefined;
  getAssociatedItem(): Item5e | undefined;
  getAssociatedActivity(): Activity5e | undefined;
  getAssociatedRolls(type: string): Message5e[];
  getOriginatingMessage(): Message5e;
}

export interface Table5e extends Document5e {
  formula?: string;
  results: Collection<TableResult5e>;
  createEmbeddedDocuments(name: "TableResult", data: Data[], options: Data): Promise<unknown>;
}

export interface TableResult5e extends Document5e {
  parent: Table5e;
  range: [number, number];
  description: string;
}

export interface Journal5e extends Document5e {
  pages: Collection<JournalPage5e>;
  createEmbeddedDocuments(name: "JournalEntryPage", data: Data[]): Promise<unknown>;
}

export interface JournalPage5e extends Document5e {
  text: { content?: string };
}
