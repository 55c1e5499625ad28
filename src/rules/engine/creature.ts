/** A creature and its gear as the rules see them, with the helpers that read and change them. */

import { copy } from "./lists.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** dnd5e's own numbers that rules may change. Undo reverses each by its difference. */
export const VITALS = [
  "hp",
  "tempHp",
  "hitDice",
  "deathSuccesses",
  "deathFailures",
  "exhaustion",
  "inspiration",
  "copper",
] as const;
export type Vitals = Record<(typeof VITALS)[number], number>;

/** One stored slice for each rule, by rule id. */
export type State = Record<string, Record<string, unknown>>;

export interface Gear {
  id: string;
  identifier: string;
  name: string;
  /** Any `other` item is read only if a rule has stored something on it. */
  kind: "weapon" | "armor" | "shield" | "consumable" | "food" | "other";
  equipped: boolean;
  quantity: number;
  uses: number;
  maxUses: number;
  /** Set on a kit whose item has no uses of its own, so that a flag of ours counts them. */
  usesInFlag?: true;
  magical: boolean;
  /** Natural weapons, natural armor and unarmed strikes. */
  natural: boolean;
  martial: boolean;
  /** The item's own armor class, or a shield's bonus. */
  ac: number;
  /** The price in copper pieces. */
  price: number;
  /** Set on a piece that a decision has split off a stack: the stack's id. */
  splitFrom?: string;
  /** Set on what a decision has made: the UUID of the item that it copies. If that is empty, it is loot. */
  madeFrom?: string;
  state: State;
}

/** One kind of spell slot: `spell1` to `spell9`, or `pact`. */
export interface Slot {
  id: string;
  level: number;
  value: number;
  max: number;
}

/** The Hit Dice of one of a character's classes. `id` is that of the class's item, and `value` is how many are left. */
export interface ClassDice {
  id: string;
  faces: number;
  value: number;
  max: number;
}

/** Where a creature stands in a combat. Its turn in round r starts at phase 2r and ends at phase 2r + 1. */
export interface Moment {
  combat: string;
  phase: number;
}

/** An actor as the rules see it, as plain data. */
export interface Creature {
  uuid: string;
  /** The name that players may know. */
  name: string;
  npc: boolean;
  /** Whether dnd5e marks it as an important NPC. */
  important: boolean;
  hidden: boolean;
  transformed: boolean;
  /** Whether its hit points are those of a form that ends at 0, as a 2014 wild shape does. It then cannot fall. */
  formHp?: boolean;
  creatureType: string;
  /** Character level, or challenge rating. */
  level: number;
  proficiency: number;
  scores: Record<Ability, number>;
  /** How far this module's effects have lowered `scores` at this moment. */
  drained: Partial<Record<Ability, number>>;
  /** The faces of its largest Hit Die. */
  hitDie: number;
  /** A character's Hit Dice by class. Their total is `vitals.hitDice`. */
  classDice?: ClassDice[] | undefined;
  casterLevel: number;
  slots: Slot[];
  /** What its Dexterity adds to its armor class. */
  acDex: number;
  /** What the system itself takes off a d20 test for each level of exhaustion. */
  exhaustionPenalty: number;
  /** Maximum hit points with every bonus and loss that is not this module's. */
  maxHp: number;
  /** Maximum hit points without temporary changes of any kind. */
  baseMaxHp: number;
  vitals: Vitals;
  statuses: string[];
  /** Those of its statuses that only this module's effects give it. */
  projected: string[];
  /** The damage types that it resists. */
  resistances: string[];
  /** The damage types and conditions that it is immune to. */
  immunities: string[];
  airborne: boolean;
  /** Whether it hovers or flies by magic, and so needs no wing. */
  floats?: boolean;
  /** Set if it has legendary actions or resistance, with the uses of Legendary Resistance that it had when read. */
  legendary?: { resistances: number };
  /** Keys of the skills and tools that it is proficient in. */
  proficiencies: string[];
  /** Identifiers of its spells. */
  spells: string[];
  /** Identifiers of its feats and features. */
  feats: string[];
  moment: Moment | null;
  /** Bonuses to derived numbers, and replacements for them, that active effects give. */
  bonus: Record<string, number>;
  override: Record<string, number>;
  gear: Gear[];
  state: State;
  /** What decisions have added to numbers on its sheet since it was read. Readings do not include these. */
  edits?: Partial<Record<Edit, number>>;
}

/**
 * A number on the sheet that rules add to. `hitDice` and `hpBonus` are the two parts of an NPC's hit point formula.
 * A quantity is that of an item which is not gear, a trait is one of the `traits` reading, and an ownership is one
 * user's level, by the user's id. A stored number is named by its path.
 */
export type Edit =
  | "xp"
  | "maxHp"
  | "tempMaxHp"
  | "hitDice"
  | "hpBonus"
  | `${"quantity" | "equipped" | "attuned" | "trait" | "ownership"}.${string}`
  | `stored:${string}`;

/** Default values for a creature about which nothing is known. */
// prettier-ignore
export const noTraits = () => ({
  drained: {}, casterLevel: 0, slots: [], acDex: 0, exhaustionPenalty: 0, statuses: [], projected: [], resistances: [],
  immunities: [], airborne: false, proficiencies: [], spells: [], feats: [], bonus: {}, override: {},
}) satisfies Partial<Creature>;

export const modifier = (creature: Creature, ability: Ability): number =>
  Math.floor((creature.scores[ability] - 10) / 2);

export const isDead = (creature: Creature): boolean =>
  creature.vitals.deathFailures >= 3 || creature.statuses.includes("dead");

export const isStanding = (creature: Creature): boolean => creature.vitals.hp > 0 && !isDead(creature);

export const equipped = (creature: Creature, kind: Gear["kind"]): Gear | undefined =>
  creature.gear.find((gear) => gear.kind === kind && gear.equipped && !gear.natural);

/** Counts the uses that are left in a whole stack. */
export const usesLeft = (gear: Gear): number => gear.uses + (gear.quantity - 1) * gear.maxUses;

/**
 * Spends uses from a stack, one kit at a time. The last kit is left empty rather than deleted, so that it can be
 * refilled.
 */
export function spendUses(gear: Gear, uses: number): void {
  if (!gear.maxUses) return;
  const left = Math.max(0, usesLeft(gear) - uses);
  gear.quantity = Math.max(1, Math.ceil(left / gear.maxUses));
  gear.uses = left - (gear.quantity - 1) * gear.maxUses;
}

export function setStatus(creature: Creature, status: string, on: boolean): void {
  creature.statuses = creature.statuses.filter((other) => other !== status).concat(on ? [status] : []);
}

export const edited = (creature: Creature, name: Edit): number => creature.edits?.[name] ?? 0;

export function edit(creature: Creature, name: Edit, by: number): void {
  const edits = Object.entries({ ...creature.edits, [name]: edited(creature, name) + by }).filter(([, n]) => n);
  if (edits.length) creature.edits = Object.fromEntries(edits);
  else delete creature.edits;
  if (name === "tempMaxHp") creature.maxHp += by;
  if (name !== "maxHp") return;
  creature.maxHp += by;
  creature.baseMaxHp += by;
}

/** Puts a new item in the creature's inventory. */
export function addGear(creature: Creature, made: Pick<Gear, "id" | "name" | "madeFrom"> & Partial<Gear>): Gear {
  // prettier-ignore
  const gear: Gear = {
    identifier: "", kind: "other", equipped: false, quantity: 1, uses: 0, maxUses: 0, magical: false, natural: false,
    martial: false, ac: 0, price: 0, state: {}, ...made,
  };
  creature.gear.push(gear);
  return gear;
}

/** Splits one piece off a stack, with this id. Of a stack of armor, that piece is the one being worn. */
export function onePiece(creature: Creature, stack: Gear, id: () => string): Gear {
  if (stack.quantity <= 1) return stack;
  const piece = { ...copy(stack), id: id(), quantity: 1, splitFrom: stack.id };
  stack.quantity--;
  if (stack.kind !== "weapon") stack.equipped = false;
  creature.gear.push(piece);
  return piece;
}
