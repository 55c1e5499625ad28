/** What the rules of magic read off a caster's sheet. */

import { modifier } from "../engine/creature.ts";
import { modifiersFor } from "../engine/modifiers.ts";
import type { Rolled, RollRequest } from "../engine/questions.ts";
import type { View } from "../engine/rule.ts";
import { signed, t, type Text } from "../engine/text.ts";
import type { Paid } from "./casts/casts.ts";

export const COMPONENTS = ["verbal", "somatic", "material"] as const;
export type Component = (typeof COMPONENTS)[number];

export interface Spell {
  /** The item's. */
  id: string;
  identifier: string;
  name: string;
  level: number;
  school: string;
  components: Component[];
  ritual: boolean;
  /** It is cast with a slot, and not at will, innately or through a feature. */
  slotted: boolean;
  /** `always` where it takes no preparing. */
  prepared: "no" | "yes" | "always";
  /** It has limited uses, and none is left. */
  usedUp: boolean;
  /** Its materials have a price. */
  priced: boolean;
  /** How many castings' worth of its own materials its sheet records. */
  supply: number;
}

export interface Stack {
  id: string;
  identifier: string;
  quantity: number;
  /** Of one, in copper pieces. */
  price: number;
}

export interface Magic {
  /** Those of magic items are not among them. */
  spells: Spell[];
  /** The classes that cast. */
  classes: { identifier: string; levels: number }[];
  /** What items and effects add to its spell attacks, as a formula or nothing. */
  attackBonus: string;
  /** It rerolls a 1. */
  lucky: boolean;
  focus: boolean;
  /** The names of what fills both its hands, or nothing while one is free. */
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

export const castingRoll = (view: View, { ability }: Paid): Dice => d20(view, false, modifier(view.creature, ability));

/** A spell attack at nobody's armor class, which dnd5e has no method for. What hinders its attacks hinders this. */
export function spellAttackRoll(view: View, { ability }: Paid, extra: number): Dice {
  const { creature } = view;
  const has = (kind: string) =>
    modifiersFor(view.modifierGroups(), ["attack"]).some((each) => each.modifier.kind === kind);
  const own = Math.min(modifier(creature, ability), has("noAbility") ? 0 : Infinity);
  const proficiency = has("noProficiency") ? 0 : creature.proficiency;
  const bonus = own + proficiency + extra - creature.exhaustionPenalty * creature.vitals.exhaustion;
  return d20(view, has("disadvantage"), bonus, view.read("magic").attackBonus);
}

/** "d20 rolled 9, +7". */
export const working = ({ total, natural }: Rolled): Text =>
  t("casts.working", { natural, bonus: signed(total - natural) });
