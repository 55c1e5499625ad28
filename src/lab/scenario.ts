/** Describes what the lab is asked to play. All of it is plain data, because it travels to a worker. */

import type { Settings } from "../rules/engine/config.ts";
import type { Ability, Creature } from "../rules/engine/creature.ts";
import { choice, number, type Fields, type Values } from "../rules/engine/fields.ts";
import type { RollTag } from "../rules/engine/modifiers.ts";
import { Refusal, t } from "../rules/engine/text.ts";
import { SEVERITIES, type InjuryTable, type TableId } from "../rules/wounds/injuries/table.ts";
import type { BonusParts } from "./roll-effects.ts";

/** A fight that has lasted this many rounds is broken off. */
export const ROUND_LIMIT = 50;

/** A character who knows one of these is a healer. Every healing spell heals as much as `HEALING_WORD`. */
export const HEALING_SPELLS = ["healing-word", "cure-wounds"];
export const HEALING_WORD = "2d4 + 3";

/** How often a character is given Medical Aid at one sitting, at most: the uses of one kit. */
export const AID_LIMIT = 10;

/** For how many days after its last fight a character is followed. */
export const FOLLOW_UP_DAYS = 120;

/**
 * What is counted of each character, in the order of the table of results. A `serious` injury is severe or worse. A
 * `limb` is a lost hand, arm, foot, leg or wing, and a `sense` is a lost eye or ear.
 */
// prettier-ignore
export const OUTCOMES = [
  "down", "wound", "injury", ...SEVERITIES, "serious", "permanent", "limb", "sense", "broken", "death",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Attack {
  /** The id of its item. */
  gear: string;
  name: string;
  bonus: number;
  /** The least natural roll that is a critical hit. */
  critical: number;
  /** Replaces the attack roll. A target that passes takes this `share` of the damage. */
  save?: { ability: Ability; dc: number; share: number };
  /** The DC of a spell, which is also that of the wounds it gives. */
  dc: number | null;
  damage: { formula: string; type: string }[];
  /** A cantrip's damage at each tier below its caster's, from the lowest. */
  weaker?: Attack["damage"][];
  spellLevel?: number;
  /** The modifier of the ability that it uses. */
  modifier: number;
  /** What that ability and proficiency put into `bonus`. */
  shares?: BonusParts;
  /** What the ability puts into `damage`. */
  damageShare?: number;
  /** Sneak Attack dice, for the first hit of a turn while an ally stands. */
  sneak?: string;
  /** The properties that may get it past resistances, such as `mgc`. */
  properties: string[];
  tags: RollTag[];
  /** Whether it can be made as often as its user has attacks. Anything else takes the whole turn. */
  repeats: boolean;
  /** How many creatures it catches. */
  targets: number;
  /** Uses between long rests, shared by all with the same pool. `recharge` is the d6 roll that restores them. */
  limit?: { pool: string; uses: number; recharge?: number };
}

export interface Defense {
  types: string[];
  /** The properties that get physical damage past it. */
  bypasses: string[];
}

/** A creature with the numbers that dnd5e keeps for it, less whatever this module's modifiers add to them. */
export interface Fighter {
  creature: Creature;
  ac: number;
  /** The armor class that goes with each worn item, and the Dexterity bonus that it holds back. */
  worn: { id: string; ac: number; dex?: number }[];
  initiative: number;
  saves: Record<Ability, number>;
  skills: Record<string, number>;
  immune: Defense;
  resistant: Defense;
  vulnerable: Defense;
  statusImmunities: string[];
  /** Whether a critical hit on it is an ordinary hit, as in adamantine armor. */
  negatesCriticals?: boolean;
  attacks: Attack[];
  attacksPerTurn: number;
  /** The items that its attacks of a turn are made with, where its stat block says. */
  routine: string[];
}

/** What the GM sets in the form, besides the two sides and their rules. */
export const PLAN = {
  /** Play stops when all odds are known to within this many percentage points either way. */
  margin: number(2, 1, 50),
  /** The number of fights in a campaign. */
  length: number(10, 1, 100),
  restDays: number(3, 0, 365),
  care: choice("full", "kit", "basic"),
  tactics: choice("spread", "focus"),
  /** The healing spells that the party has in each fight. */
  heals: number(0, 0, 20),
  seed: number(1, 0, 999_999_999),
} as const satisfies Fields;
export type Plan = Values<typeof PLAN>;

export const SIDE_LIMITS = { party: 12, monsters: 50 };
export const COUNT = number(1, 1, SIDE_LIMITS.monsters);
export const ATTACKS_PER_TURN = number(1, 1, 20);

export interface Scenario {
  party: Fighter[];
  /** One entry for each creature. */
  monsters: Fighter[];
  plan: Plan;
  /** The sets of rules to compare. */
  settings: Settings[];
  tables: Record<TableId, InjuryTable>;
  /** Whether exhaustion follows the 2014 rules. */
  legacy: boolean;
}

const HEALS_PER_HEALER = 2;

/** The healing spells that a party is taken to have in each fight, until the GM says otherwise. */
export function healsFor(party: Fighter[]): number {
  const healers = party.filter(({ creature }) => creature.spells.some((id) => HEALING_SPELLS.includes(id)));
  return Math.min(PLAN.heals.max, HEALS_PER_HEALER * healers.length);
}

/** Throws a Refusal that names why these two sides cannot fight. */
export function checkSides(sides: Pick<Scenario, "party" | "monsters">): void {
  for (const side of ["party", "monsters"] as const) {
    const [fighters, limit] = [sides[side], SIDE_LIMITS[side]];
    if (!fighters.length) throw new Refusal(t(`lab.error.empty.${side}`));
    if (fighters.length > limit) throw new Refusal(t(`lab.error.tooMany.${side}`, { size: fighters.length, limit }));
    for (const { creature, attacks } of fighters) {
      if (creature.baseMaxHp <= 0) throw new Refusal(t("lab.error.noHitPoints", { name: creature.name }));
      if (!attacks.length) throw new Refusal(t("lab.error.noAttack", { name: creature.name }));
    }
  }
}
