/** What the rules of magic read from a caster's sheet, and the rolls that they make from it. */

import { modifier } from "../engine/creature.ts";
import { modifiersFor } from "../engine/modifiers.ts";
import type { Rolled, RollRequest } from "../engine/questions.ts";
import type { View } from "../engine/rule.ts";
import { signed, t, type Text } from "../engine/text.ts";
import type { Paid } from "./casts/state.ts";

export const COMPONENTS = ["verbal", "somatic", "material"] as const;
export type Component = (typeof COMPONENTS)[number];

export interface Spell {
  /** The id of the spell's item. */
  id: string;
  identifier: string;
  name: string;
  level: number;
  school: string;
  components: Component[];
  ritual: boolean;
  /** Whether it is cast with a slot, as opposed to at will, innately or through a feature. */
  slotted: boolean;
  /** This is `always` for a spell that needs no preparing. */
  prepared: "no" | "yes" | "always";
  /** Whether it has limited uses and none is left. */
  usedUp: boolean;
  /** Whether its material components have a price. */
  priced: boolean;
  /** How many castings' worth of materials the spell's own sheet records. */
  supply: number;
}

/** An item in the caster's inventory. */
export interface Stack {
  id: string;
  identifier: string;
  quantity: number;
  /** The price of one, in copper pieces. */
  price: number;
}

export interface Magic {
  /** The creature's own spells, without those that its magic items cast. */
  spells: Spell[];
  /** Its spellcasting classes. */
  classes: { identifier: string; levels: number }[];
  /** What items and effects add to its spell attacks, as a formula or an empty string. */
  attackBonus: string;
  /** Whether it rerolls a natural 1, as a halfling does. */
  lucky: boolean;
  /** Whether it carries a spellcasting focus. */
  focus: boolean;
  /** The names of the items that fill both its hands. The list is empty while a hand is free. */
  hands: string[];
  inventory: Stack[];
}

declare module "../engine/readings.ts" {
  interface Readings {
    magic: Magic;
    /** The GM's table of wild surges, if there is one. */
    surges: { formula: string; rows: { range: [number, number]; text: string }[] } | null;
  }
}

export const pouchesOf = (view: View): Stack[] =>
  view.read("magic").inventory.filter(({ identifier }) => identifier.includes("component-pouch"));

type Dice = RollRequest & { type: "dice" };

function d20(view: View, disadvantage: boolean, ...parts: (string | number)[]): Dice {
  const die = `${disadvantage ? 2 : 1}d20${view.read("magic").lucky ? "r1=1" : ""}${disadvantage ? "kl" : ""}`;
  return { type: "dice", formula: [die, ...parts.filter(Boolean)].join(" + ") };
}

/** A d20 plus the spellcasting ability's modifier. */
export const castingRoll = (view: View, { ability }: Paid): Dice => d20(view, false, modifier(view.creature, ability));

/** A spell attack roll with no target, which dnd5e has no method for. The caster's attack penalties apply to it. */
export function spellAttackRoll(view: View, { ability }: Paid, extra: number): Dice {
  const { creature } = view;
  const has = (kind: string) =>
    modifiersFor(view.modifierGroups(), ["attack"]).some((each) => each.modifier.kind === kind);
  const own = Math.min(modifier(creature, ability), has("noAbility") ? 0 : Infinity);
  const proficiency = has("noProficiency") ? 0 : creature.proficiency;
  const bonus = own + proficiency + extra - creature.exhaustionPenalty * creature.vitals.exhaustion;
  return d20(view, has("disadvantage"), bonus, view.read("magic").attackBonus);
}

/** Explains a total, as in "d20 rolled 9, +7". */
export const describeRoll = ({ total, natural }: Rolled): Text =>
  t("casts.working", { natural, bonus: signed(total - natural) });
